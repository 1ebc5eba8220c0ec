import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { REACTION_LIMITS, type Reaction } from '../../wire/obs.ts';
import { Problem } from '../problem.ts';
import type { Kept, LiveTable, Reveal } from '../table/live-table.ts';
import type { Connection } from './connection.ts';
import type { Holds } from './holds.ts';
import { perform } from './perform.ts';
import { messageOf } from './problems.ts';
import { type Rename, renamed } from './renames.ts';
import { actionSchema, triggerSchema } from './schemas.ts';
import { met, SECRET } from './triggers.ts';

const keptSchema = z.object({
  /** Ids are never used twice, so an old Stream Deck button cannot fire a new reaction. */
  lastId: z.int(),
  all: z.array(z.object({ id: z.int(), game: z.string(), when: triggerSchema, action: actionSchema })),
});

/** The GM's reactions. Each belongs to a game, since moments do. */
export class Reactions extends EventEmitter<{ change: [] }> {
  readonly #table: LiveTable;
  readonly #connection: Connection;
  readonly #holds: Holds;
  readonly #kept: Kept<z.infer<typeof keptSchema>>;
  /** The GM hears of each failure once, not at every roll. */
  readonly #complaints = new Map<number, string>();

  constructor(table: LiveTable, connection: Connection, holds: Holds) {
    super();
    this.#table = table;
    this.#connection = connection;
    this.#holds = holds;
    this.#kept = table.keep('obs.reactions', keptSchema, { lastId: 0, all: [] });
  }

  list(): Reaction[] {
    const live = this.#kept.get().all.filter(({ game }) => game === this.#table.game.id);
    return live.map(({ id, when, action }) => ({ id, when, action }));
  }

  add({ when, action }: Omit<Reaction, 'id'>): Reaction {
    const { game } = this.#table;
    const moments = Object.keys(game.moments).filter((moment) => moment !== SECRET);
    if ('moment' in when && !moments.includes(when.moment)) {
      throw new Problem(400, 'unknown-moment', `The moments of ${game.title} are ${moments.join(', ')}.`);
    }
    const twin = this.list().find((other) => isDeepStrictEqual([other.when, other.action], [when, action]));
    if (twin) return twin;
    if (this.list().length >= REACTION_LIMITS.count) {
      throw new Problem(409, 'too-many', `A game may have ${REACTION_LIMITS.count} reactions. Remove one first.`);
    }
    const { lastId, all } = this.#kept.get();
    const reaction = { id: lastId + 1, when, action };
    this.#change({ lastId: reaction.id, all: [...all, { ...reaction, game: game.id }] });
    return reaction;
  }

  remove(id: string): void {
    const gone = this.#get(id);
    this.#change({ all: this.#kept.get().all.filter((reaction) => reaction.id !== gone.id) });
  }

  follow(rename: Rename): void {
    this.#change({ all: this.#kept.get().all.map((one) => ({ ...one, action: renamed(one.action, rename) })) });
  }

  test(id: string): Promise<string> {
    const { action } = this.#get(id);
    return perform(this.#connection.need(), this.#holds, action, 'Doomcast test');
  }

  /** Returns at once. While OBS is away nothing is saved up: a scare that comes minutes late is worse than none. */
  fire(reveal: Reveal): void {
    const obs = this.#connection.client;
    if (!obs) return;
    for (const { id, when, action } of this.list()) {
      const title = met(when, reveal, this.#table.game);
      if (title === undefined) continue;
      perform(obs, this.#holds, action, title).then(
        () => this.#complaints.delete(id),
        (error) => this.#complain(id, messageOf(error)),
      );
    }
  }

  #complain(id: number, message: string): void {
    if (this.#complaints.get(id) !== message) this.#table.notify(`A reaction failed. ${message}`);
    this.#complaints.set(id, message);
  }

  #get(id: string): Reaction {
    const found = this.list().find((reaction) => String(reaction.id) === id);
    if (!found) throw new Problem(404, 'unknown-reaction', 'This game has no reaction with that number.');
    return found;
  }

  #change(change: Partial<z.infer<typeof keptSchema>>): void {
    this.#kept.set({ ...this.#kept.get(), ...change });
    this.emit('change');
  }
}
