import { word } from '../../../parts/choices.ts';
import type { Part } from '../../../parts/part.ts';
import { notNow } from '../../../play/refusal.ts';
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
export const anyScore = (): Part<Score | undefined, string> =>
  word('statistic', SCORES, { spellings: SCORE_SPELLINGS, shortTypos: true });

export const limb = (): Part<string | undefined> =>
  word<string>('pool', [TORSO, ...LIMBS], { spellings: { body: TORSO } });

/** Read before a monster's name, which may share a word with a pool. */
export const anyPool = (): Part<string | undefined> =>
  word<string>(
    'pool',
    (scope) => {
      const monsters = monstersOf(tableOf(scope).state).flatMap(({ limbs }) => limbs.map(({ name }) => name));
      return [...new Set([TORSO, ...monsters, ...LIMBS])];
    },
    { spellings: { body: TORSO } },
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
