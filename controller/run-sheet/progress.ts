import type { RunSheetStatus } from '../../wire/gm-status.ts';
import type { Scene, Step } from '../../wire/run-sheet.ts';
import type { Campaign } from '../campaigns/campaign.ts';
import { catchAndLog } from '../problem.ts';
import type { StoredEntry } from '../store/records/entry.ts';
import type { SheetProgress } from '../store/records/scenes.ts';

const NOT_BEGUN: SheetProgress = { scene: null, since: 0, played: [], skipped: [] };

type Place = Pick<RunSheetStatus, 'scene' | 'next' | 'nextScene'>;
type Mark = 'played' | 'skipped';

const isLocation = (step: Step): boolean => step.kind === 'move' && step.move.name === 'location';

/** Where the episode stands. A move has been played while its entry stands, so that undo needs nothing from us. */
export class Progress {
  /** Goes up with every change. */
  changes = 0;
  place: Place = { scene: null, next: null, nextScene: null };
  private saved: SheetProgress;
  /** The step of each entry that stands, by `seq`, and the last entry that has been looked at. */
  private readonly entries = new Map<number, string>();
  private seq: number;
  private done: Record<Mark, Set<string>> = { played: new Set(), skipped: new Set() };

  constructor(
    private readonly campaign: Campaign,
    private scenes: readonly Scene[],
  ) {
    this.saved = campaign.record.show?.runSheet ?? NOT_BEGUN;
    this.seq = campaign.seq;
    for (const [seq, step] of this.standingAfter(0)) this.entries.set(seq, step);
    this.recount();
  }

  is(mark: Mark, step: string): boolean {
    return this.done[mark].has(step);
  }

  isDone(step: string): boolean {
    return this.is('played', step) || this.is('skipped', step);
  }

  /** Takes in the entries since it was last called. One that has nothing to do with a step costs one read. */
  catchUp(): void {
    const { log, seq } = this.campaign;
    if (this.seq === seq) return;
    const entries = log.range(this.seq + 1, seq);
    this.seq = seq;
    // The entry is stored already, so a full disk must not keep the screens from being told of it.
    for (const entry of entries) catchAndLog(() => this.follow(entry));
  }

  /** If the present scene has been deleted, the one that takes its place is the present one. */
  sheetChanged(scenes: readonly Scene[]): void {
    const at = this.placeOf(this.saved.scene);
    this.scenes = scenes;
    if (at >= 0 && this.placeOf(this.saved.scene) < 0) this.save({ scene: (scenes[at] ?? scenes.at(-1))?.id ?? null });
    else this.recount();
  }

  goTo(scene: string): void {
    this.save({ scene });
  }

  /** For a step that makes no entry, or one that is passed over. */
  mark(mark: Mark, step: string): void {
    const scene = step === this.place.next ? this.place.nextScene : this.saved.scene;
    const others = this.marksWithout(step);
    this.save({ ...others, [mark]: [...others[mark], step], scene });
  }

  unmark(step: string): void {
    this.save({ ...this.marksWithout(step), scene: this.backTo(step) });
  }

  startOver(): void {
    this.save({ ...NOT_BEGUN, since: this.campaign.seq });
    this.entries.clear();
    this.recount();
  }

  private follow(entry: StoredEntry): void {
    const taken = entry.undoes ?? entry.redoes;
    const about = taken === undefined ? entry : this.campaign.log.at(taken);
    const seq = about?.amendment?.seq ?? about?.seq;
    if (seq === undefined || !(about?.step || about?.amendment)) return;
    const [was, is] = [this.entries.get(seq), this.standingAfter(seq - 1).get(seq)];
    if (is && !was) {
      this.entries.set(seq, is);
      this.played(is);
    } else if (was && !is) {
      this.entries.delete(seq);
      this.recount();
      if (!this.isDone(was)) this.moveTo(this.backTo(was));
    }
  }

  /** A step that is played out of order leaves the present scene as it is, unless it takes the party elsewhere. */
  private played(id: string): void {
    const scene = this.sceneOf(id);
    const leads = id === this.place.next || scene?.steps.some((step) => step.id === id && isLocation(step));
    this.recount();
    if (this.saved.skipped.includes(id)) this.save(this.marksWithout(id));
    if (scene && leads) this.moveTo(scene.id);
  }

  /** The scene in which Next finds a step that is to be played again. */
  private backTo(step: string): string | null {
    const scene = this.sceneOf(step);
    return scene && this.placeOf(scene.id) < this.placeOf(this.place.scene) ? scene.id : this.saved.scene;
  }

  private moveTo(scene: string | null): void {
    if (scene !== this.saved.scene) this.save({ scene });
  }

  /** The marks without this step's, and without those of steps that have been deleted. */
  private marksWithout(step: string): Pick<SheetProgress, Mark> {
    const others = new Set(this.scenes.flatMap(({ steps }) => steps.map(({ id }) => id)));
    others.delete(step);
    const { played, skipped } = this.saved;
    return { played: played.filter((id) => others.has(id)), skipped: skipped.filter((id) => others.has(id)) };
  }

  private standingAfter(seq: number): Map<number, string> {
    const found = this.campaign.log.withMoment('step', Math.max(seq, this.saved.since));
    return new Map(found.flatMap((entry) => (entry.step ? [[entry.seq, entry.step]] : [])));
  }

  private placeOf(scene: string | null): number {
    return this.scenes.findIndex(({ id }) => id === scene);
  }

  private sceneOf(step: string): Scene | undefined {
    return this.scenes.find(({ steps }) => steps.some(({ id }) => id === step));
  }

  private save(change: Partial<SheetProgress>): void {
    const runSheet = { ...this.saved, ...change };
    this.campaign.editShow({ runSheet });
    this.saved = runSheet;
    this.recount();
  }

  /** Next passes over a scene whose steps are all done, but stops at one that has none, for its notes. */
  private recount(): void {
    const { played, skipped, scene } = this.saved;
    this.done = { played: new Set([...played, ...this.entries.values()]), skipped: new Set(skipped) };
    const [present, ...later] = this.scenes.slice(Math.max(0, this.placeOf(scene)));
    const nextIn = (each?: Scene): Step | undefined => each?.steps.find(({ id }) => !this.isDone(id));
    const nextScene = nextIn(present) ? present : later.find((each) => each.steps.length === 0 || nextIn(each));
    this.place = { scene: present?.id ?? null, next: nextIn(nextScene)?.id ?? null, nextScene: nextScene?.id ?? null };
    this.changes++;
  }
}
