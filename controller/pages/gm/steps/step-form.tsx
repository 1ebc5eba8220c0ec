import { useMemo } from 'preact/hooks';
import type { StepAction, StepView } from '../../../../wire/run-sheet.ts';
import type { StepForms } from '../../../../wire/step-forms.ts';
import { newId } from '../../offers/send.ts';
import { putStep } from '../run-sheet/edits.ts';
import { openScene } from '../run-sheet/opened.ts';
import { MoveForm } from './move-form.tsx';
import { ObsSceneForm } from './obs-scene-form.tsx';
import type { StepSaving } from './saving.ts';
import { SoundForm } from './sound-form.tsx';

export const STEP_KINDS = {
  location: 'Location',
  handout: 'Handout',
  foes: 'Foes',
  roll: 'Roll',
  clock: 'Clock',
  sound: 'Sound',
  'obs-scene': 'OBS scene',
  other: 'Other',
} as const;

type StepKind = keyof typeof STEP_KINDS;

export const kindsIn = ({ offers }: StepForms): StepKind[] =>
  (Object.keys(STEP_KINDS) as StepKind[]).filter(
    (kind) => kind === 'sound' || kind === 'obs-scene' || offers[kind].length > 0,
  );

interface Props {
  forms: StepForms;
  scene: string;
  /** The step to edit, or else the kind of the new one. */
  step?: StepView;
  kind?: StepKind;
  onDone: () => void;
}

export function StepForm({ forms, scene, step, kind, onDone }: Props) {
  // A save that is tried again must not make a second step.
  const id = useMemo(() => step?.id ?? newId(), []);
  const saving: StepSaving = {
    name: step ? `step ${id}` : `new step ${kind} ${scene}`,
    verb: step ? 'Save the step' : 'Add the step',
    onDone,
    async save(action: StepAction) {
      const refusal = await putStep(id, step ? { action } : { action, scene });
      if (!refusal) openScene(scene, id);
      return refusal;
    },
  };
  if (step?.kind === 'sound') return <SoundForm saving={saving} step={step} />;
  if (step?.kind === 'obs-scene') return <ObsSceneForm saving={saving} scene={step.scene} />;
  if (kind === 'sound') return <SoundForm saving={saving} />;
  if (kind === 'obs-scene') return <ObsSceneForm saving={saving} scene="" />;
  return <MoveForm saving={saving} forms={forms} step={step} kind={kind} />;
}
