import { drawBackground } from '../draw/background.ts';
import { colours } from '../draw/mood.ts';
import type { BoxDrawing } from './box.ts';
import { clockFace } from './countdown.ts';

/** The words that are shown during a pause or a break. */
export interface Notice {
  title: string;
  line: string;
  seconds?: number;
}

export const PAUSE: Notice = { title: 'A short pause', line: 'The game will go on in a moment' };

export const breakNotice = (seconds: number): Notice =>
  seconds > 0
    ? { title: 'Taking a break', line: 'Back in', seconds }
    : { title: 'Taking a break', line: 'Back any moment now' };

export const noticeInWords = ({ title, line, seconds }: Notice): string =>
  `${title}. ${line} ${seconds ? clockFace(seconds) : ''}`.trim();

export const NOTICE: BoxDrawing<Notice> = {
  width: () => 640,
  duration: () => 0,
  background: (pen, _change, size) => drawBackground(pen, size, colours.ink),
  content(pen, { now: { title, line, seconds } }, width) {
    const centred = { align: 'centre', colour: colours.ink } as const;
    pen.write(title, width / 2, 88, { ...centred, size: 72, face: 'display' });
    pen.write(line, width / 2, 142, { ...centred, size: 32, colour: colours.muted });
    if (!seconds) return 180;
    pen.write(clockFace(seconds), width / 2, 256, { ...centred, size: 124, face: 'bold' });
    return 300;
  },
};
