import { partyField, rollOffer } from '../../../kit/index.ts';
import { choiceOfParts, type FieldFor, offer, type Part, word, wordAsLabel } from '../../../parts/index.ts';
import { answering, notUnderstood, type PromptContent, whoActs } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { capitalised, dotted, namesOf } from '../../../text.ts';
import { ability, DAMAGE_FIELD, diceOf, HOW_MUCH, inPlay, REASON, victims } from '../common/parts.ts';
import { upper } from '../common/status.ts';
import { WARDEN } from '../common/tables.ts';
import { ABILITIES, type Character, type Fighter, type Harm } from '../state.ts';
import { command } from '../types.ts';
import { harmWord, rollHarm, toneOf } from './damage.ts';

/** A typed label that names the other kind of harm, as in `hurt Ada 2 stress`, is taken for a mistake. */
const mixedUpWith = (word: string): Part<string | undefined, string> => wordAsLabel(word, [word], { unlisted: true });

const hurt = command({
  name: 'hurt',
  about: 'Damage, as a number or dice: through armour, then HP, then STR. With an ability, it comes straight off that.',
  who: 'gm',
  bareInChat: true,
  parts: { who: victims, ...HOW_MUCH, ability, label: REASON, mixedUp: mixedUpWith('stress') },
  run(turn, args) {
    const dice =
      diceOf(args) ?? notUnderstood('missing-part', 'How much?', 'Write it like: hurt Ada 5, or hurt Ada d6.');
    if (args.mixedUp) notUnderstood('wrong-command', 'This deals damage.', `For stress, write: stress Name ${dice}`);
    rollHarm(turn, inPlay(args.who), { kind: args.ability ?? 'damage', dice }, args.label);
  },
});

export const stress = command({
  name: 'stress',
  about: 'Stress, as a number, dice or a grade (glimpse, contact, exposure, catastrophe, doom): through HP, then CTRL.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: victims,
    ...HOW_MUCH,
    grade: word('grade', WARDEN.grades, { label: 'How bad' }),
    label: REASON,
    mixedUp: mixedUpWith('ctrl'),
  },
  run(turn, args) {
    const dice =
      diceOf(args, args.grade?.dice) ??
      notUnderstood('missing-part', 'How much?', `Give a number, dice, or one of: ${namesOf(WARDEN.grades, 'or')}.`);
    if (args.mixedUp)
      notUnderstood('wrong-command', 'Stress takes HP first.', `To take CTRL itself, write: hurt Name ${dice} ctrl`);
    rollHarm(turn, inPlay(args.who), { kind: 'stress', dice }, dotted(args.grade?.name, args.label));
  },
});

export const suffer = command({
  name: 'suffer',
  about: 'Answer the prompt to roll damage or stress against yourself.',
  who: 'anyone',
  bareInChat: true,
  run(turn) {
    const { harm, label } = answering(turn, 'harm', 'damage or stress');
    rollHarm(turn, [whoActs(turn)], harm, label);
  },
});

export const HARM_COMMANDS = [hurt, stress, suffer];

const GRADE_FIELD: FieldFor<'grade'> = {
  part: 'grade',
  options: WARDEN.grades.map(({ name, dice, about }) => ({
    label: `${capitalised(name)} ${dice}`,
    value: name,
    hint: about,
  })),
  first: true,
};

const ROUTE_FIELD = choiceOfParts(
  'route',
  'It goes',
  [
    { label: 'Through armour and HP', value: null },
    ...ABILITIES.map((ability) => ({ label: `Straight to ${upper(ability)}`, value: { ability } })),
  ],
  { extra: true },
);

export const hurtOffer = ({ id }: Fighter, label: string): Offer =>
  offer(hurt, { label, args: { who: [id] }, odds: true, fields: [DAMAGE_FIELD, ROUTE_FIELD, 'secret'] });

export const stressOffer = ({ id }: Fighter, label: string): Offer =>
  offer(stress, { label, args: { who: [id] }, odds: true, fields: [GRADE_FIELD, 'secret'] });

export const harmPartyOffers = (party: Character[]): Offer[] => [
  offer(stress, {
    label: 'Stress',
    verb: 'Deal stress',
    odds: true,
    fields: [partyField(party), GRADE_FIELD, 'secret', 'label'],
  }),
  offer(hurt, {
    label: 'Damage',
    verb: 'Deal damage',
    odds: true,
    fields: [partyField(party), DAMAGE_FIELD, ROUTE_FIELD, 'secret', 'label'],
  }),
];

export const harmPrompt = ({ kind, dice }: Harm, label: string): PromptContent => ({
  kicker: capitalised(label),
  title: `Take ${dice} ${harmWord(kind)}`,
  waiting: harmWord(kind),
  tone: toneOf(kind),
  offers: [rollOffer(suffer, { label: 'Roll' })],
});
