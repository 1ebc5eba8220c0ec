import { vec3 } from 'gl-matrix';
import { type Polygon, polygonThrough } from './hull.ts';
import type { Face, Solid } from './solids.ts';

/** A solid with its edges and corners ground off. */
interface Bevelled {
  points: vec3[];
  /** How far the furthest point is from the centre. */
  reach: number;
  /** What is left of the faces, and between them the bevels, which have no `face`. */
  facets: (Polygon & { face?: Face })[];
}

const known = new Map<Solid, Bevelled>();

function grind({ vertices, faces, bevel }: Solid): Bevelled {
  const cuts = faces.flatMap((face) => face.corners.map((corner) => ({ face, corner })));
  const points = cuts.map(({ face, corner }) => vec3.lerp(vec3.create(), vertices[corner] as vec3, face.centre, bevel));
  const through = (belongs: (cut: { face: Face; corner: number }) => boolean): Polygon =>
    polygonThrough(
      points,
      cuts.flatMap((cut, index) => (belongs(cut) ? [index] : [])),
    );
  const edges = faces.flatMap((one, index) =>
    faces.slice(index + 1).flatMap((other) => {
      const shared = one.corners.filter((corner) => other.corners.includes(corner));
      if (shared.length < 2) return [];
      return [through(({ face, corner }) => (face === one || face === other) && shared.includes(corner))];
    }),
  );
  const tips = vertices.map((_, vertex) => through(({ corner }) => corner === vertex));
  const flats = faces.map((face) => ({ ...through((cut) => cut.face === face), face }));
  return {
    points,
    reach: Math.max(...points.map((point) => vec3.length(point))),
    facets: [...tips, ...edges, ...flats],
  };
}

export function bevelled(solid: Solid): Bevelled {
  const ground = known.get(solid) ?? grind(solid);
  known.set(solid, ground);
  return ground;
}
