/** File systems take 255 bytes, and a character may need four. */
const LONGEST_TITLE = 55;

/** A name that any file system accepts, with the title in its own script and the day by this computer's clock. */
export function fileName(title: string, ending: string, day = new Date()): string {
  const words = [...title.normalize('NFC')]
    .slice(0, LONGEST_TITLE)
    .join('')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, '0'));
  return `${[...(words ?? ['doomcast']), ...date].join('-')}.${ending}`;
}
