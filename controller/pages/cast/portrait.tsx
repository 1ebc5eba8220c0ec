import type { Plate } from '../../../engine/screen/view.ts';
import { view } from '../connection/table.ts';
import { useAddress } from '../media/use-media.ts';
import { Emblem } from './emblem.tsx';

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

/** On stream the GM goes by their own name, and so that picks their emblem. */
const nameOnStream = ({ id, name }: Subject): string =>
  id === GM.id ? (view.value?.cast[id]?.player ?? 'Game Master') : name;

/** Their picture or an emblem, with the mark of their state. `--portrait` is its width. */
export function Portrait({ of: subject }: { of: Subject }) {
  const picture = useAddress(view.value?.cast[subject.id]?.portrait);
  const state = subject.condition ?? (subject.wounded ? 'wounded' : undefined);
  return (
    <span
      class={`portrait ${state ?? ''}`}
      role="img"
      aria-label={`${picture ? 'Portrait' : 'Emblem'} of ${subject.name}${state ? `, ${STATES[state].word}` : ''}`}
    >
      {picture ? (
        <img class="likeness" src={picture} alt="" draggable={false} />
      ) : (
        <Emblem name={nameOnStream(subject)} foe={isFoe(subject)} />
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
