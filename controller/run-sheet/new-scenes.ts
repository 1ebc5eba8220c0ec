import { randomUUID } from 'node:crypto';
import type { Scene, StepAction } from '../../wire/run-sheet.ts';

/** A scene that has no ids yet, as in a file. */
export interface NewScene extends Pick<Scene, 'title' | 'notes'> {
  steps: StepAction[];
}

export const withIds = ({ title, notes, steps }: NewScene): Scene => ({
  id: randomUUID(),
  title,
  notes,
  steps: steps.map((step) => ({ id: randomUUID(), ...step })),
});
