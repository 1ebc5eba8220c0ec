import { type Font, widthOf } from './fonts.ts';

/** Widths are measured at this size, and are in proportion at any other. */
const MEASURED: Font = { size: 100 };

export interface Line {
  text: string;
  width: number;
}

const lettersOf = (word: string): string[] => Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);

/**
 * Gives a function that breaks a long text into lines, with an empty one between paragraphs. Each word is measured
 * once, so many sizes and widths can be tried, where `wrap` would hold up a frame.
 */
export function lineBreaker(text: string): (size: number, width: number) => Line[] {
  const widths = new Map<string, number>();
  const measured = (piece: string): number => {
    if (!widths.has(piece)) widths.set(piece, widthOf(piece, MEASURED));
    return widths.get(piece) as number;
  };
  const tidy = text.trim().replace(/\n\s*\n/g, '\n\n');
  const paragraphs = tidy ? tidy.split('\n').map((line) => line.match(/\S+/g) ?? []) : [];
  const letters = new Map<string, string[]>();
  const lettersIn = (word: string): string[] => {
    if (!letters.has(word)) letters.set(word, lettersOf(word));
    return letters.get(word) as string[];
  };

  return (size, width) => {
    const widthAt = (piece: string): number => (measured(piece) * size) / MEASURED.size;
    return paragraphs.flatMap((words) => {
      const lines = [{ text: '', width: 0 }];
      for (const word of words) {
        // A word longer than a line, or a script with no spaces, breaks anywhere.
        for (const [place, piece] of (widthAt(word) > width ? lettersIn(word) : [word]).entries()) {
          const line = lines.at(-1) as Line;
          const space = line.text && place === 0 ? ' ' : '';
          const longer = line.width + widthAt(space) + widthAt(piece);
          if (longer > width && line.text) lines.push({ text: piece, width: widthAt(piece) });
          else Object.assign(line, { text: line.text + space + piece, width: longer });
        }
      }
      return lines;
    });
  };
}

/** Deals lines out to pages, none of which starts with an empty line. */
export function pagesOf(lines: Line[], most: number): Line[][] {
  const pages: Line[][] = [];
  for (const line of lines) {
    const page = pages.at(-1);
    if (page && page.length < most) page.push(line);
    else if (line.text) pages.push([line]);
  }
  return pages;
}
