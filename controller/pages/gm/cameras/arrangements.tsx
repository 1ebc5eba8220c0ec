import { useState } from 'preact/hooks';
import { ARRANGEMENTS, type Arrangement, camerasOf } from '../../../../wire/arrangements.ts';
import { type Camera, GM_SEAT } from '../../../../wire/cameras.ts';
import { view } from '../../connection/table.ts';
import { Pill } from '../../controls/pill.tsx';
import { Switch } from '../../controls/switch.tsx';
import { canvasFor } from '../canvas/canvas-size.ts';
import { edit, openLayout } from '../layouts/editing.ts';
import { CameraPicture } from './camera-picture.tsx';
import { placesFor } from './map-places.ts';
import { inOrder } from './seats.ts';

const COUNTS = [1, 2, 3, 4, 5, 6];

const NAMES: Record<Arrangement, string> = {
  grid: 'Side by side',
  beside: 'Beside a map or a game',
  table: 'One shot of the table',
  vertical: 'Vertical',
};

export function Arrangements({ onDone }: { onDone: () => void }) {
  const now = openLayout.value.cameras;
  const party = inOrder(view.value?.characters ?? [], now);
  const [withGm, setWithGm] = useState(
    party.length < COUNTS.length && (now.length < 2 || now.some(({ seat }) => seat === GM_SEAT)),
  );
  const [picked, pick] = useState<number>();
  const seats = withGm ? [GM_SEAT, ...party] : party;
  const count = picked ?? Math.min(party.length > 0 ? seats.length : 4, COUNTS.length);

  function apply(cameras: Camera[], upright?: boolean, hasMap = false): void {
    void edit({ cameras, upright, layout: placesFor(openLayout.value.layout, hasMap) });
    onDone();
  }

  function choice(arrangement: Arrangement) {
    const upright = arrangement === 'vertical';
    const cameras = camerasOf(arrangement, count).map((rect, at) => ({
      ...rect,
      seat: arrangement === 'table' ? null : (seats[at] ?? null),
    }));
    return (
      <button key={arrangement} type="button" onClick={() => apply(cameras, upright, arrangement === 'beside')}>
        <CameraPicture cameras={cameras} canvas={canvasFor({ upright })} />
        {NAMES[arrangement]}
      </button>
    );
  }

  return (
    <>
      <div class="row">
        <fieldset class="row grow" aria-label="How many cameras">
          How many cameras?
          {COUNTS.map((each) => (
            <Pill key={each} on={each === count} onClick={() => pick(each)}>
              {each}
            </Pill>
          ))}
        </fieldset>
        <Switch label="One is the GM’s" on={withGm} onChange={setWithGm} />
      </div>
      <div class="arrangements">{ARRANGEMENTS.map(choice)}</div>
      <div class="row">
        <p class="muted grow">Pick the nearest to your scene, and then drag the cameras to fit. OBS is not changed.</p>
        <button type="button" onClick={() => apply([], openLayout.value.upright)}>
          No cameras
        </button>
      </div>
    </>
  );
}
