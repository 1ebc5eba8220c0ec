import { useEffect, useState } from 'preact/hooks';
import type { Plate } from '../../../../engine/screen/view.ts';
import { listed } from '../../../../engine/text.ts';
import { Section } from '../../controls/section.tsx';
import { Switch } from '../../controls/switch.tsx';
import { CameraButtons } from '../cameras/camera-buttons.tsx';
import { withoutCamera } from '../cameras/seats.ts';
import { BackdropButtons } from '../canvas/backdrop.tsx';
import { Canvas } from '../canvas/canvas.tsx';
import { previewReport } from '../canvas/preview-report.ts';
import { warningsOf } from '../canvas/warnings.ts';
import { earlier, openLayout, undo } from '../layouts/editing.ts';
import { LayoutButtons } from '../layouts/layout-buttons.tsx';
import { throwTestRoll } from './test-roll.ts';

function undoByKeys(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest('input[type=text], textarea, dialog');
  if (event.key !== 'z' || event.shiftKey || !(event.ctrlKey || event.metaKey) || isTyping) return;
  event.preventDefault();
  void undo();
}

function Advice({ characters }: { characters: Plate[] }) {
  const { cameras } = openLayout.value;
  const unseated = withoutCamera(characters, cameras);
  return (
    <>
      <div role="status">
        {warningsOf(openLayout.value, previewReport.value).map(({ part, text }) => (
          <p key={part} class="banner edge-bad">
            {text}
          </p>
        ))}
      </div>
      {unseated.length > 0 && <p>No camera yet for {listed(unseated)}. Pick who sits in each, at its top.</p>}
      <p class="muted">
        {cameras.length === 0
          ? 'Say where your cameras are, and each player’s nameplate and dice go into their own. Until then, they share a lower third.'
          : 'Drag a box or its edges, with Ctrl for no snapping. Or use the arrow keys, with Shift to resize. Dashed faces are kept clear.'}
      </p>
    </>
  );
}

export function Editor({ characters }: { characters: Plate[] }) {
  const [sample, setSample] = useState(true);
  const [handout, setHandout] = useState(false);
  useEffect(() => {
    addEventListener('keydown', undoByKeys);
    return () => removeEventListener('keydown', undoByKeys);
  }, []);
  const tools = (
    <>
      <Switch label="Sample parts" on={sample} onChange={setSample} />
      <Switch label="Sample handout" on={handout} onChange={setHandout} />
      <button type="button" onClick={throwTestRoll}>
        Test roll
      </button>
    </>
  );
  return (
    <Section title="Cameras and layout" tools={tools} class="layout-editor">
      <LayoutButtons />
      <div class="row">
        <CameraButtons />
        <button type="button" title="The last change to a layout" disabled={earlier.value.length === 0} onClick={undo}>
          Undo
        </button>
        <span class="grow" />
        <BackdropButtons />
      </div>
      <Canvas sample={sample} handout={handout} />
      <Advice characters={characters} />
    </Section>
  );
}
