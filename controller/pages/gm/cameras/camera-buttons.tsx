import { LAYOUT_LIMITS } from '../../../../wire/show.ts';
import { view } from '../../connection/table.ts';
import { DialogButton } from '../../controls/dialog.tsx';
import { edit, openLayout } from '../layouts/editing.ts';
import { Arrangements } from './arrangements.tsx';
import { FromObs } from './from-obs.tsx';
import { inOrder } from './seats.ts';
import './cameras.css';

/** Each new camera stands a little further on, so that it does not hide the last. */
function addCamera(): void {
  const { cameras } = openLayout.value;
  const waiting = inOrder(view.value?.characters ?? [], []).find((name) => cameras.every(({ seat }) => seat !== name));
  const corner = 0.2 + 0.03 * cameras.length;
  void edit({ cameras: [...cameras, { x: corner, y: corner, width: 0.3, height: 0.3, seat: waiting ?? null }] });
}

export function CameraButtons() {
  const { length } = openLayout.value.cameras;
  return (
    <>
      <DialogButton label="Arrange cameras" title="Arrange cameras" class={length ? undefined : 'primary'} wide>
        {(close) => <Arrangements onDone={close} />}
      </DialogButton>
      <DialogButton label="Read from OBS" title="Cameras in OBS">
        {(close) => <FromObs onDone={close} />}
      </DialogButton>
      <button type="button" disabled={length >= LAYOUT_LIMITS.cameras} onClick={addCamera}>
        + Camera
      </button>
    </>
  );
}
