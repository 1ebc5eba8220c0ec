import { notationOf, parseDice } from '../dice/notation.ts';
import type { Random } from '../dice/random.ts';
import { throwDice } from '../dice/throw.ts';
import type { Command, Game } from '../play/game.ts';
import { notUnderstood, notYours, orRefused, type Refused } from '../play/refusal.ts';
import { headOf } from './head.ts';
import { expressionLength, takeExpression } from './readers/dice.ts';
import { wordsOf } from './words.ts';

/** The name of the command in a line, however it was spelt. Other lines that start with `!` belong to other bots. */
export const commandIn = (game: Game, text: string): string | undefined => headOf(game, text).command?.name;

/** What follows `gm` in "gm add Wren", if the line starts so. */
export const afterGm = (text: string): string | undefined => /^gm(?:[:,] ?| )[!！]?(.+)$/is.exec(text)?.[1];

/** Whether the GM may leave out `!gm`. Other bots have commands such as `!add`, `!fight` and `!give` too. */
export const isBare = ({ name, bareInChat }: Command): boolean => name === 'roll' || bareInChat === true;

/** Whether a line says whom it is played for, as no line for another bot does. */
export const namesActor = (text: string): boolean => /[ ,](?:as|prompt) ?[=＝]/i.test(text);

/** A viewer gets plain dice. Their other words are dropped unread. */
export function viewerRoll(
  game: Game,
  text: string,
  random: Random,
): { ok: true; notation: string; total: number } | Refused {
  return orRefused(() => {
    const { command, rest } = headOf(game, text);
    if (command?.name !== 'roll') notYours('not-seated', 'That is for the players. Viewers can roll dice: !roll 2d6');
    const words = wordsOf(rest.replace(/[\p{Quotation_Mark}″]/gu, ' '));
    if (words.some(({ plain }) => plain === 'secret'))
      notUnderstood('secret-in-chat', 'Chat is public: there is no secret roll here.');
    if (words.some(({ plain, followedBy }) => followedBy === '=' && ['dice', 'as'].includes(plain))) {
      notYours('gm-only', 'Only the GM may enter dice, or roll for someone else.');
    }
    words.splice(
      0,
      words.findIndex((_, at) => expressionLength(words.slice(at))),
    );
    const expression = takeExpression(words) ?? parseDice(game.usualDice);
    return { ok: true, notation: notationOf(expression), total: throwDice(expression, random).total };
  });
}
