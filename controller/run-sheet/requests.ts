import { z } from 'zod';
import { requestId } from '../body.ts';
import { checked } from '../problem.ts';
import { sceneNotes, sceneTitle, sheetId, stepAction, stepsOf, storedStep } from '../store/records/scenes.ts';

/** The id of a scene or a step that is about to be made. */
export const checkedId = (given: string): string => checked(sheetId, given);

const before = sheetId.nullish();

export const sceneChange = z.object({
  title: sceneTitle.optional(),
  notes: sceneNotes.optional(),
  steps: stepsOf(storedStep).optional(),
  before,
});

export const stepChange = z.strictObject({ action: stepAction.optional(), scene: sheetId.optional(), before });
export const previewed = stepChange.extend({ action: stepAction });

export const press = z.strictObject({
  id: requestId,
  expect: sheetId.nullish(),
  askFirst: z.boolean().optional(),
});
