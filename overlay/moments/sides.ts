import { faceZoneOf, type Rect } from '../../wire/cameras.ts';
import type { Colour } from '../draw/colour.ts';
import type { Pen } from '../draw/pen.ts';
import type { Position, Size } from '../draw/surface.ts';
import type { Block } from './blocks.ts';
import type { Scene } from './scene.ts';
import type { MomentSetup } from './setup.ts';

/** The part of a camera to the left or the right of a face, down to the nameplate. */
export interface Side {
  /** In the page's pixels. */
  strip: Rect;
  /** In units, of which it is always the same number high. */
  size: Size;
  at: Position;
  /** The way towards the face: 1 is to the right. */
  way: number;
}

const HEIGHT = 400;

function sidesOfCamera(camera: Rect): Side[] {
  const face = faceZoneOf(camera);
  const [width, height] = [face.x - camera.x, face.y + face.height - camera.y];
  const scale = height / HEIGHT;
  return [camera.x, face.x + face.width].map((x, side) => ({
    strip: { x, y: camera.y, width, height },
    size: { width: width / scale, height: HEIGHT },
    at: { x, y: camera.y, scale },
    way: side ? -1 : 1,
  }));
}

/** A subject with no camera has none. */
export function sidesOf({ around, beat }: MomentSetup): Side[] {
  const { camera } = around.spaceOf(beat.subject);
  return camera ? sidesOfCamera(camera) : [];
}

/** Light that falls into every camera from its upper corners. */
export function addLight(scene: Scene, { around, after, under }: MomentSetup, colour: Colour): Block[] {
  const cameras = [undefined, ...after.characters.map(({ id }) => id)].flatMap((id) => around.spaceOf(id).camera ?? []);
  const distinct = new Map(cameras.map((camera) => [`${camera.x} ${camera.y}`, camera]));
  return [...distinct.values()].flatMap(sidesOfCamera).map(({ strip, size, at, way }) => {
    const { width, height } = size;
    const light = {
      ...size,
      draw: (pen: Pen) => pen.glow(way > 0 ? 0 : width, 0, width, height, { colour, alpha: 0.8 }),
    };
    scene.add(light, at, { parent: under, within: strip, detail: 0.25 });
    return light;
  });
}
