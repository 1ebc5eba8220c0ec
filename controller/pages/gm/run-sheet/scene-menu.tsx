import type { SceneView } from '../../../../wire/run-sheet.ts';
import { DialogButton } from '../../controls/dialog.tsx';

interface Props {
  label: string;
  class?: string;
  scenes: SceneView[];
  /** The scene that cannot be picked. */
  except?: string;
  onPick: (scene: string) => unknown;
}

/** A button that asks for a scene. A `<select>` would act at each press of an arrow key. */
export function SceneMenu({ label, class: look, scenes, except, onPick }: Props) {
  return (
    <DialogButton label={label} class={look} title={label.replace('…', '')}>
      {(close) => (
        <ol>
          {scenes.map(({ id, title, steps }, at) => (
            <li key={id} class="sheet-row">
              <button
                type="button"
                class="quiet row-words"
                disabled={id === except}
                onClick={() => {
                  close();
                  onPick(id);
                }}
              >
                <span class="muted">{at + 1}</span>
                <span class="clipped grow">{title}</span>
                <small class="muted">
                  {steps.filter(({ played }) => played).length} of {steps.length} played
                </small>
              </button>
            </li>
          ))}
        </ol>
      )}
    </DialogButton>
  );
}
