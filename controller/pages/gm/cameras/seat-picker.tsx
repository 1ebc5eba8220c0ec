import { GM_SEAT, withSeat } from '../../../../wire/cameras.ts';
import { view } from '../../connection/table.ts';
import { edit, openLayout } from '../layouts/editing.ts';

export function SeatPicker({ at }: { at: number }) {
  const { cameras } = openLayout.value;
  return (
    <select
      aria-label={`Who sits in camera ${at + 1}`}
      value={cameras[at]?.seat ?? ''}
      onChange={(event) => edit({ cameras: withSeat(cameras, at, event.currentTarget.value || null) })}
    >
      {view.value?.characters.map(({ id, name }) => (
        <option key={id} value={name}>
          {name}
        </option>
      ))}
      <option value={GM_SEAT}>The GM</option>
      <option value="">Nobody</option>
    </select>
  );
}
