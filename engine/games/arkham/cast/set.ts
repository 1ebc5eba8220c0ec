import { correctHarm, correction, record, refuseStray, setCommand } from '../../../kit/index.ts';
import { type Args, type FieldFor, type OpenPart, oneOf, whole } from '../../../parts/index.ts';
import { asStored, isFoe } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { damageOf, diceLeft, inPool, layOut, limitOf, setLimit } from '../pool.ts';
import { FATES, type Person, STANCES } from '../state.ts';
import { HORROR, INVESTIGATOR_STATS, LARGEST_POOL, MAXIMUM, NPC_STATS, SHAKEN, SKILL_STATS } from '../stats.ts';
import type { ArkhamTurn } from '../types.ts';
import { changesInWords } from './changes.ts';
import { isGone, revive } from './person.ts';

const DICE = { min: 0, max: LARGEST_POOL };

export const POOL_PARTS = {
  pool: whole(DICE, { label: 'Dice in the pool' }),
  limit: whole(DICE),
  max: MAXIMUM.part,
  horror: HORROR.part,
};

export const sidePart = oneOf(STANCES);

const FATE_LABELS = { ok: 'In play', dead: 'Dead', lost: 'Lost forever' };

const SET_PARTS = {
  ...SKILL_STATS.parts,
  ...POOL_PARTS,
  ...NPC_STATS.parts,
  horrorDice: whole(DICE, { label: 'Of which horror dice' }),
  trauma: SHAKEN.part,
  status: oneOf(FATES, { label: 'Fate', labelOf: (fate) => FATE_LABELS[fate] }),
  ...INVESTIGATOR_STATS.parts,
  side: sidePart,
};

type Given = Partial<Args<typeof SET_PARTS>>;

/** The pool is at most its limit, and the limit at most the maximum. A bound that is not given grows to fit. */
function setPool(person: Person, { max, limit, pool, horrorDice }: Given): void {
  const wanted = limit ?? Math.max(limitOf(person), pool ?? horrorDice ?? 0);
  person.maximum = max ?? Math.max(person.maximum, wanted);
  setLimit(person, Math.min(wanted, person.maximum));
  if (pool === undefined && horrorDice === undefined) return;
  const size = Math.min(limitOf(person), pool ?? Math.max(diceLeft(person), horrorDice ?? 0));
  const horror = Math.min(size, horrorDice ?? inPool(person).horror);
  layOut(person, { ordinary: size - horror, horror }, limitOf(person));
}

export function setNumbers(person: Person, given: Given): void {
  SKILL_STATS.set(person.skills, given);
  person.horror = given.horror ?? person.horror;
  person.shaken = given.trauma ?? person.shaken;
  person.fate = given.status ?? person.fate;
  setPool(person, given);
}

/** Whether a part is only an NPC's and given for an investigator, or the reverse. */
function isStray(person: Person, key: string): boolean {
  const ofNpcs = key in NPC_STATS.parts || key === 'side';
  const ofInvestigators = key in INVESTIGATOR_STATS.parts;
  return isFoe(person) ? ofInvestigators && !ofNpcs : ofNpcs && !ofInvestigators;
}

export const set = setCommand({
  about:
    'Correct any number. horror is the limit and horror-dice those now in the pool; trauma is what is added to trauma rolls; damage is unarmed.',
  example: 'agility=3',
  parts: SET_PARTS,
  run(turn: ArkhamTurn, parts, { who, name, given }) {
    refuseStray({ name }, given, (key) => isStray(who, key));
    const before = { ...asStored(who), name };
    if (parts.status === 'ok' && isGone(who)) revive(turn.state, who);
    setNumbers(who, parts);
    if (isFoe(who)) {
      NPC_STATS.set(who, parts);
      who.stance = parts.side ?? who.stance;
    } else INVESTIGATOR_STATS.set(who, parts);
    record(turn, who, changesInWords(before, who));
    if (!isFoe(who)) correctHarm(turn, who, 'pool', damageOf(who) - damageOf(before));
  },
});

export const zeroIfEmptied = <Key extends string>(field: FieldFor<Key>): FieldFor<Key> => ({ ...field, emptied: 0 });

const editing = (person: Person, id: string, label: string, fields: OpenPart<typeof set.parts>[]): Offer =>
  correction(set, person, { id, label, verb: 'Save', fields });

export const editPool = (person: Person): Offer =>
  editing(person, 'edit-pool', 'Correct the pool', [
    { part: 'pool', initial: diceLeft(person), emptied: 0 },
    { part: 'horrorDice', initial: inPool(person).horror, emptied: 0 },
    { part: 'limit', initial: limitOf(person) },
    { part: 'max', initial: person.maximum },
  ]);

export const editHorror = (person: Person): Offer =>
  editing(person, 'edit-horror', 'Correct horror', [
    { part: 'horror', initial: person.horror, emptied: 0 },
    { part: 'trauma', initial: person.shaken, emptied: 0 },
  ]);

export const editSkills = (person: Person): Offer =>
  editing(person, 'edit-skills', 'Edit skills', SKILL_STATS.fields(person.skills));

export const editSheet = (person: Person): Offer =>
  editing(person, 'edit', 'Edit', [
    isFoe(person) && { part: 'side', initial: person.stance },
    ...(isFoe(person) ? NPC_STATS.fields(person) : INVESTIGATOR_STATS.fields(person)).map(zeroIfEmptied),
    { part: 'status', initial: person.fate },
    { part: 'name', placeholder: person.name, extra: true },
  ]);
