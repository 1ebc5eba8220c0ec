import { word } from '../../../parts/bare.ts';
import type { Part } from '../../../parts/part.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { nearest } from '../../../text.ts';
import { STATISTICS } from '../cards/schema.ts';
import { type DescentTurn, tableOf } from '../kit.ts';
import { isAlive, monstersOf } from '../rules/body.ts';
import { type Human, LIMBS, SCORES, type Score, type State, TORSO } from '../state.ts';

export const LONG_NAMES = { dexterity: 'dex', intelligence: 'int', arcana: 'arc' } as const;

/** Each spelling, alone and after each of the little words that people put before it. */
export const ledBy = <T>(leads: string[], spellings: [string, T][]): Record<string, T> =>
  Object.fromEntries(
    spellings.flatMap(([spelling, meant]) => ['', ...leads].map((lead) => [`${lead} ${spelling}`.trim(), meant])),
  );

const SCORE_SPELLINGS = ledBy<Score>(
  ['my', 'to', ...['against', 'vs', 'for', 'under'].flatMap((lead) => [lead, `${lead} my`])],
  [...SCORES.map((score): [string, Score] => [score, score]), ...Object.entries(LONG_NAMES)],
);

/** `int`, or `against my INT`. A slip in so short a word is known only when it stands alone. */
export function anyScore(): Part<Score | undefined> {
  const score = word('statistic', SCORES, SCORE_SPELLINGS);
  return {
    ...score,
    read(reading) {
      const found = score.read(reading);
      const [first, second] = reading.words;
      if (found || reading.soFar || !first || first.quoted || (second && second.followedBy !== '=')) return found;
      const meant = first.plain.length === 3 && nearest(first.plain, STATISTICS, 1);
      if (meant) notUnderstood('unknown-word', `Did you mean ${meant}? If ${first.text} is a label, put it in quotes.`);
      return undefined;
    },
  };
}

export const limb = (): Part<string | undefined> => word<string>('pool', [TORSO, ...LIMBS], { body: TORSO });

/** Read before a monster's name, which may share a word with a pool. */
export const anyPool = (): Part<string | undefined> =>
  word<string>(
    'pool',
    (scope) => {
      const monsters = monstersOf(tableOf(scope).state).flatMap(({ limbs }) => limbs.map(({ name }) => name));
      return [...new Set([TORSO, ...monsters, ...LIMBS])];
    },
    { body: TORSO },
  );

/** Only what has been found is known by name. */
export const itemNames = ({ items, relics }: State): string[] => [...relics, ...items.map(({ name }) => name)];

export const specialNames = ({ characters }: State): string[] =>
  characters.flatMap(({ specials }) => specials.map(({ name }) => name));

/** A card from any of these lists. */
export const cardFrom = (hint: string, ...lists: ((state: State) => string[])[]): Part<string | undefined> =>
  word<string>(hint, (scope) => lists.flatMap((namesIn) => namesIn(tableOf(scope).state)));

export function livingActor(turn: DescentTurn): Human {
  const human = turn.actor();
  return isAlive(human) ? human : notNow('dead', `${human.name} is dead.`);
}
