import type { Anchor, Form } from './forms.ts';

type Room = [width: number, height: number, cost: number];

const ROOMY: Room[] = [
  [1000, 480, 0],
  [760, 360, 100],
];
const LOW: Room[] = [
  [1080, 170, 200],
  [760, 170, 300],
];
/** Beside one shot of the whole table, everyone's rolls share it. */
const BESIDE: Room[] = [[552, 400, 200]];
const SMALL: Room[] = [
  [760, 170, 600],
  [900, 136, 750],
  [552, 170, 800],
  [360, 280, 1100],
  [300, 300, 1200],
  [272, 340, 1300],
  [168, 340, 2100],
];

/**
 * The stage that everyone shares is low at the top or the bottom. Where people roll in their own cameras, it takes as
 * little of the gaps as it can.
 */
export function stageForms({ down }: Anchor, cameras: 'none' | 'shared' | 'own'): Form[] {
  const usual = down === 0.5 ? [...ROOMY, ...LOW] : LOW;
  const rooms = { none: usual, shared: [...usual, ...BESIDE], own: [] }[cameras];
  return [...rooms, ...SMALL].map(([width, height, cost]) => ({ width, height, cost, put: () => {} }));
}
