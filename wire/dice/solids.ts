import { vec3 } from 'gl-matrix';
import { type Polygon, polygonsOf } from './hull.ts';

export const SHAPES = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'token'] as const;
export type Shape = (typeof SHAPES)[number];

export interface Face extends Polygon {
  /** Faces are numbered from 1. Those on a token's rim have no number. */
  number?: number;
  /** The way its numeral stands. */
  up: vec3;
  right: vec3;
}

export interface Solid extends Build {
  /** No vertex is further than 1 from the centre. */
  vertices: vec3[];
  faces: Face[];
}

interface Build {
  corners: number[][];
  /** How far the camera leans, in radians. On a die with many faces, the top one must still face us most. */
  lean: number;
  /** Half the width of a numeral's square. */
  numeral: number;
  /** The share by which the top numeral grows once the die lies still, since a small face could not be read on a phone. */
  swells: number;
  /** The share of each face that its bevel takes. */
  bevel: number;
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;

/** Every way to sign the coordinates. */
const signed = ([first, ...rest]: number[]): number[][] =>
  first === undefined
    ? [[]]
    : signed(rest).flatMap((tail) => (first ? [first, -first] : [0]).map((head) => [head, ...tail]));

const cycled = (x: number, y: number, z: number): number[][] => [
  ...signed([x, y, z]),
  ...signed([y, z, x]),
  ...signed([z, x, y]),
];

const ring = (count: number, height: (index: number) => number): number[][] =>
  Array.from({ length: count }, (_, index) => {
    const angle = (index / count) * Math.PI * 2;
    return [Math.cos(angle), Math.sin(angle), height(index)];
  });

const CUBE = signed([1, 1, 1]);
const TETRAHEDRON = CUBE.filter((corner) => corner.reduce((product, sign) => product * sign) > 0);
/** The zigzag at which a d10's kites are flat. */
const KITE = Math.tan(Math.PI / 10) ** 2;
const TRAPEZOHEDRON = [...ring(10, (index) => (index % 2 ? KITE : -KITE)), ...signed([0, 0, 1])];

const BUILDS: Record<Shape, Build> = {
  d4: { corners: TETRAHEDRON, lean: 0.5, numeral: 0.43, swells: 0.1, bevel: 0.11 },
  d6: { corners: CUBE, lean: 0.36, numeral: 0.5, swells: 0, bevel: 0.14 },
  d8: { corners: cycled(1, 0, 0), lean: 0.16, numeral: 0.41, swells: 0.15, bevel: 0.1 },
  d10: { corners: TRAPEZOHEDRON, lean: 0.1, numeral: 0.36, swells: 0.25, bevel: 0.09 },
  d12: { corners: [...CUBE, ...cycled(0, 1 / GOLDEN, GOLDEN)], lean: 0.16, numeral: 0.44, swells: 0.15, bevel: 0.1 },
  d20: { corners: cycled(0, 1, GOLDEN), lean: 0.08, numeral: 0.3, swells: 0.5, bevel: 0.07 },
  token: {
    corners: [...ring(12, () => 0.17), ...ring(12, () => -0.17)],
    lean: 0.4,
    numeral: 0.7,
    swells: 0,
    bevel: 0.1,
  },
};

/** A numeral points at the face's furthest corner. On a square it stands on an edge. */
function standing(polygon: Polygon, vertices: vec3[], shape: Shape): Face {
  const spokes = polygon.corners.map((corner) => vec3.sub(vec3.create(), vertices[corner] as vec3, polygon.centre));
  const longest = spokes.reduce((best, spoke) => (vec3.length(spoke) > vec3.length(best) + 1e-4 ? spoke : best));
  const up = shape === 'd6' ? vec3.add(vec3.create(), spokes[0] as vec3, spokes[1] as vec3) : longest;
  vec3.normalize(up, up);
  return { ...polygon, up, right: vec3.cross(vec3.create(), up, polygon.normal) };
}

/** As on real dice, opposite faces add up to one more than the number of sides. */
function numberFaces(faces: Face[]): void {
  let next = 1;
  for (const face of faces) {
    if (face.number) continue;
    const opposite = faces.find((other) => vec3.dot(face.normal, other.normal) < -0.999);
    if (opposite) opposite.number = faces.length + 1 - next;
    face.number = next++;
  }
}

const solids = new Map<Shape, Solid>();

export function solidOf(shape: Shape): Solid {
  const known = solids.get(shape);
  if (known) return known;
  const build = BUILDS[shape];
  const reach = Math.max(...build.corners.map((corner) => Math.hypot(...corner)));
  const vertices = build.corners.map(([x = 0, y = 0, z = 0]) => vec3.fromValues(x / reach, y / reach, z / reach));
  const faces = polygonsOf(vertices).map((polygon) => standing(polygon, vertices, shape));
  numberFaces(shape === 'token' ? faces.filter((face) => face.corners.length > 4) : faces);
  const solid = { ...build, vertices, faces };
  solids.set(shape, solid);
  return solid;
}
