import type { StagedDie } from '../../engine/screen/beats.ts';
import type { DiceSet } from '../../engine/screen/dice-sets.ts';
import type { Context } from '../../wire/dice/pictures.ts';
import { type Skin, skinOf } from '../../wire/dice/skin.ts';
import { BLACK, type Colour, css } from '../draw/colour.ts';
import { easeOut, lerp } from '../draw/easing.ts';
import { colours } from '../draw/mood.ts';
import { cachedTexture, fadingOut } from '../draw/textures.ts';

// What lies on the table around a die of radius 1.

/** No shadow, glow or mark reaches further from the die's centre than this. */
export const REACH = 1.4;

/** The House Die and horror dice take the colour of the game's dread. */
export const skinFor = ({ role }: Pick<StagedDie, 'role'>, set: DiceSet): Skin =>
  skinOf(role, set, `#${colours.doom.toString(16).padStart(6, '0')}`);

function paintHalo(context: Context, colour: Colour, shift: number, radius: number, alpha: number): void {
  const halo = cachedTexture(`halo ${colour}`, 192, (own) => {
    own.fillStyle = fadingOut(own.createRadialGradient(0, 0, 0.35, 0, 0, 1), colour);
    own.fillRect(-1, -1, 2, 2);
  });
  context.save();
  // It is soft already, and smoothing would cost more than the die itself.
  context.imageSmoothingEnabled = false;
  context.globalAlpha = alpha;
  context.drawImage(halo.source.resource, shift * 0.6 - radius, shift - radius, radius * 2, radius * 2);
  context.restore();
}

/** The higher the die, the further its shadow falls from it. */
export const paintShadow = (context: Context, height: number): void =>
  paintHalo(context, BLACK, 0.17 + 0.2 * height, 1.15 - 0.12 * height, 0.72 - 0.3 * height);

export const paintAura = (context: Context, strength: number): void =>
  paintHalo(context, colours.doom, 0, REACH, strength);

/** The dark edge keeps a line visible on a white wall. */
function strokeEdged(context: Context, colour: Colour, width: number, alpha: number): void {
  for (const [strokeStyle, lineWidth] of [
    [css(BLACK, alpha * 0.7), width + 0.06],
    [css(colour, alpha), width],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: 'round', lineCap: 'round' });
    context.stroke();
  }
}

/** A hit lies in a ring of light, and a dreadful die in a ring of thorns. */
export function paintMark(context: Context, mark: NonNullable<StagedDie['mark']>, lit: number): void {
  const colour = mark === 'hit' ? colours.good : colours.bad;
  const ring = lerp(0.8, 1, easeOut(lit));
  paintHalo(context, colour, 0, 1.25, lit * 0.8);
  context.beginPath();
  if (mark === 'hit') context.arc(0, 0, ring, 0, Math.PI * 2);
  else {
    for (let point = 0; point <= 28; point++) {
      const reach = ring * (point % 2 ? 0.88 : 1.14);
      context.lineTo(Math.cos((point * Math.PI) / 14) * reach, Math.sin((point * Math.PI) / 14) * reach);
    }
  }
  // A dark horror die would be lost on dark dread without a bright ground.
  context.fillStyle = css(colour, lit * 0.85);
  context.fill();
  strokeEdged(context, colour, 0.08, lit);
}

/** A die that does not count is struck through, since a dim one may only be dark. */
export function paintStrike(context: Context, drawn: number): void {
  context.beginPath();
  context.moveTo(-0.85, 0.85);
  context.lineTo(lerp(-0.85, 0.85, drawn), lerp(0.85, -0.85, drawn));
  strokeEdged(context, colours.bad, 0.14, 1);
}
