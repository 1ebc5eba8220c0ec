import { mat3, quat, vec3 } from 'gl-matrix';
import { Matrix } from 'pixi.js';
import { BLACK, type Colour, mix, WHITE } from '../draw/colour.ts';
import { clamp } from '../draw/easing.ts';
import type { Pen } from '../draw/pen.ts';
import { bevelled } from './bevel.ts';
import { faceTexture } from './face-texture.ts';
import type { Material } from './material.ts';
import type { Piece } from './pieces.ts';
import { solidOf } from './solids.ts';

interface DieDrawing {
  piece: Piece;
  material: Material;
  /** How it is turned on the table, whose z points up. */
  orientation: quat;
  radius: number;
  /** The radius in real pixels when it lies still. */
  pixels: number;
  /** From 0 to 1: how far the numerals on its sides have sunk back, to leave the top one to be read. */
  settled: number;
  /** From 0 to 1: how far a dropped die has darkened. */
  dimmed: number;
}

/** Seen from the camera: x is to the right, y is up and z comes towards us. */
const LIGHT = vec3.normalize(vec3.create(), [-0.42, 0.58, 0.7]);
const GLINT = vec3.normalize(vec3.create(), vec3.add(vec3.create(), LIGHT, [0, 0, 1]));
const SHADE = 0x140a0c;
/** Below this radius in pixels a bevel is too thin to be worth its own light. */
const FINE = 36;

function lit(colour: Colour, normal: vec3, gloss: number): Colour {
  const light = clamp(0.44 + 0.66 * Math.max(0, vec3.dot(normal, LIGHT)));
  return mix(mix(SHADE, colour, light), WHITE, gloss * Math.max(0, vec3.dot(normal, GLINT)) ** 14);
}

/** Projects a die around the origin. It is convex, so the facets that face us never hide one another. */
export function drawDie(pen: Pen, { piece, material, orientation, radius, pixels, settled, dimmed }: DieDrawing): void {
  const solid = solidOf(piece.shape);
  const { points, facets } = bevelled(solid);
  const camera = quat.setAxisAngle(quat.create(), [1, 0, 0], -solid.lean);
  const view = mat3.fromQuat(mat3.create(), quat.multiply(camera, camera, orientation));
  const seen = (vector: vec3): vec3 => vec3.transformMat3(vec3.create(), vector, view);
  const size = radius * solid.bulk;
  const flat = points.map(seen).map(([x = 0, y = 0]): [number, number] => [x * size, -y * size]);
  const outline = (corners: number[]): number[] => corners.flatMap((corner) => flat[corner] ?? []);
  const paint = (colour: Colour): Colour => mix(colour, SHADE, dimmed * 0.58);

  const turned = facets.map((facet) => ({ ...facet, normal: seen(facet.normal) }));
  const front = turned.filter(({ normal }) => normal[2] > 0);
  const behind = new Set(turned.flatMap(({ normal, corners }) => (normal[2] > 0 ? [] : corners)));
  const bearing = (corner: number): number => Math.atan2(...(flat[corner] as [number, number]));
  const rim = [...new Set(front.flatMap(({ corners }) => corners))].filter((corner) => behind.has(corner));
  // A first coat over the whole outline keeps the picture behind from showing through the seams.
  const coat = paint(mix(material.edge, BLACK, 0.3));
  pen.shape(outline(rim.sort((one, other) => bearing(one) - bearing(other))), { colour: coat });

  for (const { face, normal, corners } of front) {
    if (!face) {
      const edge = lit(material.edge, normal, 0.6);
      const colour = paint(material.aura ? mix(edge, material.edge, 0.4) : edge);
      if (pixels >= FINE) pen.shape(outline(corners), { colour });
      continue;
    }
    const aside = face.number === piece.top ? 0 : settled;
    pen.shape(outline(corners), { colour: paint(mix(lit(material.body, normal, 0.1), SHADE, aside * 0.14)) });
    if (!face.number || normal[2] < 0.12) continue;
    const [right, up, centre] = [seen(face.right), seen(face.up), seen(face.centre)];
    const half = solid.numeral * size;
    const onFace = new Matrix(right[0], -right[1], -up[0], up[1], centre[0] * size, -centre[1] * size);
    const pips = piece.shape === 'd6' ? piece.die.role : undefined;
    const texture = faceTexture(
      { text: piece.reads(face.number), pips, colour: material.ink },
      solid.numeral * pixels * 2,
    );
    const alpha = clamp(normal[2] * 2.2) * (1 - aside * 0.72) * (1 - dimmed * 0.25);
    pen.mapped(onFace, alpha, () => pen.sprite(texture, -half, -half, half * 2, half * 2));
  }
}
