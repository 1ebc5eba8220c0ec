import { numberOf } from '../dice/notation.ts';
import { asShown, parsePlainDice, withGoal } from '../dice/plain-dice.ts';
import { throwPlainDice } from '../dice/plain-throw.ts';
import type { Random } from '../dice/random.ts';
import type { Command, Game } from '../play/game.ts';
import { notUnderstood, notYours, orRefused, type Refused } from '../play/refusal.ts';
import type { Outcome } from '../screen/beats.ts';
import { unglued } from './grammar.ts';
import { headOf } from './head.ts';
import { modifierIn } from './modifiers.ts';
import { firstDiceIn, followsDice, isSides, startsDice, takeDice } from './readers/dice.ts';
import { isStrayNumber } from './typos.ts';
import { isNumber, type Word, wordsOf } from './words.ts';

/** The name of the command in a line, however it was spelt. Other lines that start with `!` belong to other bots. */
export const commandIn = (game: Game, text: string): string | undefined => headOf(game, text).command?.name;

/** What follows `gm` in "gm add Wren", if the line starts so. */
export const afterGm = (text: string): string | undefined => /^gm(?:[:,] ?| )[!！]?(.+)$/is.exec(text)?.[1];

/** Whether the GM may leave out `!gm`. Other bots have commands such as `!add`, `!fight` and `!give` too. */
export const isBare = ({ name, bareInChat }: Command): boolean => name === 'roll' || bareInChat === true;

/** Whether a line says whom it is played for, as no line for another bot does. */
export const namesActor = (text: string): boolean => /[ ,](?:as|prompt) ?[=＝]/i.test(text);

const NO_SENSE = 'Those dice make no sense.';

/** A viewer's label is shown nowhere, so quotes are taken for one only where there are dice outside them. */
function viewersWords(text: string): Word[] {
  const words = orRefused(() => wordsOf(text));
  if (Array.isArray(words) && (firstDiceIn(words) >= 0 || isSides(words[0]))) return words;
  return wordsOf(text.replace(/[\p{Quotation_Mark}″]/gu, ' '));
}

/** Takes `vs 7` out of the words, wherever it stands. */
function takeTarget(words: Word[]): number | undefined {
  for (const [at, word] of words.entries()) {
    const glued = unglued(word);
    const [key, value] = glued ?? words.slice(at);
    if (!['vs', 'versus'].includes(key?.key ?? '') || !isNumber(value)) continue;
    words.splice(at, glued ? 1 : 2);
    return numberOf(value.plain);
  }
  return undefined;
}

export interface ViewersDice {
  notation: string;
  total: number;
  outcome: Outcome | null;
  /** The roll in words: "d100: 23, needs 60 or less, success". */
  text: string;
}

/** A viewer gets plain dice. None of their other words is kept. */
export function viewerRoll(game: Game, text: string, random: Random): ({ ok: true } & ViewersDice) | Refused {
  return orRefused(() => {
    const { command, rest } = headOf(game, text);
    if (command?.name !== 'roll') notYours('not-seated', 'That is for the players. Viewers can roll dice: !roll 2d6');
    const words = viewersWords(rest);
    if (words.some(({ plain }) => plain === 'secret'))
      notUnderstood('secret-in-chat', 'Chat is public: there is no secret roll here.');
    if (words.some(({ plain, followedBy }) => followedBy === '=' && ['dice', 'as'].includes(plain))) {
      notYours('gm-only', 'Only the GM may enter dice, or roll for someone else.');
    }
    const target = takeTarget(words);
    const before = words.splice(0, firstDiceIn(words));
    // In "room 13 d20", the number may not be the count of dice.
    if (before.length && isSides(words[0]) && words[1]?.plain.match(/^[dw]/)) notUnderstood('bad-dice', NO_SENSE);
    let typed = startsDice(words) || isSides(words[0]) ? takeDice(words) : '';
    if (!typed && target !== undefined) notUnderstood('no-dice', 'A target needs its dice, like 2d6 vs 7.');
    while (typed && followsDice(words)) typed = takeDice(words, typed);
    const modifier = modifierIn(before) ?? modifierIn(words);
    if (modifier) notUnderstood('modifier-in-label', `Part of that is not understood. ${modifier.spelling}`);
    if (words[0] && isStrayNumber(words[0])) notUnderstood('bad-dice', NO_SENSE);
    const plain = parsePlainDice(typed || game.usualDice);
    const dice = target === undefined ? plain : withGoal(plain, { sign: 'vs', target });
    const { total, outcome, result } = throwPlainDice(dice, random);
    return {
      ok: true,
      notation: asShown(dice),
      total,
      outcome,
      text: `${asShown({ ...dice, goal: undefined })}: ${result}`,
    };
  });
}
