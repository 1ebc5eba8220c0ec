import { mat3, quat, vec3 } from 'gl-matrix';
import { bevelled } from './bevel.ts';
import type { Face, Solid } from './solids.ts';

/** A die as the camera sees it: x is to the right, y is up and z comes towards us. */
interface Projection {
  seen(vector: vec3): vec3;
  /** The facets that face us. A bevel has no `face`. */
  front: { face?: Face; normal: vec3; corners: vec3[] }[];
  /** Its outline. */
  rim: vec3[];
  /** No corner is further from the centre than this. */
  reach: number;
}

export function project(solid: Solid, orientation: quat): Projection {
  const { points, facets, reach } = bevelled(solid);
  const camera = quat.setAxisAngle(quat.create(), [1, 0, 0], -solid.lean);
  const view = mat3.fromQuat(mat3.create(), quat.multiply(camera, camera, orientation));
  const seen = (vector: vec3): vec3 => vec3.transformMat3([0, 0, 0], vector, view);
  const turned = points.map(seen);
  const front: Projection['front'] = [];
  const inFront: boolean[] = points.map(() => false);
  const behind = [...inFront];
  for (const facet of facets) {
    const normal = seen(facet.normal);
    for (const corner of facet.corners) (normal[2] > 0 ? inFront : behind)[corner] = true;
    if (normal[2] <= 0) continue;
    front.push({ face: facet.face, normal, corners: facet.corners.map((corner) => turned[corner] as vec3) });
  }
  const rim = turned
    .filter((_, corner) => inFront[corner] && behind[corner])
    .map((point) => ({ point, bearing: Math.atan2(point[0], point[1]) }))
    .sort((one, other) => one.bearing - other.bearing);
  return { seen, front, rim: rim.map(({ point }) => point), reach };
}
