import { anyone } from '../kit/command.ts';
import { plainRoll } from '../kit/commands/plain-roll.ts';
import { LIMITS } from '../limits.ts';
import { named, takeName } from '../parts/names.ts';
import { type Args, type Parts, type Scope, takesAny } from '../parts/part.ts';
import { flag, token, wholes } from '../parts/values.ts';
import type { Caller } from '../play/audience.ts';
import { whoIs } from '../play/cast.ts';
import type { Command, Game, Table } from '../play/game.ts';
import { notUnderstood, notYours, orRefused } from '../play/refusal.ts';
import { expressionLength, looksLikeDice } from './dice-words.ts';
import { headOf } from './head.ts';
import { noSuchCommand } from './help.ts';
import { keywordIn } from './keywords.ts';
import { readArgs } from './read.ts';
import { usageOf } from './usage.ts';
import { isNumber, type Word, wordsOf } from './words.ts';

const COMMON = {
  as: named(anyone),
  prompt: token('ID'),
  dice: wholes({ min: 1, max: LIMITS.sides }),
  secret: flag('secretly'),
};

export interface Call {
  command: Command;
  args: Args<Parts> & Args<typeof COMMON>;
}

const complete = new WeakMap<Command, Parts & typeof COMMON>();

function partsOf(command: Command): Parts & typeof COMMON {
  const parts = complete.get(command) ?? { ...command.parts, ...COMMON };
  complete.set(command, parts);
  return parts;
}

/** Specialties and the like depend on who acts, which may be said anywhere in the command. */
function scopeOf({ state, rules }: Table, caller: Caller, words: Word[]): Scope {
  const foes = state.foes.filter(({ seen }) => seen !== 'hidden' || (caller.role === 'gm' && !caller.chat));
  const scope: Scope = { state, rules, foes, acting: undefined };
  if (caller.role === 'seat') return { ...scope, acting: whoIs(state, caller.character) };
  words.forEach((word, at) => {
    const key = keywordIn(word, COMMON)?.key;
    if (!key || (scope.acting && word.followedBy !== '=')) return;
    const rest = words.slice(at + 1);
    const found = key === 'as' ? orRefused(() => takeName(rest, anyone.of(scope))) : undefined;
    if (found && 'id' in found) scope.acting = found;
    if (key === 'prompt') scope.acting ??= whoIs(state, state.prompts.find(({ id }) => id === rest[0]?.plain)?.subject);
  });
  return scope;
}

const startsOwnPart = (parts: Parts, words: Word[], scope: Scope): boolean =>
  Boolean(keywordIn(words[0], parts)) ||
  Object.values(parts).some(
    (part) => part.knows && part.read({ words: [...words], name: '', scope, parts, soFar: undefined }),
  );

/** Whether `roll …` is plain dice, and not the game's own roll. */
function isPlain(game: Game, roll: Command, typed: Word[], scope: Scope): boolean {
  const words = typed.filter(
    (word, at) => !word.quoted || typed[at - 1]?.followedBy === '=' || keywordIn(typed[at - 1], COMMON),
  );
  const skipSharedParts = (parts = partsOf(plainRoll)): void => {
    for (let keyword = keywordIn(words[0], parts); keyword; keyword = keywordIn(words[0], parts)) {
      words.splice(0, 1, ...(keyword.glued ? [keyword.glued] : []));
      keyword.part.read({ words, name: keyword.name, scope, parts: partsOf(roll), soFar: undefined });
    }
  };
  // A faulty part is left for the game's roll to refuse, in the game's terms.
  if (orRefused(skipSharedParts)) return typed.some(looksLikeDice);
  if (expressionLength(words)) return true;
  const number = words.shift();
  if (!isNumber(number) || number.quoted || /^[+-]/.test(number.plain)) return false;
  skipSharedParts();
  // In `roll 3 agility`, the 3 is the game's.
  if (takesAny(roll.parts, 'number') && startsOwnPart(roll.parts, words, scope)) return false;
  const doubt = scope.acting && game.ambiguousRoll?.(Number(number.plain));
  if (doubt && typed.some((word) => keywordIn(word, roll.parts)?.key === 'vs')) return false;
  return doubt ? notUnderstood('ambiguous-roll', doubt) : true;
}

/** The flags of the game's own roll mean nothing beside plain dice, and must not pass for a label. */
function refuseGameFlags(roll: Command, words: Word[]): void {
  const stray = words.find((word) => keywordIn(word, roll.parts)?.part.form === 'flag');
  if (stray) {
    notUnderstood(
      'flag-with-dice',
      `${stray.text} does not go with plain dice. Leave out the dice, or put the label in quotes.`,
    );
  }
}

/** Text to a typed call. `trusted` skips the check of who may use the command. */
export function parse(table: Table, text: string, caller: Caller, trusted = false): Call {
  const { game } = table;
  const head = headOf(game, text);
  if (!head.word) notUnderstood('empty-command', 'There is no command here. Try: help');
  let command = head.command ?? noSuchCommand(game, head.word);
  if (command.who === 'gm' && caller.role !== 'gm' && !trusted)
    notYours('gm-only', `Only the GM may use ${command.name}.`);
  const words = wordsOf(head.rest);
  const scope = scopeOf(table, caller, words);
  if (command.name === 'roll' && isPlain(game, command, words, scope)) {
    refuseGameFlags(command, words);
    command = plainRoll;
  }
  return { command, args: readArgs(words, partsOf(command), scope, () => usageOf(command).usage) };
}
