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
const IN_GAPS: Room[] = [
  [760, 170, 0],
  [900, 136, 150],
  [552, 170, 200],
  [360, 280, 500],
  [300, 300, 600],
  [272, 340, 700],
  [168, 340, 1500],
];

/** The stage that everyone shares is low at the top or the bottom, and takes little of the gaps between cameras. */
export function stageForms({ down }: Anchor, amongCameras: boolean): Form[] {
  const rooms = amongCameras ? [] : down === 0.5 ? [...ROOMY, ...LOW] : LOW;
  const smaller = IN_GAPS.map(([width, height, cost]): Room => [width, height, cost + (amongCameras ? 0 : 600)]);
  return [...rooms, ...smaller].map(([width, height, cost]) => ({ width, height, cost, put: () => {} }));
}
