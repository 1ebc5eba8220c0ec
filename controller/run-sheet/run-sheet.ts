import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal';
import type { RunSheetStatus } from '../../wire/gm-status.ts';
import type { Scene, SceneView, Step, StepAction } from '../../wire/run-sheet.ts';
import type { Campaign } from '../campaigns/campaign.ts';
import { mustBe } from '../media/faults.ts';
import { mustHaveRoom } from '../media/room.ts';
import { faultOfSheet, mediaInStep, SceneRecords } from '../store/records/scenes.ts';
import type { Store } from '../store/store.ts';
import {
  type Before,
  doesNotFit,
  findStep,
  sceneCalled,
  stepCalled,
  withoutStep,
  withScene,
  withStep,
} from './editing.ts';
import { prepared } from './preparing.ts';
import { Progress } from './progress.ts';
import { publicBeside, secretNamesAt, secretNamesIn, untoldIn } from './secrets.ts';
import { wordsOf } from './words.ts';

export function mustFit(scenes: readonly Scene[]): void {
  const fault = faultOfSheet(scenes);
  if (fault) throw doesNotFit(fault);
}

/** One campaign's run sheet. What it holds in memory changes only after the disk has. */
export class RunSheet {
  scenes: readonly Scene[];
  readonly progress: Progress;
  private readonly records: SceneRecords;
  /** No version from before a restart or a switch is given again. */
  private readonly opening = randomUUID().slice(0, 8);
  private secrets = { names: [] as string[], changes: 0 };

  constructor(
    private readonly store: Store,
    readonly campaign: Campaign,
  ) {
    this.records = new SceneRecords(store.database, campaign.record.id);
    this.scenes = [...this.records.all()];
    this.progress = new Progress(campaign, this.scenes);
  }

  /** It is asked for with every command, so its cost does not grow with the sheet. */
  get status(): RunSheetStatus {
    const { progress, scenes } = this;
    progress.catchUp();
    // Which steps are public depends on these names, so the version changes with them.
    const names = scenes.length > 0 ? secretNamesAt(this.campaign.table.state) : [];
    if (!dequal(names, this.secrets.names)) this.secrets = { names, changes: this.secrets.changes + 1 };
    const version = `${this.opening}.${progress.changes + this.secrets.changes}`;
    return { version, scenes: scenes.length, ...progress.place };
  }

  get steps(): Step[] {
    return this.scenes.flatMap(({ steps }) => steps);
  }

  /** The test of whether the crew may see a step and play it, as things stand now. */
  publicTest(): (step: StepAction) => boolean {
    const { steps } = this;
    const { state } = this.campaign.table;
    const unplayed = steps.filter(({ id }) => !this.progress.is('played', id));
    return publicBeside([...secretNamesAt(state), ...secretNamesIn(unplayed), ...untoldIn(steps, state)]);
  }

  /** Each is made only as it is used, so that they can be gone through in slices. */
  *views(): Generator<SceneView> {
    const { progress } = this;
    const isPublic = this.publicTest();
    for (const scene of this.scenes) {
      const steps = scene.steps.map((step) => ({
        ...step,
        ...wordsOf(step, this.campaign.table),
        public: isPublic(step),
        played: progress.is('played', step.id),
        skipped: progress.is('skipped', step.id),
      }));
      yield { ...scene, steps };
    }
  }

  /** Makes the scene, or changes what is given of it. */
  putScene(id: string, { before, title, notes, steps }: Partial<Omit<Scene, 'id'>> & { before?: Before }): void {
    const was = this.scenes.find((scene) => scene.id === id);
    const scene = {
      id,
      title: title ?? was?.title ?? '',
      notes: notes ?? was?.notes ?? '',
      steps: steps?.map((step) => this.checked(step)) ?? was?.steps ?? [],
    };
    this.save(withScene(this.scenes, scene, before));
  }

  deleteScene(id: string): void {
    const scene = sceneCalled(this.scenes, id);
    this.save(this.scenes.filter((each) => each !== scene));
  }

  /** Makes the step, changes what it does, or moves it. */
  putStep(id: string, { action, scene, before }: { action?: StepAction; scene?: string; before?: Before }): void {
    const step = action ? this.checked({ id, ...action }) : stepCalled(this.scenes, id).step;
    this.save(withStep(this.scenes, step, scene ?? stepCalled(this.scenes, id).scene.id, before));
  }

  deleteStep(id: string): void {
    stepCalled(this.scenes, id);
    this.save(withoutStep(this.scenes, id));
  }

  /** The caller has checked the steps of these scenes. */
  load(scenes: readonly Scene[], mode: 'add' | 'replace'): void {
    this.save([...(mode === 'add' ? this.scenes : []), ...scenes]);
    if (mode === 'replace') this.progress.startOver();
  }

  /** What a step had already is let through, so that a lost file keeps nobody from editing it. */
  private checked(step: Step): Step {
    const was = findStep(this.scenes, step.id)?.step;
    if (was && dequal(was, step)) return was;
    const had = new Map(was && mediaInStep(was));
    const ready = prepared(step, this.campaign.table);
    for (const [id, kind] of mediaInStep(ready)) if (!had.has(id)) mustBe(kind, this.store.media.kindOf(id));
    return ready;
  }

  private save(scenes: Scene[]): void {
    mustFit(scenes);
    mustHaveRoom(this.store, this.campaign.record, { scenes });
    this.records.change(this.scenes, scenes);
    this.scenes = scenes;
    this.progress.sheetChanged(scenes);
  }
}
