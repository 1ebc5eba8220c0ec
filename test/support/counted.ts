/** What the public beats of these commands add to the recap's counts, by moment. */
export function countedIn(table, lines) {
  const sums = {};
  for (const { counts, moment } of lines.flatMap((text) => table.gm(text).for('everyone').beats)) {
    for (const [id, count] of Object.entries(counts ?? { [moment]: 1 })) {
      if (table.game.moments[id]?.counted) sums[id] = (sums[id] ?? 0) + count;
    }
  }
  return sums;
}
