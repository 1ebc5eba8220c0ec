/** Where a text first differs from another, counted in letters. */
function partingOf(letters: string[], other: string[]): number {
  const first = letters.findIndex((letter, at) => letter !== other[at]);
  return first < 0 ? letters.length : first;
}

/** Keeps `reach` letters from each place where a text parts from another, and all of it from the last. */
function abridged(text: string, others: string[], reach: number): string {
  const letters = [...text];
  const startOf = (parting: number): number => {
    const word = letters.slice(0, Math.min(parting, letters.length - 1)).lastIndexOf(' ') + 1;
    return parting - word < reach ? word : Math.min(parting, letters.length - 1);
  };
  const starts = others.filter((other) => other !== text).map((other) => startOf(partingOf(letters, [...other])));
  const last = Math.max(0, ...starts);
  const isKept = (at: number): boolean =>
    at >= last ||
    starts.some((start) => at >= start && at < start + reach && !letters.slice(start, at + 1).includes(' '));
  return letters.map((letter, at) => (isKept(at) ? letter : at === 0 || isKept(at - 1) ? '…' : '')).join('');
}

const countOf = (texts: string[]): number => new Set(texts).size;

/**
 * Breaks texts into lines with `wrap`, which may cut them short. Those that would be cut to the same words lose
 * their middles instead. It gives nothing if there is too little room to tell them apart.
 */
export function toldApart(texts: string[], wrap: (text: string) => string[]): string[][] | undefined {
  const plain = texts.map(wrap);
  const written = plain.map(String);
  const isAlike = (place: number): boolean =>
    written.some((words, at) => words === written[place] && texts[at] !== texts[place]);
  for (const reach of [12, 4, 1]) {
    const lines = texts.map((text, place) =>
      isAlike(place) ? wrap(abridged(text, texts, reach)) : (plain[place] ?? []),
    );
    if (countOf(lines.map(String)) === countOf(texts)) return lines;
  }
  return undefined;
}
