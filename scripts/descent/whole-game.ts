import { seeded } from '../../engine/dice/random.ts';
import { descent } from '../../engine/games/descent/index.ts';
import type { State } from '../../engine/games/descent/state.ts';
import { parse } from '../../engine/language/parse.ts';
import { type Caller, GM, type Told } from '../../engine/play/audience.ts';
import type { Table } from '../../engine/play/game.ts';
import { play } from '../../engine/play/play.ts';
import { quote } from '../../engine/screen/compose.ts';
import { type Step, sensibleStep } from './sensible-play.ts';

const MOST_COMMANDS = 3000;

/** Plays one seeded game through the real engine, and yields the table after every command. */
export function* wholeGame(
  rules: Table['rules'],
  humans: string[],
  seed: number,
): Generator<{ table: Table & { state: State }; told: Told[] }> {
  const random = seeded(seed);
  let table: Table & { state: State } = { game: descent, state: descent.start(), rules };
  for (let seq = 1; !table.state.ending; seq++) {
    if (seq > MOST_COMMANDS) throw new Error(`Game ${seed} has no ending after ${MOST_COMMANDS} commands.`);
    const newcomer = humans[seq - 1];
    const { text, by }: Step = newcomer ? { text: `add ${quote(newcomer)}` } : sensibleStep(table.state, random);
    const caller: Caller = by ? { role: 'seat', character: by.id } : GM;
    const read = parse(table, text, caller);
    const played = 'move' in read ? play<State>(table, { move: read.move, caller, seq, random }) : read;
    if (!played.ok) throw new Error(`Game ${seed} refused "${text}": ${played.error.message}`);
    if (played.kind !== 'entry') throw new Error(`Game ${seed} made no entry of "${text}".`);
    table = { ...table, state: played.state };
    yield { table, told: played.told };
  }
}
