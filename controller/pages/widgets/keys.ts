/** Keys for chips or rows that do not depend on their places, so that a dialog stays open while its neighbours come and go. */
export const keysOf = (items: { id?: string; text: string }[]): string[] =>
  items.map(({ id, text }, at) => id ?? `${text} ${items.slice(0, at).filter((other) => other.text === text).length}`);
