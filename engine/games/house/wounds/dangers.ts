import { label, offer, required, several, whole, wordAsLabel } from '../../../parts/index.ts';
import { ask, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { capitalised, namesOf } from '../../../text.ts';
import { isPresent, mustAllBeInPlay } from '../characters/character.ts';
import { BOON_PARTS, netBoons } from '../rolls/boons.ts';
import { mental, ratingRow, trackOf, vs } from '../rolls/parts.ts';
import type { Character, Track } from '../state.ts';
import { characters, command } from '../types.ts';

export interface Danger {
  name: string;
  rating: number;
  track: Track;
}

/** The sample dangers of the player's guide. */
export const DANGERS: Danger[] = [
  { name: 'Fire', rating: 4, track: 'physical' },
  { name: 'Raging fire', rating: 6, track: 'physical' },
  { name: 'Lava', rating: 6, track: 'physical' },
  { name: 'Heavy object', rating: 4, track: 'physical' },
  { name: 'Massive object', rating: 8, track: 'physical' },
  { name: 'Intense cold', rating: 3, track: 'physical' },
  { name: 'Something creepy', rating: 2, track: 'mental' },
  { name: 'Something terrifying', rating: 4, track: 'mental' },
  { name: "A friend's death", rating: 6, track: 'mental' },
  { name: 'Something impossible', rating: 7, track: 'mental' },
];

/** A fall has a Rating of 1 for every 5 feet. */
const FEET_PER_RATING = 5;

/** It is typed in the label's place, as in `harm Tacha fire`. The guide also says "falling heavy object". */
export const danger = wordAsLabel('danger', DANGERS, { leadIns: ['falling'] });

export const harm = command({
  name: 'harm',
  about: 'Prompt damage with no defence roll. A sample danger, such as fire, or the feet of a fall, may stand for vs.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(several(characters, { all: isPresent }), 'Harm whom?', 'Name them, or write all.'),
    vs,
    feet: whole({ min: FEET_PER_RATING, max: 495 }),
    mental,
    ...BOON_PARTS,
    label: label({ placeholder: 'Broken glass' }),
    danger,
  },
  run(turn, args) {
    const who = mustAllBeInPlay(args.who);
    const danger = args.vs === undefined ? args.danger : undefined;
    const rating = args.vs ?? (args.feet ? Math.floor(args.feet / FEET_PER_RATING) : danger?.rating);
    if (rating === undefined)
      notUnderstood(
        'missing-part',
        'How bad is it?',
        `Give a Rating (vs 4), the feet of a fall (feet=20), or one of: ${namesOf(DANGERS, 'or')}.`,
      );
    const label = danger?.name ?? (args.label || (args.feet ? `A fall of ${args.feet} feet` : ''));
    const track = trackOf(args.mental || danger?.track === 'mental');
    const approach = { label, boons: netBoons(args), group: who.length > 1 ? turn.id() : undefined };
    if (track === 'mental') for (const character of who) character.slept = false;
    for (const { id } of who)
      ask(turn, { kind: 'suffer', subject: id, attacker: { foe: null, name: '', rating }, track, approach });
    turn.note(
      `${namesOf(who)} must roll ${track === 'mental' ? 'mental ' : ''}damage against Rating ${rating}${label && ` (${label})`}.`,
    );
  },
});

const DANGER_OPTIONS = DANGERS.map(({ name, rating, track }) => ({
  label: `${name} ${rating}`,
  value: name,
  hint: `${capitalised(track)} damage`,
}));

const FALL_OPTIONS = [10, 20, 30, 50].map((feet) => ({ label: `Fall of ${feet} ft`, value: { feet } }));

/** A fall cannot be dodged, so it is not among these. */
export const AVOIDABLE_DANGER_FIELD = { part: 'danger' as const, options: DANGER_OPTIONS, optional: false };

export const DANGER_FIELD = { ...AVOIDABLE_DANGER_FIELD, options: [...DANGER_OPTIONS, ...FALL_OPTIONS] };

export const harmOffer = ({ id }: Character): Offer =>
  offer(harm, {
    label: 'Harm',
    verb: 'Ask for damage',
    args: { who: [id] },
    fields: [ratingRow('vs', 3), 'mental', 'label', 'secret'],
  });

export const dangerOffer = ({ id }: Character): Offer =>
  offer(harm, {
    id: 'danger',
    label: 'Sample danger',
    verb: 'Ask for damage',
    extra: true,
    args: { who: [id] },
    fields: [DANGER_FIELD, 'secret'],
  });
