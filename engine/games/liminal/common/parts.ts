import { notationOf } from '../../../dice/notation.ts';
import { LIMITS } from '../../../limits.ts';
import {
  type Args,
  amount,
  choiceOfParts,
  dice,
  type FieldFor,
  flag,
  label,
  nameOptions,
  newName,
  type OfferOf,
  type OpenPart,
  offer,
  type Parts,
  required,
  several,
  word,
} from '../../../parts/index.ts';
import { isFoe, notNow, notUnderstood, withinLength } from '../../../play/index.ts';
import type { Field, Offer } from '../../../screen/index.ts';
import { fold } from '../../../text.ts';
import { ABILITIES, type Fighter, type Foe } from '../state.ts';
import { anyone, characters } from '../types.ts';
import { falloutOf, hasEscaped, isKnown, isPresent, mustBeInPlay, upper } from './status.ts';
import { FALLOUT } from './tables.ts';

export const DIE_SIDES = { min: 2, max: 100 };

export const ABILITY_SPELLINGS = {
  strength: 'str',
  dexterity: 'dex',
  control: 'ctrl',
  wil: 'ctrl',
  cha: 'ctrl',
};

export const ability = {
  ...word('ability', ABILITIES, { spellings: ABILITY_SPELLINGS, label: 'With' }),
  options: () => ABILITIES.map((value) => ({ label: upper(value), value })),
};

export const EDGES = { advantage: flag({ aliases: ['adv'] }), disadvantage: flag({ aliases: ['disadv', 'dis'] }) };

export const EMBODY = { embody: flag() };

export const itemName = required(newName('Item', { label: 'What' }), 'Which thing?', 'Give its name.');

export function checkThingName(name: string, what: string): void {
  if (!fold(withinLength(name, what, LIMITS.nameLength))) notUnderstood('bad-name', 'It needs a name.');
}

export const party = several(characters, { all: isPresent });

/** This part takes characters or foes by name, and `all` is the party. */
export const anyOrAll = several(anyone, { all: (who) => !isFoe(who) && isPresent(who) });

/** Among targets, `all` is everyone on the other side who has not got away. */
export const targets = several(anyone, {
  label: 'Whom',
  all: (who, { acting }) => isPresent(who) && !hasEscaped(who) && isFoe(who) !== Boolean(acting && isFoe(acting)),
});

const MOST_HARM = 999;

export const HOW_MUCH = {
  expression: dice({ label: 'A number, or dice' }),
  amount: amount({ min: 0, max: MOST_HARM }),
};

export function diceOf({ expression, amount }: Args<typeof HOW_MUCH>, named?: string): string | undefined {
  const given = [expression && notationOf(expression), amount?.toString(), named].filter((each) => each !== undefined);
  if (given.length > 1) notUnderstood('given-twice', `Both ${given[0]} and ${given[1]} are given. Which one is meant?`);
  // A form sends a plain number as an expression too.
  const number = Number(given[0]);
  if (number < 0 || number > MOST_HARM) notUnderstood('bad-number', `Give dice, or a number from 0 to ${MOST_HARM}.`);
  return given[0];
}

export function inPlay<T extends Fighter>(who: T[]): T[] {
  if (!who.length) notNow('nobody', 'Nobody at the table is in play.');
  return who.map(mustBeInPlay);
}

export const REASON = label({ extra: true, placeholder: 'The lights go out' });

export const victims = required(anyOrAll, 'Whom?', 'Name them, or write all.');

export const patients = required(party, 'Whom?', 'Name them, or write all.');

export function fearField(who: Fighter): FieldFor<'embody'> | undefined {
  const marked = falloutOf(who, FALLOUT.fear);
  return marked && { part: 'embody', label: `Embody the fear${marked.fear ? `: ${marked.fear}` : ''}` };
}

export const edgeFields = (who: Fighter): OpenPart<typeof EDGES & typeof EMBODY>[] => [
  'advantage',
  'disadvantage',
  fearField(who),
];

export const abilityField = (who?: Fighter): FieldFor<'ability'> => ({
  part: 'ability',
  options: ABILITIES.map((value) => ({ label: who ? `${upper(value)} ${who[value]}` : upper(value), value })),
  first: true,
});

export const DAMAGE_FIELD: FieldFor<'expression'> = { part: 'expression', initial: 'd6' };

export const mannerField = (hint?: string): Field =>
  choiceOfParts('manner', 'How', [
    { label: 'Plain', value: null },
    { label: 'Impaired d4', value: { impaired: true } },
    { label: 'Enhanced d12', value: { enhanced: true }, hint },
  ]);

/** A button's words, with what pressing it costs: "Attack (1 action)". */
export function costing(words: string, ...costs: (string | false | undefined)[]): string {
  const paid = costs.filter(Boolean);
  return paid.length ? `${words} (${paid.join(', ')})` : words;
}

/** The note on an offer for what a foe does to someone whom the players know of. */
export const hiddenWarning = (foe: Foe): string | undefined =>
  isKnown(foe) ? undefined : 'Hidden: this reveals it, unless you tick Secret';

/** A form that picks one of `among` for a part, starting at the first. With nobody to pick, there is no offer. */
export function pickingOffer(
  command: { name: string; parts: Parts },
  part: string,
  among: { id: string; name: string }[],
  { fields = [], ...button }: OfferOf<Parts>,
): Offer | false {
  const field: FieldFor<string> = { part, options: nameOptions(among), first: true };
  return among.length > 0 && offer(command, { ...button, fields: [field, ...fields] });
}
