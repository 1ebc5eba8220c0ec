import { command } from '../kit/command.ts';
import { SHARED_COMMANDS } from '../kit/commands/index.ts';
import { plainRoll } from '../kit/commands/plain-roll.ts';
import { label } from '../parts/values.ts';
import type { Command, Game } from '../play/game.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { Usage } from '../screen/usage.ts';
import { didYouMean, fold } from '../text.ts';
import { usageOf } from './usage.ts';

const help = command({
  name: 'help',
  about: 'List the commands, or explain one.',
  who: 'anyone',
  parts: { topic: { ...label(), hint: 'command' } },
  run(turn, { topic }) {
    const all = usages(turn.game);
    if (!topic) {
      const names = all.filter(({ gmOnly }) => !gmOnly || turn.caller.role === 'gm').map(({ name }) => name);
      turn.end({ kind: 'report', text: `Commands: ${[...new Set(names)].join(', ')}. For one of them: help roll` });
    }
    const { name } = commandCalled(turn.game, topic.replace(/^!/, '')) ?? noSuchCommand(turn.game, topic);
    const lines = all.filter((usage) => usage.name === name).map(({ usage, about }) => `${usage}: ${about}`);
    turn.end({ kind: 'report', text: lines.join(' ') });
  },
});

/** A game's own commands, then the shared ones that it has not replaced. */
function commandsOf(game: Game): Command[] {
  const own = new Set(game.commands.map(({ name }) => name));
  return [...game.commands, ...[...SHARED_COMMANDS, help].filter(({ name }) => !own.has(name))];
}

export const usages = (game: Game): Usage[] => [...commandsOf(game), plainRoll].map(usageOf);

const spellings = new WeakMap<Game, Map<string, Command>>();

export function commandCalled(game: Game, word: string): Command | undefined {
  let known = spellings.get(game);
  if (!known) {
    const commands = commandsOf(game);
    const aliased = commands.flatMap((each) => (each.aliases ?? []).map((alias) => [fold(alias), each] as const));
    known = new Map([...aliased, ...commands.map((each) => [fold(each.name), each] as const)]);
    spellings.set(game, known);
  }
  return known.get(fold(word) === 'r' ? 'roll' : fold(word));
}

export function noSuchCommand(game: Game, word: string): never {
  const names = commandsOf(game).map(({ name }) => name);
  return notUnderstood(
    'unknown-command',
    `There is no command called ${word}.${didYouMean(word, names) || ' Try: help'}`,
  );
}
