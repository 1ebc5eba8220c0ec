import type { TableView } from '../../../wire/messages.ts';
import { BLACK, mix } from '../../draw/colour.ts';
import { widthOf } from '../../draw/fonts.ts';
import { colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import { seededRandom } from '../../draw/random.ts';
import { REACH } from '../../looks/growth.ts';
import { look } from '../../looks/index.ts';
import { drawLogo } from '../../looks/logo.ts';
import { type Block, text } from '../../moments/blocks.ts';
import { addVeil, fillPage, type Page, wholePage } from '../../moments/page.ts';
import type { Scene } from '../../moments/scene.ts';

const DREAD = { level: 3, scale: 1.1, alpha: 0.35 };

/** What takes the whole picture until the GM takes it down. */
export interface Screen {
  /** All that it shows, so that it is made anew only when that changes. */
  shows: unknown;
  /** `clock` is the line that counts down, at a given size. */
  direct(scene: Scene, page: Page, clock: (size: number, width: number) => Block): void;
  /** The same in words, for the text twin. It is given what its countdown says. */
  words(countdown: string): string[];
  /** The end of its countdown on the controller's clock, and what it says before and after that. */
  countdown?: { until: number; before: string; after: string };
  /** It goes on hiding the cameras while a roll plays, since nobody may be ready to be seen. */
  keepsGround?: boolean;
  /** It fills the page to its sides, and leaves no room for a frame. */
  dense?: boolean;
}

export const titleOf = ({ theme, campaign }: TableView): string => theme.title ?? campaign.name;

/** It keeps to one line, unless that would make it much smaller. */
export function title(words: string, width: number, size: number): Block {
  const lines = widthOf(words, { size: size * 0.7, face: 'display' }) > width ? 2 : 1;
  return text(words, width, { size: lines > 1 ? size * 0.8 : size, face: 'display', lines });
}

export function logo(height: number, shape = 1.7): Block {
  const size = { width: height * shape, height };
  return { ...size, draw: (pen) => drawLogo(pen, size) };
}

/** A line over a countdown, with room for the longest that either gets. `now` is read at each painting. */
export function clockBlock(now: () => [line: string, time: string], size: number, most: number): Block {
  const small = { size: Math.max(24, size * 0.26), align: 'centre', within: most, least: 24 } as const;
  const large = { size, face: 'bold', align: 'centre', within: most, least: 24 } as const;
  const width = Math.min(most, Math.max(widthOf('000:00', large), size * 4));
  const draw = (pen: Pen): void => {
    const [line, time] = now();
    const over = { ...small, size: size * 0.5, face: 'display', within: width, colour: colours.accent } as const;
    if (!time) return void pen.write(line, width / 2, size * 0.8, over);
    pen.write(line, width / 2, small.size, { ...small, colour: colours.muted });
    pen.write(time, width / 2, small.size + size * 0.92, { ...large, colour: colours.accent });
  };
  return { width, height: small.size + size * 1.05, draw };
}

/** The look's own dread, which frames every screen from one side. */
function dreadAt(first: boolean, height: number): Block {
  const random = (name: string | number) => seededRandom(`${name} on side ${first} of a screen`);
  const pose = first ? { alpha: DREAD.alpha } : { alpha: DREAD.alpha, x: REACH, squeeze: -1 };
  const draw = (pen: Pen): void =>
    pen.posed(pose, () => look().dread(pen, { height, first, level: DREAD.level, random }));
  return { width: REACH, height, draw };
}

export function ground(scene: Scene, framed: boolean): void {
  const page = wholePage();
  const { width, height } = page;
  const veil = addVeil(scene, page, (pen) => {
    fillPage(pen, page, { colour: mix(colours.ground, BLACK, 0.35) });
    pen.glow(width / 2, height * 0.36, width * 0.62, height * 0.62, {
      colour: mix(colours.panel, colours.accent, 0.08),
    });
    pen.glow(width / 2, height * 1.08, width * 0.7, height * 0.4, { colour: mix(colours.edge, colours.doom, 0.12) });
  });
  scene.from([veil], { alpha: 0, duration: 0.4 }, 0);
  if (page.small || page.upright || !framed) return;
  for (const first of [true, false]) {
    const side = dreadAt(first, height / DREAD.scale);
    const scale = page.scale * DREAD.scale;
    scene.add(side, { x: first ? 0 : innerWidth - REACH * scale, y: 0, scale });
    scene.from([side], { alpha: 0, x: first ? -60 : 60, duration: 2 }, 0.1);
  }
}
