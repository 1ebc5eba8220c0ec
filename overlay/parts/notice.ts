import { drawBackground } from '../draw/background.ts';
import { column, onGround, text } from '../moments/blocks.ts';
import { centred } from '../moments/page.ts';
import type { Scene } from '../moments/scene.ts';
import type { Space } from '../stage/surroundings.ts';

const TITLE = 'A short pause';
const LINE = 'The game will go on in a moment';
const PADDING = 20;

export const PAUSE_IN_WORDS = `${TITLE}. ${LINE}`;

/** The pause's notice, which keeps to its area. */
export function pauseNotice(scene: Scene, { area, scale }: Space): void {
  const width = Math.min(500, area.width / scale - 12) - PADDING * 2;
  const lines = [
    text(TITLE, width, { size: 56, face: 'display', lines: 2 }),
    text(LINE, width, { size: 28, tone: 'muted' }),
  ];
  const notice = onGround(column(lines, 4, 'centre', width), PADDING, drawBackground);
  scene.add(notice, centred(notice, area, scale));
  scene.from([notice], { alpha: 0, duration: 0.3 }, 0);
}
