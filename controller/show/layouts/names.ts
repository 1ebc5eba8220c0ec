import { plateCalled } from '../../../engine/screen/names.ts';
import type { Plate } from '../../../engine/screen/view.ts';
import { clean, didYouMean, hasWord, namesOf } from '../../../engine/text.ts';
import { type Camera, GM_SEAT, isSameSeat } from '../../../wire/cameras.ts';
import type { Show } from '../../../wire/show.ts';
import { Problem } from '../../problem.ts';

/** Spells the names in a layout as the table does. */
export interface Names {
  spelt(typed: string): string;
  seated(cameras: Camera[]): Camera[];
}

export function namesAt(show: Show, party: Plate[]): Names {
  // A layout may name someone who has left, and must still be accepted when a program sends it back.
  const stored = [show, ...Object.values(show.layouts)].flatMap(({ cameras, platesOff }) => [
    ...cameras.map(({ seat }) => seat),
    ...platesOff,
  ]);

  function spelt(typed: string): string {
    if (isSameSeat(typed, GM_SEAT)) return GM_SEAT;
    const whole = plateCalled(party, typed)?.name ?? stored.find((name) => isSameSeat(name, typed));
    if (whole) return whole;
    const meant = party.filter(({ name }) => hasWord(name, typed));
    if (meant.length > 1) throw new Problem(400, 'ambiguous', `${clean(typed)} could be ${namesOf(meant, 'or')}.`);
    if (meant[0]) return meant[0].name;
    const known = party.map(({ name }) => name);
    throw new Problem(400, 'unknown-character', `No one is called ${clean(typed)}.${didYouMean(typed, known)}`);
  }

  function seated(cameras: Camera[]): Camera[] {
    const seats = cameras.map(({ seat }) => (seat && clean(seat) ? spelt(seat) : null));
    const twice = seats.find((seat, at) => seat !== null && seats.indexOf(seat) < at);
    if (twice) {
      throw new Problem(400, 'seated-twice', `${twice === GM_SEAT ? 'The GM' : twice} can sit in only one camera.`);
    }
    return cameras.map((camera, at) => ({ ...camera, seat: seats[at] ?? null }));
  }

  return { spelt, seated };
}
