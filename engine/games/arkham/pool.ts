import { notNow, notUnderstood } from '../../play/index.ts';
import type { PoolDice } from '../../screen/index.ts';
import { plural } from '../../text.ts';
import type { Person } from './state.ts';

type Place = Person['pool'][number];

export const diceText = (count: number, kind = ''): string =>
  plural(count, `${kind} die`.trim(), `${kind} dice`.trim());

const places = (count: number, place: Place): Place[] => Array<Place>(count).fill(place);
const countOf = ({ pool }: Person, place: Place): number => pool.filter((each) => each === place).length;

export const limitOf = ({ pool }: Person): number => pool.length;
export const damageOf = (person: Person): number => person.maximum - limitOf(person);
export const inPool = (person: Person): PoolDice => ({
  ordinary: countOf(person, 'ready'),
  horror: countOf(person, 'horror'),
});
export const sizeOf = ({ ordinary, horror }: PoolDice): number => ordinary + horror;
export const diceLeft = (person: Person): number => sizeOf(inPool(person));

export function layOut(person: Person, { ordinary, horror }: PoolDice, limit: number): void {
  person.pool = [
    ...places(horror, 'horror'),
    ...places(ordinary, 'ready'),
    ...places(limit - horror - ordinary, 'spent'),
  ];
}

/** Horror dice go in first, and ordinary ones fill the rest. */
export function refill(person: Person): void {
  const limit = limitOf(person);
  const horror = Math.min(person.horror, limit);
  layOut(person, { ordinary: limit - horror, horror }, limit);
}

/** Picks `count` dice, ordinary ones first unless `horror` says otherwise. `has` words a refusal. */
export function pickDice(
  from: PoolDice,
  count: number,
  horror: number | undefined,
  has: (dice: string) => string,
): PoolDice {
  if ((horror ?? 0) > count)
    notUnderstood('bad-number', `Horror dice count among the ${diceText(count)}, so ${horror} is too many.`);
  if (count > sizeOf(from)) notNow('not-enough-dice', `${has(diceText(sizeOf(from)))}, not ${count}.`);
  const taken = horror ?? Math.max(0, count - from.ordinary);
  if (taken > from.horror) notNow('not-enough-dice', `${has(diceText(from.horror, 'horror'))}, not ${taken}.`);
  if (count - taken > from.ordinary)
    notNow(
      'not-enough-dice',
      `${has(diceText(from.ordinary, 'ordinary'))}, not ${count - taken}. The rest would be horror dice.`,
    );
  return { ordinary: count - taken, horror: taken };
}

export function spend(person: Person, count: number, horror?: number): PoolDice {
  const taken = pickDice(inPool(person), count, horror, (held) => `${person.name} has ${held} in the pool`);
  for (const place of [...places(taken.ordinary, 'ready'), ...places(taken.horror, 'horror')]) {
    person.pool[person.pool.lastIndexOf(place)] = 'spent';
  }
  return taken;
}

/** A lower limit takes empty places first, then ordinary dice, then horror dice. A higher one brings no dice. */
export function setLimit(person: Person, limit: number): void {
  const { pool } = person;
  for (const place of ['spent', 'ready', 'horror'] as const) {
    while (pool.length > limit && pool.includes(place)) pool.splice(pool.lastIndexOf(place), 1);
  }
  pool.push(...places(limit - pool.length, 'spent'));
}

/** Raises the limit to the maximum, and fills the new places as a refill would have. */
export function winBackDice(person: Person): void {
  const horror = Math.max(0, Math.min(person.horror, person.maximum) - limitOf(person));
  person.pool.push(...places(horror, 'horror'), ...places(damageOf(person) - horror, 'ready'));
}
