import { useId, useState } from 'preact/hooks';
import { capitalised } from '../../../../engine/text.ts';
import { faceZoneOf, type Rect, WHOLE_CANVAS } from '../../../../wire/cameras.ts';
import { PARTS, type Part } from '../../../../wire/show.ts';
import { SeatPicker } from '../cameras/seat-picker.tsx';
import { cameraName } from '../cameras/seats.ts';
import { edit, editPart, openLayout, openName } from '../layouts/editing.ts';
import { OverlayFrame } from '../show/overlay-preview.tsx';
import { PART_NAMES } from '../show/part-names.ts';
import { backdrops } from './backdrop.tsx';
import { Box, styleOf } from './box.tsx';
import { canvasFor } from './canvas-size.ts';
import { inBox } from './part-size.ts';
import { previewReport, watchPreview } from './preview-report.ts';
import { warningsOf } from './warnings.ts';
import './canvas.css';

/** The open layout over the real overlay, with a box for each camera and each part. */
export function Canvas({ sample, handout }: { sample: boolean; handout: boolean }) {
  const help = useId();
  const [said, say] = useState('');
  const { cameras, layout } = openLayout.value;
  const { width, height } = canvasFor(openLayout.value);
  const backdrop = backdrops.value.get(openName.value);
  const warnings = warningsOf(openLayout.value, previewReport.value);
  const parts = PARTS.flatMap((part) => {
    const shown = previewReport.value.parts[part];
    // A handout's box keeps no room while it is empty, so it would lie over the boxes of other parts.
    const rect = part === 'handout' && !shown ? undefined : (layout[part].box ?? shown);
    return rect && layout[part].place !== 'off' ? { part, rect } : [];
  });
  const allBut = (own: Rect): Rect[] =>
    [...cameras, ...cameras.map(faceZoneOf), ...parts.map(({ rect }) => rect)].filter((each) => each !== own);

  function sayWhere(name: string, rect: Rect): void {
    const [left, top] = [Math.round(rect.x * width), Math.round(rect.y * height)];
    const size = `${Math.round(rect.width * width)} by ${Math.round(rect.height * height)} pixels`;
    say(`${capitalised(name)}: ${size}, ${left} from the left and ${top} from the top.`);
  }

  const cameraBoxes = cameras.map((camera, at) => {
    const name = cameraName(camera, at);
    function move(rect: Rect): void {
      sayWhere(name, rect);
      void edit({ cameras: cameras.map((each) => (each === camera ? { ...each, ...rect } : each)) });
    }
    function remove(): void {
      say(`Removed ${name}.`);
      void edit({ cameras: cameras.filter((each) => each !== camera) });
    }
    // A camera lines up with other cameras. The parts make way for it by themselves.
    const others = cameras.filter((each) => each !== camera);
    return (
      <Box
        key={at}
        class="camera-box"
        name={capitalised(name)}
        rect={camera}
        {...{ others, help }}
        onMove={move}
        onDelete={remove}
      >
        <span class="face-zone" style={styleOf(faceZoneOf(WHOLE_CANVAS))} />
        <SeatPicker at={at} />
        <button type="button" class="remove-camera" aria-label={`Remove ${name}`} onClick={remove}>
          ✕
        </button>
      </Box>
    );
  });

  function partBox({ part, rect }: { part: Part; rect: Rect }) {
    const name = PART_NAMES[part];
    function move(box: Rect): void {
      sayWhere(name, box);
      void editPart(part, inBox(layout[part], rect, box));
    }
    function putBack(): void {
      say(`${name} is placed automatically.`);
      void editPart(part, { box: null });
    }
    const isWarned = warnings.some((warning) => warning.part === part);
    const look = `part-box ${part}-box ${layout[part].box ? 'dragged' : ''} ${isWarned ? 'warned' : ''}`;
    return (
      <Box key={part} class={look} {...{ name, rect, help }} others={allBut(rect)} onMove={move} onDelete={putBack}>
        <span class="part-name">{isWarned ? `⚠ ${name}` : name}</span>
      </Box>
    );
  }

  const query = `&layout=${encodeURIComponent(openName.value)}${sample ? '&sample' : ''}${handout ? '&handout' : ''}`;
  return (
    <>
      <div class="layout-canvas" style={{ '--shape': width / height }}>
        {backdrop ? (
          <img src={backdrop} alt="Your scene, behind the overlay" />
        ) : (
          cameras.map((camera, at) => <div key={at} class="stand-in" style={styleOf(camera)} />)
        )}
        <OverlayFrame query={query} onLoad={watchPreview} />
        {cameraBoxes}
        {parts.map(partBox)}
      </div>
      <p id={help} class="unseen">
        Arrow keys move it. With Shift, they resize it. Delete removes a camera, or puts a part back.
      </p>
      <p class="unseen" role="status">
        {said}
      </p>
    </>
  );
}
