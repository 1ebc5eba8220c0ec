import { COMMON_PARTS } from '../parts/common.ts';
import { plainRollOf } from '../play/commands.ts';
import type { Command, Game } from '../play/game.ts';
import { notUnderstood, orRefused } from '../play/refusal.ts';
import type { Scope } from '../play/scope.ts';
import { quoted } from '../text.ts';
import { grammarOf, isFlag, keywordIn, takesAny } from './grammar.ts';
import { firstDiceIn, followsDice, looksLikeDice, startsDice, takeDice } from './readers/dice.ts';
import type { Grammar } from './syntax.ts';
import { isNumber, joined, type Word } from './words.ts';

const COMMON = grammarOf(COMMON_PARTS);

const startsOwnPart = (grammar: Grammar, words: Word[], scope: Scope): boolean =>
  Boolean(keywordIn(words[0], grammar)) ||
  grammar.terms.some(
    ({ name, syntax }) => syntax.knows && syntax.read({ words: [...words], name, scope, grammar, soFar: undefined }),
  );

function isPlainDice(game: Game, own: Grammar, shared: Grammar, typed: Word[], scope: Scope): boolean {
  const words = typed.filter(
    (word, at) => !word.quoted || typed[at - 1]?.followedBy === '=' || keywordIn(typed[at - 1], COMMON),
  );
  const skipSharedParts = (): void => {
    for (let keyword = keywordIn(words[0], shared); keyword; keyword = keywordIn(words[0], shared)) {
      words.splice(0, 1, ...(keyword.glued ? [keyword.glued] : []));
      keyword.syntax.read({ words, name: keyword.name, scope, grammar: own, soFar: undefined });
    }
  };
  // A faulty part is left for the game's roll to refuse, in the game's terms.
  if (orRefused(skipSharedParts)) return typed.some(looksLikeDice);
  if (startsDice(words)) return true;
  const number = words.shift();
  if (!isNumber(number) || number.quoted || /^[+-]/.test(number.plain)) return false;
  skipSharedParts();
  // In `roll 3 agility`, the 3 is the game's.
  if (takesAny(own, 'number') && startsOwnPart(own, words, scope)) return false;
  const doubt = scope.acting && game.ambiguousRoll?.(Number(number.plain));
  if (doubt && typed.some((word) => keywordIn(word, own)?.key === 'vs')) return false;
  return doubt ? notUnderstood('ambiguous-roll', doubt) : true;
}

/** In `roll 3d6 agility`, the game's own dice with one of its own words could be its own roll. */
function refuseOwnRoll(game: Game, own: Grammar, plain: Grammar, typed: Word[], scope: Scope): void {
  const words = typed.slice(firstDiceIn(typed));
  if (!scope.acting || !startsDice(words)) return;
  const dice = takeDice(words, '', plain);
  const [, count, sides] = /^(\d*) ?[dw] ?(\d+)$/i.exec(dice) ?? [];
  const [word] = words;
  if (sides !== game.usualDice.split('d')[1] || !word || word.quoted || keywordIn(word, own)) return;
  if (!startsOwnPart(own, words, scope)) return;
  const end = words.findIndex((each) => keywordIn(each, plain));
  const label = joined(end < 0 ? words : words.slice(0, end));
  const ownRoll = `roll ${label}${takesAny(own, 'number') ? ` ${count || 1}` : ''}`;
  notUnderstood(
    'ambiguous-roll',
    `That could mean two things. For the game's own roll, write: ${ownRoll}. For plain dice, write: roll ${dice} ${quoted(label)}`,
  );
}

/** Which of the two commands called `roll` these words are for: the game's own, or plain dice. */
export function rollMeant(game: Game, roll: Command, words: Word[], scope: Scope): Command {
  const own = grammarOf(roll.parts);
  const plain = grammarOf({ ...plainRollOf(game).parts, ...COMMON_PARTS });
  if (!isPlainDice(game, own, plain, words, scope)) return roll;
  refuseOwnRoll(game, own, plain, words, scope);
  // The flags of the game's own roll mean nothing beside plain dice, and must not pass for a label.
  const stray = words.find((word) => isFlag(word, own) && !followsDice([word]) && !/[[\]]/.test(word.text));
  if (!stray) return plainRollOf(game);
  return notUnderstood(
    'flag-with-dice',
    `${stray.text} does not go with plain dice. Leave out the dice, or put the label in quotes.`,
  );
}
