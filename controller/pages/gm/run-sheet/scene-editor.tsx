import { useEffect, useRef, useState } from 'preact/hooks';
import { RUN_SHEET_LIMITS, type SceneView } from '../../../../wire/run-sheet.ts';
import { Problem } from '../../controls/attempt.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { Section } from '../../controls/section.tsx';
import { useDelete } from './deleted.tsx';
import { moveSceneBy, putScene } from './edits.ts';
import { MoveButtons } from './grip.tsx';
import { Notes } from './notes.tsx';
import { StepList } from './step-list.tsx';
import { type Autosaved, useAutosave } from './use-autosave.ts';

export const NEW_SCENE = 'New scene';

function Trouble({ of: { refusal, conflict }, theirs }: { of: Autosaved; theirs: string }) {
  if (!conflict) return <Problem text={refusal ? `Not saved yet. ${refusal}` : ''} />;
  return (
    <div class="card stack edge-bad" role="alert">
      <b>This was changed on another page while you were typing. There it says:</b>
      <Notes text={theirs} />
      <div class="row">
        <button type="button" onClick={conflict.keepMine}>
          Keep mine
        </button>
        <button type="button" onClick={conflict.takeTheirs}>
          Take that one
        </button>
      </div>
    </div>
  );
}

function SceneNotes({ scene: { id, notes: saved } }: { scene: SceneView }) {
  const notes = useAutosave(`scene notes ${id}`, saved, (text) => putScene(id, { notes: text }));
  const [isEditing, setEditing] = useState(!saved || notes.input.value !== saved);
  const toggle = (
    <button type="button" class="quiet" onClick={() => setEditing(!isEditing)}>
      {isEditing ? 'Read' : 'Edit notes'}
    </button>
  );
  return (
    <Section title="Notes, for you alone" tools={toggle}>
      {isEditing ? (
        <textarea
          aria-label="Notes"
          rows={7}
          placeholder="Markdown: **bold**, - a list, > to read aloud"
          {...notes.input}
        />
      ) : (
        <div class="card">
          <Notes text={notes.input.value} />
        </div>
      )}
      <Trouble of={notes} theirs={saved} />
    </Section>
  );
}

export function SceneEditor({ scene }: { scene: SceneView }) {
  const { id } = scene;
  const title = useAutosave(`scene title ${id}`, scene.title, async (text) =>
    text.trim() ? putScene(id, { title: text }) : 'A scene needs a title.',
  );
  const remove = useDelete();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (title.input.value === NEW_SCENE) input.current?.select();
  }, []);
  return (
    <>
      <div class="row">
        <input
          ref={input}
          type="text"
          class="grow display scene-title"
          aria-label="The scene’s title"
          autocomplete="off"
          maxLength={RUN_SHEET_LIMITS.title}
          {...title.input}
        />
        <MoveButtons what="scene" onMove={(by) => moveSceneBy(id, by)} />
        <RequestButton onPress={() => remove(scene)}>Delete the scene</RequestButton>
        <Trouble of={title} theirs={scene.title} />
      </div>
      <StepList scene={scene} />
      <SceneNotes scene={scene} />
    </>
  );
}
