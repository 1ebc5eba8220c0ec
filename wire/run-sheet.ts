import type { Move } from '../engine/screen/move.ts';

export const RUN_SHEET_LIMITS = { scenes: 200, steps: 2000, stepsInScene: 200, title: 100, notes: 20_000 } as const;

/** What a step does. A move names characters and foes by name, so that a sheet can go to another table. */
export type StepAction =
  /** `art` is a media id, for the foes that the move adds. With `reveal`, they come on stream at once. */
  | { kind: 'move'; move: Move; art?: string; reveal?: boolean }
  /** `sound` is a media id. */
  | { kind: 'sound'; sound: string; name: string }
  | { kind: 'obs-scene'; scene: string };

/** Whoever makes a step or a scene gives it its id, of up to 40 letters, digits and hyphens. */
export type Step = StepAction & { id: string };

export interface Scene {
  id: string;
  title: string;
  /** Markdown, for the GM alone. */
  notes: string;
  steps: Step[];
}

export type StepView = Step & {
  /** "Handout", "Foes". */
  kicker: string;
  /** "A letter from Edith, for Wren". */
  title: string;
  /** All that it does is shown on stream, so the crew may see it and play it. */
  public: boolean;
  played: boolean;
};

export interface SceneView extends Omit<Scene, 'steps'> {
  steps: StepView[];
}

/** Where the episode stands, in the GM's status. It holds only ids, so it gives nothing away. */
export interface RunSheetStatus {
  /** It changes whenever `GET /api/run-sheet` would give other scenes, or other steps as played. */
  version: string;
  scenes: number;
  /** The present scene, and the step that Next would play. */
  scene: string | null;
  next: string | null;
}
