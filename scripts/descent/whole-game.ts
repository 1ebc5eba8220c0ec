import { seeded } from '../../engine/dice/random.ts';
import { add } from '../../engine/games/descent/humans/seating.ts';
import { descent } from '../../engine/games/descent/index.ts';
import type { State } from '../../engine/games/descent/state.ts';
import { move } from '../../engine/parts/offer.ts';
import { type Caller, GM, type Told } from '../../engine/play/audience.ts';
import type { Table } from '../../engine/play/game.ts';
import { play } from '../../engine/play/play.ts';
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
    const step: Step = newcomer ? { move: move(add, { name: newcomer }) } : sensibleStep(table.state, random);
    const caller: Caller = step.by ? { role: 'seat', character: step.by.id } : GM;
    const played = play<State>(table, { move: step.move, caller, seq, random });
    if (!played.ok) throw new Error(`Game ${seed} refused ${JSON.stringify(step.move)}: ${played.error.message}`);
    if (played.kind !== 'entry') throw new Error(`Game ${seed} made no entry of ${step.move.name}.`);
    table = { ...table, state: played.state };
    yield { table, told: played.told };
  }
}
