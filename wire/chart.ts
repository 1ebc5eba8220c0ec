// What the saved recap and the GM's page draw alike.

const COLOURS = ['#ece3d0', '#8cc4ee', '#eda3b4', '#5cc9bd', '#d9b464', '#a590f0'];
const DASHES = ['none', '10 5', '2 5', '12 4 2 4'];

/** Dashes tell the lines apart for those who cannot go by colour. */
export const penOf = (line: number): { colour?: string; dashes?: string } => ({
  colour: COLOURS[line % COLOURS.length],
  dashes: DASHES[line % DASHES.length],
});

type Points = [share: number, value: number][];

export const topOf = (lines: { points: Points }[]): number =>
  lines.reduce((most, { points }) => points.reduce((high, [, value]) => Math.max(high, value), most), 1);

/** An SVG path. A value holds until it changes, so a line is steps. */
export const stepsOf = (points: Points, x: (share: number) => number, y: (value: number) => number): string =>
  `${points.map(([share, value], at) => (at ? `H${x(share)}V${y(value)}` : `M${x(share)} ${y(value)}`)).join('')}H${x(1)}`;
