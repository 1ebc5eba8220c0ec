import type { Tone } from '../../engine/screen/theme.ts';
import { type Font, fit, SMALLEST, widthOf, wrap } from '../draw/fonts.ts';
import type { Size } from '../draw/surface.ts';

/** Words in one font and colour. */
export interface Span extends Font {
  text: string;
  tone?: Tone;
  /** It starts a new line sooner than be broken in two. */
  whole?: boolean;
  /** It is the verdict or the title, which arrives with a blow. */
  strikes?: boolean;
}

/** Spans that run on from one another. Past `most` lines it is cut short. */
export interface Paragraph {
  spans: Span[];
  most?: number;
}

/** One way to say something. Of several drafts, the fullest that fits is used. */
export type Draft = Paragraph[];

/** As much of a span as stands on one line. `x` is measured from the middle, and `y` is the baseline. */
export interface Run extends Span {
  x: number;
  y: number;
  width: number;
}

export interface Setting extends Size {
  runs: Run[];
}

const LEADING = 1.08;
const BASELINE = 0.83;
const PARAGRAPH_GAP = 2;

/** A size in proportion, but never too small to read. */
export const sized = (size: number, share: number): number => Math.max(SMALLEST, Math.round(size * share));

/** A line may end at a space or after a hyphen, but "needs" keeps its number and a dot keeps to the word before it. */
const wordsOf = (text: string): string[] => text.split(/(?<!needs)(?=\s[^·])|(?<=\p{L}-)/u);
const widestWord = (span: Span): number => Math.max(...wordsOf(span.text).map((word) => widthOf(word.trim(), span)));
const endOf = (line: Run[]): number => Math.max(0, ...line.map(({ x, width }) => x + width));

/** Shrinks a span until its longest word fits on a line, and then tries a narrower face. */
function narrowed(span: Span, width: number): Span {
  const widest = widestWord(span);
  if (widest <= width) return span;
  const size = Math.floor((span.size * width) / widest - 0.5);
  if (size < SMALLEST && span.face === 'display') return narrowed({ ...span, face: 'bold' }, width);
  return { ...span, size: Math.max(SMALLEST, size) };
}

function breakLines(spans: Span[], width: number): Run[][] {
  const lines: Run[][] = [[]];
  for (const span of spans) {
    const runOf = (text: string, x: number): Run => ({ ...span, text, x, y: 0, width: widthOf(text, span) });
    let run: Run | undefined;
    for (const word of wordsOf(span.text.trim())) {
      const line = lines.at(-1) as Run[];
      const start = run?.x ?? (line.length ? endOf(line) + Math.min(12, span.size * 0.3) : 0);
      const longer = runOf((run?.text ?? '') + word, start);
      const needed = span.whole && !run && line.length ? widthOf(span.text, span) : longer.width;
      if (start + needed <= width) line.splice(run ? -1 : line.length, 1, longer);
      else lines.push(...wrap(word, span, width, Number.POSITIVE_INFINITY).map((text) => [runOf(text, 0)]));
      run = lines.at(-1)?.at(-1);
    }
  }
  return lines.filter((line) => line.length);
}

/** Evens out a few lines whose last is a stub, if that takes no more of them. */
function balanced(spans: Span[], width: number): Run[][] {
  const lines = breakLines(spans, width);
  if (lines.length < 2 || lines.length > 3 || endOf(lines.at(-1) as Run[]) > width * 0.4) return lines;
  const narrower = breakLines(spans, Math.min(width, Math.max(width * 0.78, ...spans.map(widestWord))));
  return narrower.length === lines.length ? narrower : lines;
}

function linesOf({ spans, most = Number.POSITIVE_INFINITY }: Paragraph, width: number): Run[][] {
  const said = spans.filter(({ text }) => text.trim()).map((span) => narrowed(span, width));
  const lines = balanced(said, width);
  const last = lines.length > most && lines[most - 1]?.at(-1);
  if (last) {
    last.text = fit(`${last.text.replace(/[\s·,.]+$/, '')}…`, last, width - last.x).text;
    last.width = widthOf(last.text, last);
  }
  // The break itself parts two phrases, so no dot dangles at the end of a line.
  for (const run of lines.map((line) => line.at(-1) as Run)) {
    run.text = run.text.replace(/ ·$/, '');
    run.width = widthOf(run.text, run);
  }
  return lines.slice(0, most);
}

/** Sets a draft in centred lines of at most this width. */
export function typeset(draft: Draft, width: number): Setting {
  const setting: Setting = { runs: [], width: 0, height: 0 };
  for (const lines of draft.map((paragraph) => linesOf(paragraph, width))) {
    if (lines.length && setting.height) setting.height += PARAGRAPH_GAP;
    for (const line of lines) {
      const size = Math.max(...line.map((run) => run.size));
      const y = setting.height + size * BASELINE;
      setting.runs.push(...line.map((run) => ({ ...run, x: run.x - endOf(line) / 2, y })));
      setting.width = Math.max(setting.width, endOf(line));
      setting.height += size * LEADING;
    }
  }
  return setting;
}

/** Moves each line to start at `left`. */
export const flushLeft = (runs: Run[], left: number): Run[] =>
  runs.map((run) => ({ ...run, x: run.x - (runs.find(({ y }) => y === run.y) as Run).x + left }));

/** The first draft that fits, if any does. */
export function firstFitting(drafts: Draft[], { width, height }: Size): Setting | undefined {
  for (const draft of drafts) {
    const setting = typeset(draft, width);
    if (setting.height <= height) return setting;
  }
  return undefined;
}

/** The first draft that fits. If none does, the last is kept whole, and is to be drawn smaller by `shrink`. */
export function fitted(drafts: Draft[], room: Size, shrink = 1): Setting & { shrink: number } {
  const enlarged = { width: Math.max(SMALLEST, room.width) / shrink, height: Math.max(SMALLEST, room.height) / shrink };
  const setting = firstFitting(drafts, enlarged);
  return setting ? { ...setting, shrink } : fitted(drafts.slice(-1), room, shrink * 0.93);
}
