import { gmStatus } from '../../connection/table.ts';
import { Problem, useAttempt } from '../../controls/attempt.tsx';
import { Form } from '../../controls/form.tsx';
import { Pill } from '../../controls/pill.tsx';
import { useUnsaved } from '../lists/use-unsaved.ts';
import { useObsChoices } from '../obs-panel/use-obs-choices.ts';
import { type StepSaving, saveOrThrow } from './saving.ts';

export function ObsSceneForm({ saving, scene: saved }: { saving: StepSaving; scene: string }) {
  const [changed, keep] = useUnsaved<string>(saving.name);
  const [attempt, problem] = useAttempt();
  const inObs = useObsChoices(gmStatus.value?.obs ?? null)?.scenes;
  const scene = changed ?? saved;
  async function save(): Promise<void> {
    if (!scene.trim()) throw new Error('Name a scene first.');
    await saveOrThrow(saving, { kind: 'obs-scene', scene });
    keep(null);
  }
  return (
    <Form class="stack" onSubmit={() => attempt(save)}>
      {inObs && (
        <fieldset class="row" aria-label="The scenes in OBS">
          {inObs.map((each) => (
            <Pill key={each} on={each === scene} onClick={() => keep(each)}>
              {each}
            </Pill>
          ))}
        </fieldset>
      )}
      <label class="labelled">
        The scene’s name in OBS
        <input
          type="text"
          name="scene"
          autocomplete="off"
          value={scene}
          onInput={({ currentTarget }) => keep(currentTarget.value)}
        />
      </label>
      {!inObs && <p class="muted">Once OBS is connected, on the Stream tab, its scenes are listed here.</p>}
      <Problem text={problem} />
      <button type="submit" class="primary">
        {saving.verb}
      </button>
    </Form>
  );
}
