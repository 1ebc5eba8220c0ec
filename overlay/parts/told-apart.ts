/** How many letters two texts share from the start. */
function sharedStart(one: string[], other: string[]): number {
  const first = one.findIndex((letter, at) => letter !== other[at]);
  return first < 0 ? one.length : first;
}

/** Leaves out what they all begin with: the whole words of it or, if that is none, all but a letter. */
function endsOf(texts: string[]): string[] {
  const spelt = texts.map((text) => [...text.replace(/^…/, '')]);
  const [first = []] = spelt;
  const shared = Math.min(...spelt.map((letters) => sharedStart(first, letters)));
  const from = first.slice(0, shared).lastIndexOf(' ') + 1 || shared;
  return spelt.map((letters) => `…${letters.slice(from).join('')}`);
}

/** Breaks texts into lines with `wrap`, which may cut them short. Two that differ are never cut to the same words. */
export function toldApart(texts: string[], wrap: (text: string) => string[]): string[][] {
  const lines = texts.map(wrap);
  const written = lines.map((each) => each.join(' '));
  for (const words of new Set(written)) {
    const places = [...written.keys()].filter((place) => written[place] === words);
    const alike = places.map((place) => texts[place] ?? '');
    if (new Set(alike).size < 2) continue;
    const ends = endsOf(alike);
    if (ends.join() === alike.join()) continue;
    toldApart(ends, wrap).forEach((each, at) => {
      lines[places[at] ?? 0] = each;
    });
  }
  return lines;
}
