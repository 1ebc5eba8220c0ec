import type { StepAction } from '../../../../wire/run-sheet.ts';
import type { Refusal } from '../run-sheet/edits.ts';

/** What the form of any step needs to save it. */
export interface StepSaving {
  /** Its draft is kept under this. */
  name: string;
  verb: string;
  save(action: StepAction): Promise<Refusal>;
  onDone(): void;
}

export async function saveOrThrow({ save, onDone }: StepSaving, action: StepAction): Promise<void> {
  const refusal = await save(action);
  if (refusal) throw new Error(refusal);
  onDone();
}
