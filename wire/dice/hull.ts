import { vec3 } from 'gl-matrix';

export interface Polygon {
  /** Places in a list of points, in order around the rim. */
  corners: number[];
  centre: vec3;
  normal: vec3;
}

const FLAT = 1e-4;

/** The flat polygon through some points of a solid around the origin, facing outwards. */
export function polygonThrough(points: vec3[], corners: number[]): Polygon {
  const own = corners.map((corner) => points[corner] as vec3);
  const centre = own.reduce((sum, point) => vec3.scaleAndAdd(sum, sum, point, 1 / own.length), vec3.create());
  const [first, second, third] = own as [vec3, vec3, vec3];
  const normal = vec3.cross(
    vec3.create(),
    vec3.sub(vec3.create(), second, first),
    vec3.sub(vec3.create(), third, first),
  );
  vec3.normalize(normal, normal);
  if (vec3.dot(normal, centre) < 0) vec3.negate(normal, normal);
  const across = vec3.sub(vec3.create(), first, centre);
  const along = vec3.cross(vec3.create(), normal, across);
  const angle = (corner: number): number => {
    const spoke = vec3.sub(vec3.create(), points[corner] as vec3, centre);
    return Math.atan2(vec3.dot(spoke, along), vec3.dot(spoke, across));
  };
  return { corners: [...corners].sort((one, other) => angle(one) - angle(other)), centre, normal };
}

/** The faces of a convex solid: each plane through three corners that has no corner beyond it. */
export function polygonsOf(points: vec3[]): Polygon[] {
  const found: Polygon[] = [];
  const all = [...points.keys()];
  for (const first of all) {
    for (const second of all.slice(first + 1)) {
      for (const third of all.slice(second + 1)) {
        const three = [first, second, third];
        if (found.some(({ corners }) => three.every((corner) => corners.includes(corner)))) continue;
        const { normal, centre } = polygonThrough(points, three);
        const beyond = points.map((point) => vec3.dot(point, normal) - vec3.dot(centre, normal));
        if (beyond.some((distance) => distance > FLAT)) continue;
        const onPlane = all.filter((corner) => (beyond[corner] as number) > -FLAT);
        found.push(polygonThrough(points, onPlane));
      }
    }
  }
  return found;
}
