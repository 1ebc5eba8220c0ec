import type { Plate } from '../../../engine/screen/view.ts';
import { view } from '../connection/table.ts';
import { useAddress } from '../media/use-media.ts';

/** A character, a foe or the GM. */
export type Subject = Pick<Plate, 'id' | 'name' | 'condition' | 'wounded'>;

export const GM: Subject = { id: 'gm', name: 'The GM' };

export const isFoe = ({ id }: Subject): boolean => view.value?.foes.some((foe) => foe.id === id) === true;

/** Each state has a mark of its own shape, drawn in a box of 40 by 50. */
const STATES = {
  wounded: { word: 'wounded', mark: 'M26 26 16 41M31 28 21 43M35 32 28 43' },
  down: { word: 'unconscious', mark: 'M2 36h11l2.5-3.5 3 8 3.5-15 3 12 1.5-1.5H38' },
  gone: { word: 'out of play', mark: 'M24 0 18 13l7 9-9 12 5 7-3 9M25 22l15 5M18 13 6 10M16 34 0 39' },
};

const hueOf = (name: string): number =>
  [...name].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360, 0);

/** A foe's is a pair of eyes in the dark. Anyone else's is a bust against a halo. */
function Emblem({ foe }: { foe: boolean }) {
  return foe ? (
    <>
      <path
        class="bust"
        d="M2 50q1-13 10-17Q8 24 11 17 6 12 8 5q2 6 7 7 5-3 10 0 5-1 7-7 2 7-3 12 3 7-1 16 9 4 10 17z"
      />
      <path class="eyes" d="M13 21q4 0 5.5 3.5Q13.5 25 13 21m14 0q-4 0-5.5 3.5Q26.5 25 27 21" />
    </>
  ) : (
    <>
      <circle class="halo" cx="20" cy="22" r="13" />
      <path
        class="bust"
        d="M4 50q0-11 10-14 3-1 3-5c-3-2-4.5-5-4.5-9a7.5 8.5 0 0 1 15 0c0 4-1.5 7-4.5 9q0 4 3 5 10 3 10 14z"
      />
    </>
  );
}

/** Their picture or an emblem, with the mark of their state. `--portrait` is its width. */
export function Portrait({ of: subject }: { of: Subject }) {
  const picture = useAddress(view.value?.cast[subject.id]?.portrait);
  const foe = isFoe(subject);
  const state = subject.condition ?? (subject.wounded ? 'wounded' : undefined);
  return (
    <span
      class={`portrait ${state ?? ''}`}
      style={{ '--hue': foe ? 356 : hueOf(subject.name) }}
      role="img"
      aria-label={`${picture ? 'Portrait' : 'Emblem'} of ${subject.name}${state ? `, ${STATES[state].word}` : ''}`}
    >
      {picture ? (
        <img class="likeness" src={picture} alt="" draggable={false} />
      ) : (
        <svg class="likeness" viewBox="0 0 40 50" aria-hidden="true">
          <Emblem foe={foe} />
        </svg>
      )}
      {state && (
        <svg class="state-mark" viewBox="0 0 40 50" aria-hidden="true">
          <path d={STATES[state].mark} />
          <path d={STATES[state].mark} />
        </svg>
      )}
    </span>
  );
}
