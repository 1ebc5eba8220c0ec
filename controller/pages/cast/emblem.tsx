import { emblemOf, monsterOf } from '../../../wire/emblems.ts';

const MIRROR = 'scale(-1 1)';

/** Both sides of a shape, from its right half. */
function Mirrored({ half, class: look }: { half?: string; class: string }) {
  return (
    <g class={look}>
      <path d={half} />
      <path d={half} transform={MIRROR} />
    </g>
  );
}

function Monster({ name }: { name: string }) {
  const { body, folds, eyes, teeth } = monsterOf(name);
  return (
    <svg class="likeness monster" viewBox="-37 -50 74 92" aria-hidden="true">
      <Mirrored class="silhouette" half={body} />
      <Mirrored class="folds" half={folds} />
      <Mirrored class="eyes" half={eyes} />
      <Mirrored class="eyes" half={teeth} />
    </svg>
  );
}

/** The emblem that the overlay draws for this name, on a plain ground. */
export function Emblem({ name, foe }: { name: string; foe: boolean }) {
  if (foe) return <Monster name={name} />;
  const { badge, hue } = emblemOf(name);
  const style = { '--hue': `#${hue.toString(16).padStart(6, '0')}` };
  return (
    <svg class="likeness" style={style} viewBox="-35 -48 70 87" aria-hidden="true">
      <Mirrored class="silhouette" half={badge.half} />
      <path class="silhouette" d={badge.whole} />
    </svg>
  );
}
