import type { Plate } from '../../../../engine/screen/view.ts';
import { putSeat } from '../../connection/api.ts';
import { gmStatus, view } from '../../connection/table.ts';
import { DialogButton } from '../../controls/dialog.tsx';
import { RequestButton } from '../../controls/request-button.tsx';

export const hasSeat = ({ id }: Plate): boolean => gmStatus.value?.seats.some((seat) => seat.character === id) ?? false;

/** Lists the characters who are still in the game but have no seat. */
const unplayed = (): Plate[] =>
  view.value?.characters.filter((plate) => plate.condition !== 'gone' && !hasSeat(plate)) ?? [];

/** Gives the seat of that name another character. */
export function PlayAsButton({ name }: { name: string }) {
  const free = unplayed();
  if (!free.length) return null;
  return (
    <DialogButton label="Play as…" name={`Play as: ${name}’s seat`} title={`A character for ${name}’s seat`}>
      {(close) => (
        <div class="row">
          {free.map(({ name: character }) => (
            <RequestButton key={character} onPress={() => putSeat(name, { character }).then(close)}>
              {character}
            </RequestButton>
          ))}
        </div>
      )}
    </DialogButton>
  );
}
