import { correction, nowHas, record, refuseStray, setCommand } from '../../kit/index.ts';
import { type Args, offer } from '../../parts/index.ts';
import { isFoe } from '../../play/index.ts';
import type { Offer } from '../../screen/index.ts';
import { woundsOn } from './characters/character.ts';
import { CHARACTER_NUMBERS, FOE_NUMBERS, type Numbers, numberFields, setNumbers } from './characters/numbers.ts';
import { isBroken } from './foes/foe.ts';
import { setStandingBoons, standingBoonFields } from './rolls/boons.ts';
import type { Character, Foe, Track, Wound } from './state.ts';
import { CHARACTER_STATS, FOE_STATS } from './stats.ts';
import { mayHaveSlept } from './the-house/sleepers.ts';
import type { HouseTurn } from './types.ts';

/** A wound that is erased, and not healed, comes off this game session's recap. */
function correctCharacter(turn: HouseTurn, character: Character, numbers: Numbers, text: string): void {
  const woundsInRecap = (): number =>
    character.wounds.filter(({ countedIn }) => countedIn === turn.state.session.number).length;
  const before = woundsInRecap();
  const wasUnconscious = character.status === 'unconscious';
  setNumbers(turn, character, numbers);
  const change = woundsInRecap() - before;
  turn.note(text, { subject: character.id, counts: change ? { wound: change } : undefined });
  if (character.status === 'unconscious' && !wasUnconscious) mayHaveSlept(turn, [character]);
}

function correctFoe(turn: HouseTurn, foe: Foe, numbers: Args<typeof FOE_NUMBERS>, text: string): void {
  const { rating, toughness, wounds, defeated } = numbers;
  record(turn, foe, text);
  FOE_STATS.set(foe, numbers);
  setStandingBoons(foe, numbers);
  foe.wounds = wounds?.filter(Boolean) ?? foe.wounds;
  if (defeated !== undefined) foe.defeated = defeated;
  else if (wounds || toughness || rating) foe.defeated = isBroken(foe);
}

const isForFoes = (key: string): boolean => key === 'name' || Object.hasOwn(FOE_NUMBERS, key);
const isOnlyForFoes = (key: string): boolean => Object.hasOwn(FOE_NUMBERS, key) && !(key in CHARACTER_NUMBERS);

export const set = setCommand({
  about:
    "Correct any of a character's numbers, or a foe's rating, toughness, armor, Boons, wounds and defeated. A specialty of 0 is dropped.",
  example: 'rating=3',
  parts: { ...CHARACTER_NUMBERS, ...FOE_NUMBERS },
  run(turn: HouseTurn, numbers, { who, name, given }) {
    const changes = [...given.filter(([key]) => key !== 'specialties'), ...numbers.specialties];
    if (isFoe(who)) {
      refuseStray({ name }, changes, (key) => !isForFoes(key));
      correctFoe(turn, who, numbers, nowHas(name, changes));
    } else {
      refuseStray({ name }, changes, isOnlyForFoes, 'Wounds are set as physical=3,2 or mental=none.');
      correctCharacter(turn, who, numbers, nowHas(name, changes));
    }
  },
});

export const editCharacter = (character: Character): Offer =>
  correction(set, character, {
    id: 'edit',
    label: 'Edit Ratings',
    verb: 'Save',
    fields: [{ part: 'rating', initial: character.rating }, ...numberFields(character)],
  });

/** The form that opens when a stat's widget is clicked. */
export function editStat(character: Character, key: keyof typeof CHARACTER_STATS.parts): Offer {
  const label = `Correct ${CHARACTER_STATS.parts[key].picker.label}`;
  return correction(set, character, { id: key, label, fields: [CHARACTER_STATS.field(key, character)] });
}

/** Corrects one wound or, given none, writes one in. The field's number joins the list of the wounds that stay. */
export function editWound(character: Character, track: Track, wound?: Wound): Offer {
  const staying = woundsOn(character, track).filter((each) => each !== wound);
  const field = { kind: 'number', id: track, label: 'Rating', min: 1, max: 99, initial: 1 } as const;
  return offer(set, {
    id: 'correct',
    label: wound ? 'Correct this wound' : 'Write in a wound',
    verb: 'Correct',
    args: { who: character.id, [track]: staying.map(({ rating }) => rating) },
    fields: [wound ? { ...field, label: 'Rating (0 erases it)', min: 0, initial: wound.rating } : field],
  });
}

export const editFoe = (foe: Foe): Offer =>
  correction(set, foe, {
    id: 'edit',
    label: 'Edit',
    verb: 'Save',
    fields: [
      ...FOE_STATS.fields(foe).filter(({ part }) => part !== 'armor'),
      { part: 'wounds', initial: foe.wounds.join(', ') || 'none' },
      FOE_STATS.field('armor', foe),
      ...standingBoonFields(foe),
    ],
  });
