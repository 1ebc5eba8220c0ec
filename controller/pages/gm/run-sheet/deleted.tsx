import type { SceneView, StepAction, StepView } from '../../../../wire/run-sheet.ts';
import { RequestButton } from '../../controls/request-button.tsx';
import { useUnsaved } from '../lists/use-unsaved.ts';
import { deleteScene, deleteStep, idAfter, putScene, putStep, type Refusal, wasMade } from './edits.ts';
import { openScene } from './opened.ts';
import { scenesNow } from './sheet.ts';

const MOST_KEPT = 20;

/** A scene, or with `step` one of its steps, and what it came before. */
interface Deleted {
  scene: SceneView;
  step?: StepView;
  before: string | null;
}

const useDeleted = () => useUnsaved<Deleted[]>('run sheet deleted');

export function actionOf(step: StepView): StepAction {
  if (step.kind === 'move') return { kind: 'move', move: step.move, art: step.art, reveal: step.reveal };
  return step.kind === 'sound'
    ? { kind: 'sound', sound: step.sound, name: step.name }
    : { kind: step.kind, scene: step.scene };
}

/** Gives a function that deletes a scene or a step, and keeps it so that it can be put back. */
export function useDelete(): (scene: SceneView, step?: StepView) => Promise<void> {
  const [deleted, keep] = useDeleted();
  return async (scene, step) => {
    const gone = step
      ? { scene: { ...scene, notes: '', steps: [] }, step, before: idAfter(scene.steps, step.id) }
      : { scene, before: idAfter(scenesNow(), scene.id) };
    keep([...(deleted ?? []), gone].slice(-MOST_KEPT));
    const neighbour = gone.before ?? scenesNow().at(-2)?.id;
    if (!(await wasMade(step ? deleteStep(step.id) : deleteScene(scene.id)))) keep(deleted);
    else if (!step && neighbour) openScene(neighbour);
  };
}

function putBack({ scene: { id, title, notes, steps }, step, before }: Deleted): Promise<Refusal> {
  const place = (list: { id: string }[]) => (list.some((each) => each.id === before) ? before : null);
  if (!step) return putScene(id, { title, notes, steps, before: place(scenesNow()) });
  const home = scenesNow().find((each) => each.id === id);
  if (!home) return putScene(id, { title, steps: [step] });
  return putStep(step.id, { action: actionOf(step), scene: id, before: place(home.steps) });
}

/** Takes back the deletions, the latest first. */
export function PutBackButton() {
  const [deleted, keep] = useDeleted();
  const last = deleted?.at(-1);
  if (!deleted || !last) return null;
  const press = async (): Promise<void> => {
    if (!(await wasMade(putBack(last)))) return;
    keep(deleted.slice(0, -1));
    openScene(last.scene.id, last.step?.id);
  };
  return (
    <RequestButton class="put-back" onPress={press}>
      <span class="clipped">Put back “{(last.step ?? last.scene).title}”</span>
    </RequestButton>
  );
}
