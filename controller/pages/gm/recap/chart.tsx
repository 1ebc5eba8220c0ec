import type { VNode } from 'preact';
import type { RecapCard } from '../../../../wire/recap.ts';

const COLOURS = ['#ece3d0', '#8cc4ee', '#eda3b4', '#5cc9bd', '#d9b464', '#a590f0'];
const DASHES = ['none', '8 4', '2 4', '10 3 2 3'];

const penOf = (at: number): Record<string, string | undefined> => ({
  stroke: COLOURS[at % COLOURS.length],
  'stroke-dasharray': DASHES[at % DASHES.length],
});

/** Doom or its like over the game session. A value holds until it changes, so the lines are steps. */
export function Chart({ chart }: Pick<RecapCard, 'chart'>): VNode {
  const top = Math.max(1, ...chart.lines.flatMap(({ points }) => points.map(([, value]) => value)));
  const steps = (points: [number, number][]): string =>
    points
      .map(([share, value], at) => `${at ? 'H' : 'M'}${share * 400}${at ? 'V' : ' '}${98 - (value / top) * 96}`)
      .join('');
  return (
    <figure class="stack">
      <figcaption class="caption">
        {chart.label}, from 0 to {top}
      </figcaption>
      <svg class="chart" viewBox="0 0 400 100" preserveAspectRatio="none" aria-hidden="true">
        {chart.lines.map(({ points }, at) => (
          <path key={at} d={`${steps(points)}H400`} {...penOf(at)} />
        ))}
      </svg>
      <ul class="row">
        {chart.lines.map(({ name, points }, at) => (
          <li key={at}>
            <svg width="30" height="10" aria-hidden="true">
              <path d="M0 5H26" stroke-width="2" {...penOf(at)} />
            </svg>
            {name} <b>{points.at(-1)?.[1]}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
