import { setTimeout as sleep } from 'node:timers/promises';
import { dequal } from 'dequal';
import pLimit from 'p-limit';
import { z } from 'zod';
import { actionSchema, type ObsAction } from '../../../wire/obs.ts';
import type { OutletTable, Saved } from '../../table/outlet.ts';
import type { ObsClient } from '../connection/client.ts';
import type { ObsConnection } from '../connection/connection.ts';
import { CODE, codeOf } from '../problems.ts';
import { liveScene } from '../survey.ts';
import { type Rename, renamed } from './renames.ts';
import { isOn, type Switch, sameSwitch, setSwitch } from './switches.ts';

const RETRY_MS = 1000;
const GOODBYE_MS = 3000;
/** OBS 28 and 29 also answer "not found" while they load a scene collection, so it takes this many to believe it. */
const MISSES = 30;

const holdSchema = z.object({
  id: z.number(),
  action: actionSchema,
  /** For a change of scene, the one to go back to. */
  back: z.string().optional(),
  /** Another scene collection may use the same names for other things. */
  collection: z.string(),
  until: z.number(),
  misses: z.number(),
});
type Hold = z.infer<typeof holdSchema>;

const collectionOf = async (obs: ObsClient): Promise<string> =>
  (await obs.ask('GetSceneCollectionList')).currentSceneCollectionName;

const isSwitch = (action: ObsAction): action is Switch => action.kind === 'show' || action.kind === 'filter';

/**
 * A hold is something that a reaction switched on for a time, and that must be switched off again. Each is saved before
 * OBS is asked, and stays saved until OBS has undone it.
 */
export class Holds {
  private readonly saved: Saved<Hold[]>;
  private readonly oneAtATime = pLimit(1);
  private timer: NodeJS.Timeout | undefined;

  constructor(
    table: OutletTable,
    private readonly connection: ObsConnection,
  ) {
    this.saved = table.saved('obs.holds', z.array(holdSchema), []);
    connection.on('ready', () => void this.release());
    connection.on('change', () => clearTimeout(this.timer));
  }

  has(target: Switch): boolean {
    return this.saved.get().some(({ action }) => isSwitch(action) && sameSwitch(action, target));
  }

  /** Gives false if the streamer had it on already: then it is theirs, and stays on. */
  switchOn(obs: ObsClient, action: Switch, signal: AbortSignal): Promise<boolean> {
    return this.oneAtATime(async () => {
      const [collection, on] = await Promise.all([collectionOf(obs), isOn(obs, action)]);
      const earlier = this.find(collection, (held) => isSwitch(held) && sameSwitch(held, action));
      if (on && !earlier) return false;
      const hold = { action, collection, until: earlier?.until ?? 0 };
      await this.hold(hold, action.seconds, earlier, () => setSwitch(obs, action, true, signal));
      return true;
    });
  }

  /** Of several changes in a row, the last says when to go back, and the first says where. */
  changeScene(obs: ObsClient, action: Extract<ObsAction, { kind: 'scene' }>, signal: AbortSignal): Promise<void> {
    return this.oneAtATime(async () => {
      const [collection, live] = await Promise.all([collectionOf(obs), liveScene(obs)]);
      const earlier = this.find(collection, (held) => held.kind === 'scene' && held.scene === live);
      const change = (): Promise<void> => obs.ask('SetCurrentProgramScene', { sceneName: action.scene }, signal);
      if (action.seconds === undefined) return change().then(() => this.replace(earlier));
      await this.hold({ action, collection, back: earlier?.back ?? live, until: 0 }, action.seconds, earlier, change);
    });
  }

  /** Undoes what is due by then. What OBS does not answer for is tried again. */
  async release(by?: number): Promise<void> {
    await this.oneAtATime(async () => {
      const obs = this.connection.client;
      const due = this.saved.get().filter(({ until }) => until <= (by ?? Date.now()));
      if (obs) await Promise.allSettled(due.map((hold) => this.undo(obs, hold)));
      this.schedule(due);
    });
  }

  /** Ends one action's time now, or every action's. What OBS is away for is undone when it is back. */
  async cutShort(action?: ObsAction): Promise<void> {
    await this.oneAtATime(async () => {
      const cut = this.saved.get().filter((hold) => !action || dequal(hold.action, action));
      for (const hold of cut) this.replace(hold, { ...hold, until: 0 });
    });
    await this.release();
  }

  /** Undoes everything before disconnecting. A frozen OBS is not waited for: what it still owes stays on disk. */
  releaseAll(): Promise<void> {
    return Promise.race([this.release(Number.POSITIVE_INFINITY), sleep(GOODBYE_MS, undefined, { ref: false })]);
  }

  follow(rename: Rename): void {
    const follow = (hold: Hold): Hold => ({
      ...hold,
      action: renamed(hold.action, rename),
      back: !rename.filterOf && hold.back === rename.from ? rename.to : hold.back,
    });
    this.saved.set(this.saved.get().map(follow));
  }

  private async hold(
    base: Omit<Hold, 'id' | 'misses'>,
    seconds: number,
    earlier: Hold | undefined,
    work: () => Promise<void>,
  ): Promise<void> {
    const id = Math.max(0, ...this.saved.get().map((hold) => hold.id)) + 1;
    const fromNow = (): Hold => ({ ...base, id, misses: 0, until: Math.max(base.until, Date.now() + seconds * 1000) });
    this.replace(undefined, fromNow());
    try {
      await work();
      // A slow OBS must not eat into the time on screen.
      this.replace({ id }, fromNow());
      this.replace(earlier);
    } catch (error) {
      // Only a refusal proves that nothing happened.
      if (codeOf(error) !== undefined) this.replace({ id });
      throw error;
    } finally {
      this.schedule();
    }
  }

  private async undo(obs: ObsClient, hold: Hold): Promise<void> {
    const { action, back, collection } = hold;
    if (collection !== (await collectionOf(obs))) return;
    try {
      if (isSwitch(action)) await setSwitch(obs, action, false);
      // If the streamer has moved on to another scene, they are left there.
      else if (action.kind === 'scene' && action.scene === (await liveScene(obs))) {
        await obs.ask('SetCurrentProgramScene', { sceneName: back });
      }
    } catch (error) {
      if (codeOf(error) !== CODE.notFound) throw error;
      if (hold.misses < MISSES) return this.replace(hold, { ...hold, misses: hold.misses + 1 });
    }
    this.replace(hold);
  }

  private find(collection: string, matches: (action: ObsAction) => boolean): Hold | undefined {
    return this.saved.get().findLast((hold) => hold.collection === collection && matches(hold.action));
  }

  private replace(old: Pick<Hold, 'id'> | undefined, ...fresh: Hold[]): void {
    if (old || fresh.length) this.saved.set([...this.saved.get().filter(({ id }) => id !== old?.id), ...fresh]);
  }

  private schedule(tried: Hold[] = []): void {
    clearTimeout(this.timer);
    if (!this.connection.client) return;
    const waits = this.saved
      .get()
      .map(({ id, until }) => (tried.some((hold) => hold.id === id) ? RETRY_MS : until - Date.now()));
    if (waits.length) this.timer = setTimeout(() => void this.release(), Math.max(0, Math.min(...waits)));
  }
}
