import { mat3, quat } from 'gl-matrix';
import type { Piece } from './pieces.ts';
import { type Face, solidOf } from './solids.ts';

/** The rolled face on top with its numeral upright, and then twisted by this many radians. */
export function lyingOrientation({ shape, top }: Piece, twist: number): quat {
  const { right, up, normal } = solidOf(shape).faces.find((face) => face.number === top) as Face;
  const faceUp = quat.fromMat3(quat.create(), mat3.transpose(mat3.create(), [...right, ...up, ...normal]));
  const twisted = quat.setAxisAngle(quat.create(), [0, 0, 1], twist);
  return quat.normalize(twisted, quat.multiply(twisted, twisted, faceUp));
}
