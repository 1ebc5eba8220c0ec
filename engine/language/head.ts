import { commandCalled } from '../play/commands.ts';
import type { Command, Game } from '../play/game.ts';
import { clean } from '../text.ts';

interface Head {
  /** Undefined when the first word is no command of this game's. */
  command: Command | undefined;
  word: string;
  rest: string;
}

/** `d20`, `r2d6` and `roll2d6` are rolls, with the dice typed right on. */
const GLUED_ROLL = /^(?:roll(?=\d)|(?:roll|r)?(?=\(*\d*[dw](?:\d+|%)(?![a-z]{3})))/;

/** Splits off the command's name. */
export function headOf(game: Game, text: string): Head {
  const line = clean(text).replace(/^[!！/] ?|(?<=\d)[.?]$/g, '');
  const [word = ''] = line.split(/[ :,]/, 1);
  const command = commandCalled(game, word);
  const glued = command ? null : GLUED_ROLL.exec(word.normalize('NFKC').toLowerCase());
  if (glued) return { command: commandCalled(game, 'roll'), word, rest: line.slice(glued[0].length) };
  return { command, word, rest: line.slice(word.length + 1) };
}
