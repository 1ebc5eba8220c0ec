import { useEffect } from 'preact/hooks';
import type { SceneView } from '../../../../wire/run-sheet.ts';
import { gmStatus } from '../../connection/table.ts';
import { moveScene, moveSceneBy } from './edits.ts';
import { Grip } from './grip.tsx';
import { openScene } from './opened.ts';
import { useDragging } from './use-dragging.ts';

export function SceneList({ scenes, open }: { scenes: SceneView[]; open: SceneView }) {
  const list = useDragging(({ id, before }) => moveScene(id, before));
  const present = gmStatus.value?.runSheet.scene;
  useEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [open.id]);
  return (
    <ol ref={list} class="scene-list">
      {scenes.map(({ id, title, steps }, at) => (
        <li key={id} class="sheet-row scene-row" data-id={id}>
          <Grip of={title} onMove={(by) => moveSceneBy(id, by)} />
          <button type="button" class="quiet row-words" aria-current={id === open.id} onClick={() => openScene(id)}>
            <span class="muted">{at + 1}</span>
            <span class="clipped grow">{title}</span>
            {id === present && <small class="tone-good">Now</small>}
            <small class="muted">
              {steps.length}
              <span class="unseen"> steps</span>
            </small>
          </button>
        </li>
      ))}
    </ol>
  );
}
