import type { Move } from '../engine/screen/move.ts';
import type { Cue } from './cue.ts';
import type { RunSheetStatus } from './gm-status.ts';
import type { Entry, Failure, TableView } from './messages.ts';

/** `title`, `notes` and `move`, as JSON, are in characters. */
export const RUN_SHEET_LIMITS = {
  scenes: 200,
  steps: 2000,
  stepsInScene: 200,
  title: 100,
  notes: 20_000,
  move: 10_000,
} as const;

/** What a step does. A move names characters and foes by name, so that a sheet can go to another table. */
export type StepAction =
  /** `art` is a media id, for the foes that the move adds. With `reveal`, they come on stream at once. */
  | { kind: 'move'; move: Move; art?: string; reveal?: boolean }
  /** `sound` is a media id. */
  | { kind: 'sound'; sound: string; name: string }
  | { kind: 'obs-scene'; scene: string };

export type MoveStep = Extract<StepAction, { kind: 'move' }>;

/** Whoever makes a step or a scene gives it its id, of up to 40 letters, digits and hyphens. */
export type Step = StepAction & { id: string };

export interface Scene {
  id: string;
  title: string;
  /** Markdown, for the GM alone. */
  notes: string;
  steps: Step[];
}

export interface StepWords {
  /** "Handout", "Foes". */
  kicker: string;
  /** "A letter from Edith, for Wren". */
  title: string;
}

export type StepView = Step &
  StepWords & {
    /** All that it does is shown on stream, so the crew may see its words and play it. */
    public: boolean;
    played: boolean;
    skipped: boolean;
  };

export interface SceneView extends Omit<Scene, 'steps'> {
  steps: StepView[];
}

/** `GET /api/run-sheet`. Under Hide secrets it is `covered`, and has no scenes. */
export interface RunSheetView {
  status: RunSheetStatus;
  covered: boolean;
  /** This game has a sample episode. */
  hasSample: boolean;
  scenes: SceneView[];
}

/** What a press has done, in ids alone. `step` is null if it only went to a scene, and `seq` if it made no entry. */
export interface Pressed {
  scene: string;
  step: string | null;
  seq: number | null;
}

/** `POST /api/run-sheet/preview`. */
export interface StepPreview extends StepWords {
  public: boolean;
  /** Why it would be refused now. */
  refusal?: Failure['error'];
  /** What the GM's log would say, or what else would happen. */
  summary?: string;
  /** Which secret it could make public. */
  warning?: string;
  /** It needs a foe or the like that an earlier step adds, so it was tried after those. */
  afterEarlierSteps?: true;
  /** What the overlay would be sent for a move, and the view that it would have until then. */
  stream?: { before: TableView; entry: Entry; cue: Cue; view: TableView };
}

/** What came of loading a file or the sample. `leftOut` names each step that this game cannot play. */
export interface Loaded {
  scenes: number;
  steps: number;
  leftOut: string[];
}

/** The code of the refusal that the second press of a double press gets. A page need not show it. */
export const PRESSED_TWICE = 'pressed-twice';

/** The code of the refusal to load into a sheet that has scenes, without `?mode=add` or `?mode=replace`. */
export const SHEET_NOT_EMPTY = 'sheet-not-empty';
