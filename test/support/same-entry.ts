import { expect, test } from 'vitest';
import { isShared } from '../../engine/kit/commands/index.ts';
import { given } from './given.ts';

const entryOf = ({ ok, error, kind, text, move, draws, told, state }) => ({
  ok,
  error,
  kind,
  text,
  move,
  draws,
  told,
  state,
});

/** The shared commands are the same objects in every game, and have their examples once. */
const ownCommands = (game) => game.commands.filter((command) => !isShared(command));

/**
 * Holds that the text and the move give the same entry, for every command of a game's own. Each example is
 * `{ given, by, text, move }`: the setup, the sender (the GM by default), and the command both ways. The move gives people
 * by name, as a script would, and the move that its entry keeps must give that entry again.
 */
export function sameEntries(game, examples, commands = ownCommands(game)) {
  test.each(examples)('$text', ({ given: setup = [], by = 'gm', text, move }) => {
    const play = (sent) => entryOf(given(game, ...setup).as(by, sent));
    const typed = play(text);
    expect(play(move)).toEqual(typed);
    expect(play(JSON.parse(JSON.stringify(typed.move)))).toEqual(typed);
  });

  test('every command has an example', () => {
    const covered = examples.map(({ move }) => move.name);
    expect(commands.map(({ name }) => name).filter((name) => !covered.includes(name))).toEqual([]);
  });
}
