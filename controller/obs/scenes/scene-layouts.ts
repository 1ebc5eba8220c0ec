import { EventEmitter } from 'node:events';
import { z } from 'zod';
import type { CanvasSize, ObsScenes } from '../../../wire/obs.ts';
import { layoutCalled, MAIN_LAYOUT, type Show } from '../../../wire/show.ts';
import { catchAndLog, Problem } from '../../problem.ts';
import { asLive, layoutThatIs } from '../../show/layouts/named.ts';
import type { OutletTable, Saved } from '../../table/outlet.ts';
import type { ObsClient } from '../connection/client.ts';
import { liveScene, scenesOf } from '../survey.ts';
import { canvasOf } from './layers.ts';

type Tie = [scene: string, layout: string];

/**
 * Puts the layout of OBS's program scene on air. When OBS goes away the layout stays, since the stream may still be
 * running. The ties are not in the show, which everyone can read, because a scene's name may give the plot away.
 */
export class SceneLayouts extends EventEmitter<{ change: [] }> {
  private readonly ties: Saved<Tie[]>;
  private scenes: string[] = [];
  private live: string | null = null;
  private canvas: CanvasSize | null = null;

  constructor(private readonly table: OutletTable) {
    super();
    this.ties = table.saved('obs.layouts', z.array(z.tuple([z.string(), z.string()])), []);
    table.on('show', (before) => this.layoutsChanged(before));
  }

  get status(): ObsScenes {
    const scenes = this.scenes.map((name) => ({ name, layout: this.layoutOf(name) }));
    return { scenes, liveScene: this.live, canvas: this.canvas };
  }

  /** It follows events alone, since a request while OBS changes its scene collection can crash it. */
  follow(obs: ObsClient): void {
    const read = async (): Promise<void> => {
      [this.scenes, this.live, this.canvas] = await Promise.all([scenesOf(obs), liveScene(obs), canvasOf(obs)]);
      this.putOnAir();
    };
    // OBS may go away before it answers, and is then read again when it is back.
    const readAgain = (): void => void read().catch(() => {});
    obs.on('CurrentSceneCollectionChanged', readAgain);
    obs.on('CurrentProfileChanged', readAgain);
    obs.on('CurrentProgramSceneChanged', ({ sceneName }) => {
      this.live = sceneName;
      this.putOnAir();
    });
    obs.on('SceneListChanged', ({ scenes }) => {
      this.scenes = scenes.map(({ sceneName }) => String(sceneName)).reverse();
      this.emit('change');
    });
    obs.on('SceneNameChanged', (event) => catchAndLog(() => this.sceneRenamed(event.oldSceneName, event.sceneName)));
    readAgain();
  }

  /** OBS is no longer there to say which scene is live. */
  lose(): void {
    this.live = null;
  }

  tie(scene: string, typed: string): void {
    if (!this.scenes.includes(scene)) throw new Problem(404, 'unknown-scene', `OBS has no scene called “${scene}”.`);
    this.save([scene, layoutThatIs(this.table.show, typed)]);
    this.putOnAir();
  }

  /** The one that the GM chose, or else the one with the scene's name. */
  private layoutOf(scene: string, show: Show = this.table.show): string {
    const chosen = this.ties.get().find(([each]) => each === scene)?.[1];
    return (chosen && layoutCalled(show, chosen)) ?? layoutCalled(show, scene) ?? MAIN_LAYOUT;
  }

  private save(...ties: Tie[]): void {
    this.ties.set([...new Map([...this.ties.get(), ...ties])]);
  }

  private putOnAir(): void {
    const liveLayout = this.live === null ? this.table.show.liveLayout : asLive(this.layoutOf(this.live));
    if (liveLayout !== this.table.show.liveLayout) this.table.changeShow({ liveLayout });
    this.emit('change');
  }

  private sceneRenamed(from: string, to: string): void {
    const layout = this.layoutOf(from);
    this.ties.set(this.ties.get().filter(([scene]) => scene !== from && scene !== to));
    if (layout !== MAIN_LAYOUT) this.save([to, layout]);
    this.scenes = this.scenes.map((scene) => (scene === from ? to : scene));
    if (this.live === from) this.live = to;
    this.putOnAir();
  }

  /** Only a rename takes one name away and brings another at once. Its scenes go with it. */
  private layoutsChanged(before: Show): void {
    const [old, now] = [Object.keys(before.layouts), Object.keys(this.table.show.layouts)];
    const [gone, come] = [old.find((name) => !now.includes(name)), now.find((name) => !old.includes(name))];
    if (!gone && !come) return;
    const known = [...this.scenes, ...this.ties.get().map(([scene]) => scene)];
    const its = known.filter((scene) => this.layoutOf(scene, before) === gone);
    this.ties.set(this.ties.get().filter(([scene]) => !its.includes(scene)));
    if (come) this.save(...its.map((scene): Tie => [scene, come]));
    this.putOnAir();
  }
}
