import { notationOf } from '../../../dice/notation.ts';
import { LIMITS } from '../../../limits.ts';
import { word } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { several } from '../../../parts/names.ts';
import { amount, dice } from '../../../parts/numbers.ts';
import { type Args, required } from '../../../parts/part.ts';
import { label, newName } from '../../../parts/texts.ts';
import { isFoe } from '../../../play/cast.ts';
import { notNow, notUnderstood, withinLength } from '../../../play/refusal.ts';
import { fold } from '../../../text.ts';
import { ABILITIES, type Fighter } from '../state.ts';
import { anyone, characters } from '../types.ts';
import { hasEscaped, isPresent, mustBeInPlay } from './status.ts';

export const DIE_SIDES = { min: 2, max: 100 };

export const ABILITY_SPELLINGS = {
  strength: 'str',
  dexterity: 'dex',
  control: 'ctrl',
  wil: 'ctrl',
  cha: 'ctrl',
};

export const ability = word('ability', ABILITIES, { spellings: ABILITY_SPELLINGS, label: 'With' });

export const EDGES = { advantage: flag({ aliases: ['adv'] }), disadvantage: flag({ aliases: ['disadv', 'dis'] }) };

export const EMBODY = { embody: flag() };

export const itemName = required(newName('Item', { label: 'What' }), 'Which thing? Give its name.');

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

/** An amount of harm is given as dice or as a number. */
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

export const victims = required(anyOrAll, 'Whom? Name them, or write all.');

export const patients = required(party, 'Whom? Name them, or write all.');
