import type { StepWords } from './run-sheet.ts';

/** The crew's share of the run sheet: the public steps of the present scene and of the next, with no title or notes. */
export interface CrewSheet {
  scenes: { number: number; steps: (StepWords & { id: string; played: boolean })[] }[];
  /** The step that Next would play, if the crew may play it. */
  next: string | null;
}
