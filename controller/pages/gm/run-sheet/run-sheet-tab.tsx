import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../../../../wire/messages.ts';
import type { RunSheetView, SceneView } from '../../../../wire/run-sheet.ts';
import { download } from '../../connection/api.ts';
import { Secret } from '../../connection/secrets.tsx';
import { DropZone } from '../../controls/drop-zone.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';
import { newId } from '../../offers/send.ts';
import { SOUND_ENDINGS, soundFrom } from '../steps/sound-form.tsx';
import { PutBackButton } from './deleted.tsx';
import { idAfter, putScene, putStep, wasMade } from './edits.ts';
import { useLoading } from './loading.tsx';
import { MarkdownDialog } from './markdown-dialog.tsx';
import { opened, openScene } from './opened.ts';
import { NEW_SCENE, SceneEditor } from './scene-editor.tsx';
import { SceneList } from './scene-list.tsx';
import { routes, useSheet } from './sheet.ts';
import { StartOverButton } from './start-over.tsx';
import { StepPreview } from './step-preview.tsx';
import './run-sheet.css';

const endsIn = ({ name }: File, endings: string[]): boolean => endings.some((end) => name.toLowerCase().endsWith(end));

function addSound(file: File, scene: string): Promise<boolean> {
  const added = soundFrom(file).then((sound) => putStep(newId(), { action: { kind: 'sound', ...sound }, scene }));
  return wasMade(added.catch((error: Error) => error.message));
}

function Scenes({ scenes, scene }: { scenes: SceneView[]; scene: SceneView }) {
  const step = scene.steps.find(({ id }) => id === opened.value.step);
  return (
    <div class="sheet-columns">
      <Section title="Scenes" class="column">
        <SceneList scenes={scenes} open={scene} />
      </Section>
      <div class="column">
        <SceneEditor key={scene.id} scene={scene} />
      </div>
      <Section title="Preview, not on stream" class="column">
        {step ? (
          <StepPreview scenes={scenes} scene={scene} step={step} />
        ) : (
          <p class="covered">Pick a step to see what it will do.</p>
        )}
      </Section>
    </div>
  );
}

function Sheet({ sheet: { scenes, status, hasSample }, name }: { sheet: RunSheetView; name: string }) {
  const [load, loadingDialog] = useLoading();
  const [markdown, setMarkdown] = useState<{ dropped?: File }>();
  const find = (id: string | null | undefined) => scenes.find((each) => each.id === id);
  const scene = find(opened.value.scene) ?? find(status.scene) ?? scenes[0];
  useEffect(() => {
    // Otherwise a press of Next elsewhere would take the scene from under whoever is editing it.
    if (scene && !opened.value.scene) openScene(scene.id);
  }, [scene?.id]);
  const hasBegun = scenes.some(({ steps }) => steps.some(({ played, skipped }) => played || skipped));

  async function addScene(): Promise<void> {
    const id = newId();
    const before = scene ? idAfter(scenes, scene.id) : null;
    if (await wasMade(putScene(id, { title: NEW_SCENE, before }))) openScene(id);
  }

  function take(file: File): unknown {
    if (scene && endsIn(file, SOUND_ENDINGS)) return addSound(file, scene.id);
    if (endsIn(file, ['.md', '.markdown', '.txt'])) return setMarkdown({ dropped: file });
    if (endsIn(file, ['.json', '.zip'])) return load(file);
    const taken = 'a run sheet (.json or .zip), notes (.md or .txt), or a sound for the open scene';
    return toast(`“${file.name}” was not used. This tab takes ${taken}. A picture goes in a step’s form.`, 'bad');
  }

  const save = () =>
    download(routes.file.$get(), ({ type }) => `${name} run sheet.${type.includes('zip') ? 'zip' : 'json'}`);
  return (
    <DropZone class="run-sheet" onFile={take}>
      <div class="row">
        <RequestButton class="primary" onPress={addScene}>
          + Scene
        </RequestButton>
        <button type="button" aria-haspopup="dialog" onClick={() => setMarkdown({})}>
          Scenes from notes
        </button>
        <FileButton label="Load a file" accept=".json,.zip" onFile={take} />
        {scene && <RequestButton onPress={save}>Save as a file</RequestButton>}
        {hasSample && <RequestButton onPress={() => load('sample')}>Load the sample episode</RequestButton>}
        {hasBegun && <StartOverButton />}
        <PutBackButton />
      </div>
      {scene ? (
        <Scenes scenes={scenes} scene={scene} />
      ) : (
        <p class="covered">
          A run sheet is your episode, prepared: scenes in order, each with private notes and steps such as a location,
          a handout or foes. On the Table tab, Next then plays one step after another. Add a scene to begin.
        </p>
      )}
      {markdown && <MarkdownDialog {...markdown} onClose={() => setMarkdown(undefined)} />}
      {loadingDialog}
    </DropZone>
  );
}

export function RunSheetTab({ table }: { table: TableView }) {
  const sheet = useSheet();
  return <Secret what="The run sheet">{sheet && <Sheet sheet={sheet} name={table.campaign.name} />}</Secret>;
}
