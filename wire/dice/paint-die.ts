import { mat3, quat, vec3 } from 'gl-matrix';
import { bevelled } from './bevel.ts';
import { engravingOf } from './engraving.ts';
import type { Context } from './pictures.ts';
import type { Piece } from './pieces.ts';
import { type Skin, TEXTURE_PIXELS } from './skin.ts';
import { type Face, solidOf } from './solids.ts';

export interface DiePicture {
  piece: Piece;
  skin: Skin;
  /** How it is turned on the table, whose z points up. */
  orientation: quat;
  /** Its radius in real pixels when it lies still, which decides how finely it is painted. */
  pixels: number;
  /** From 0 to 1: how far the numerals on its sides have sunk back, to leave the top one to be read. */
  settled: number;
  /** From 0 to 1: how far a dropped die has darkened. */
  dimmed?: number;
}

/** A surface that leans this way, to the left and up, throws the lamp straight at the viewer. */
const GLINT = { x: -0.4, y: 0.52 };
/** The lamp is near, so one flat face catches it differently from end to end. */
const CURVE = 0.3;
/** Below this radius in pixels a bevel is too thin to be worth its own light. */
const FINE = 34;
/** The texture is this many radii wide, and each face is cut from another part of it. */
const TEXTURE_WIDTH = 2.7;

const trace = (context: Context, corners: vec3[]): void => {
  context.beginPath();
  for (const corner of corners) context.lineTo(corner[0], -corner[1]);
  context.closePath();
};

/** Fills the present path with the light that falls on a surface at `centre` which faces this way. */
function shine(context: Context, { light }: Skin, normal: vec3, centre: vec3): void {
  const x = centre[0] + (GLINT.x - normal[0]) / CURVE;
  const y = centre[1] + (GLINT.y - normal[1]) / CURVE;
  context.save();
  context.transform(1 / CURVE, 0, 0, 1 / CURVE, x, -y);
  context.fillStyle = light;
  context.fill();
  context.restore();
}

function fillTexture(context: Context, { texture }: Skin, { number = 0 }: Face): void {
  const texel = TEXTURE_WIDTH / TEXTURE_PIXELS;
  const [x, y] = [Math.cos(number * 2.4) * 0.5, Math.sin(number * 2.4) * 0.5];
  context.transform(texel, 0, 0, texel, x - TEXTURE_WIDTH / 2, y - TEXTURE_WIDTH / 2);
  context.fillStyle = texture;
  context.fill();
}

/** Paints a die inside a circle of radius 1. It is convex, so the facets that face us never hide one another. */
export function paintDie(context: Context, { piece, skin, orientation, pixels, settled, dimmed }: DiePicture): void {
  const solid = solidOf(piece.shape);
  const { points, facets, reach } = bevelled(solid);
  const camera = quat.setAxisAngle(quat.create(), [1, 0, 0], -solid.lean);
  const view = mat3.fromQuat(mat3.create(), quat.multiply(camera, camera, orientation));
  const seen = (vector: vec3): vec3 => vec3.transformMat3([0, 0, 0], vector, view);
  const turned = points.map(seen);
  const cornersOf = (corners: number[]): vec3[] => corners.map((corner) => turned[corner] as vec3);
  const front = facets.filter(({ normal }) => seen(normal)[2] > 0);
  const behind = new Set(facets.flatMap((facet) => (front.includes(facet) ? [] : facet.corners)));
  const rim = cornersOf([...new Set(front.flatMap(({ corners }) => corners))].filter((corner) => behind.has(corner)));
  rim.sort((one, other) => Math.atan2(one[0], one[1]) - Math.atan2(other[0], other[1]));

  const onFace = (face: Face, paint: () => void): void => {
    const [right, up, centre] = [seen(face.right), seen(face.up), seen(face.centre)];
    context.save();
    context.transform(right[0], -right[1], -up[0], up[1], centre[0], -centre[1]);
    paint();
    context.restore();
  };
  const engrave = (number: number, facing: number): void => {
    const text = piece.reads(number);
    const aside = number === piece.top ? 0 : settled;
    if (!text || facing < 0.2) return;
    const { ink, body, glow } = skin;
    const marking = { text, pips: piece.shape === 'd6' ? piece.die.role : undefined, ink, body, glow };
    const half = solid.numeral * (aside ? 1 : 1 + settled * solid.swells);
    const detail = Math.ceil((solid.numeral * (1 + solid.swells) * pixels) / 6) * 16;
    context.globalAlpha = Math.min(1, (facing - 0.2) * 2.4) * (1 - aside * 0.7);
    context.drawImage(engravingOf(marking, detail), -half, -half, half * 2, half * 2);
  };

  context.save();
  context.scale(1 / reach, 1 / reach);
  // A first coat over the whole outline keeps the picture behind from showing through the seams.
  trace(context, rim);
  Object.assign(context, { strokeStyle: 'rgba(8,4,8,0.6)', lineWidth: 2.6 / pixels, lineJoin: 'bevel' });
  context.stroke();
  context.fillStyle = skin.edge;
  context.fill();
  for (const { face, normal, centre, corners } of front) {
    if (!face && pixels < FINE) continue;
    const facing = seen(normal);
    trace(context, cornersOf(corners));
    if (face) onFace(face, () => fillTexture(context, skin, face));
    shine(context, skin, facing, seen(centre));
  }
  for (const { face, normal } of front) {
    if (face?.number) onFace(face, () => engrave(face.number as number, seen(normal)[2]));
  }
  if (dimmed) {
    trace(context, rim);
    context.fillStyle = `rgba(16,8,14,${dimmed * 0.55})`;
    context.fill();
  }
  context.restore();
}
