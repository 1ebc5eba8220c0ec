import { vec3 } from 'gl-matrix';
import { solidOf } from '../../wire/dice/solids.ts';

/** The face that points most nearly straight up in this orientation, how flat it lies, and how upright it reads. */
export function topFace(shape, orientation) {
  const turned = (vector) => vec3.transformQuat([], vector, orientation);
  const [face] = [...solidOf(shape).faces].sort((one, other) => turned(other.normal)[2] - turned(one.normal)[2]);
  return { number: face.number, flatness: turned(face.normal)[2], uprightness: turned(face.up)[1] };
}
