import { isNumber } from '../../language/words.ts';
import { LIMITS } from '../../limits.ts';
import type { Part } from '../../parts/part.ts';
import { oneOf, text, whole } from '../../parts/values.ts';
import { notNow, notUnderstood, notYours } from '../../play/refusal.ts';
import { COLOUR_NAMES, type Sheet } from '../../play/state.ts';
import { quote } from '../../screen/compose.ts';
import { calledSo, didYouMean } from '../../text.ts';
import { command } from '../command.ts';

const LONGEST_LINE = 200;

/** Parts that the sheet does not know are the game's numbers, passed on to `set`. */
const numbers = (): Part<string[]> => ({
  form: 'bare',
  hint: 'number=N…',
  absent: () => [],
  read({ words, soFar = [] }) {
    if (words[0]?.followedBy !== '=' && !isNumber(words[1])) return undefined;
    const taken = words.splice(0, 2);
    while (taken.at(-1)?.followedBy === ',' && isNumber(words[0])) taken.push(...words.splice(0, 1));
    return [...soFar, ...taken.map((word) => (word.quoted ? quote(word.text) : word.text) + word.followedBy)];
  },
});

function makeRoom(lines: readonly unknown[]): void {
  if (lines.length >= LIMITS.sheetLines)
    notNow('sheet-full', `That list is at its limit of ${LIMITS.sheetLines} lines.`);
}

/** Adds a line, or puts it in the place of `was`. An empty one strikes `was` out. */
function write(lines: string[], line: string, was: string | undefined): void {
  const at = was === undefined ? lines.length : lines.indexOf(was);
  if (at < 0) notNow('no-such-line', `The sheet no longer says "${was}".`);
  if (was === undefined && !line) notUnderstood('missing-value', 'There is nothing to write.');
  if (was === undefined) makeRoom(lines);
  lines.splice(at, 1, ...(line ? [line] : []));
}

function count(uses: Sheet['uses'], name: string, left: number | undefined, max: number | undefined): string {
  let counter = calledSo(uses, name);
  if (!counter) {
    const names = uses.map((use) => use.name);
    if (!max || !name)
      notUnderstood(
        'unknown-counter',
        `No counter is called ${name}.${didYouMean(name, names) || ' Add max=3 to make one.'}`,
      );
    makeRoom(uses);
    counter = { name, left: max, max };
    uses.push(counter);
  }
  if (max === 0) {
    uses.splice(uses.indexOf(counter), 1);
    return `strikes out ${counter.name}`;
  }
  if (left === undefined && max === undefined) {
    if (!counter.left) notNow('used-up', `${counter.name} is used up.`);
    counter.left--;
  }
  counter.max = max ?? counter.max;
  if (left !== undefined && left > counter.max)
    notUnderstood('bad-number', `${counter.name} holds at most ${counter.max}.`);
  counter.left = Math.min(counter.max, left ?? counter.left);
  return `has ${counter.left} of ${counter.max} left of ${counter.name}`;
}

export const sheet = command({
  name: 'sheet',
  about: 'Your notes, gear, use counters and dice colour. use="Fireball" spends one; was="…" rewrites a line.',
  who: 'anyone',
  parts: {
    note: text(LONGEST_LINE, 'notes'),
    gear: text(LONGEST_LINE),
    was: text(LONGEST_LINE),
    use: text(LIMITS.nameLength, 'uses'),
    left: whole({ min: 0, max: 99 }),
    max: whole({ min: 0, max: 99 }),
    colour: oneOf(COLOUR_NAMES, 'color'),
    numbers: numbers(),
  },
  run(turn, { note, gear, was, use, left, max, colour, numbers }) {
    const { id, name, sheet } = turn.actor();
    const done: string[] = [];
    if (turn.caller.chat && ((note ?? gear ?? use) !== undefined || (!colour && !numbers.length))) {
      notUnderstood('secret-in-chat', 'Chat is public, so notes, gear and counters are kept on your page.');
    }
    if (use === undefined && (left ?? max) !== undefined)
      notUnderstood('missing-part', 'Of which counter? Add use="Its name".');
    if (use !== undefined) done.push(count(sheet.uses, use, left, max));
    if (note !== undefined) write(sheet.notes, note, was);
    if (gear !== undefined) write(sheet.gear, gear, was);
    if ((note ?? gear) !== undefined) done.push('writes on the sheet');
    if (colour) done.push(`picks ${colour} dice`);
    sheet.colour = colour ?? sheet.colour;
    if (done.length) {
      const standIn = { kind: 'note', text: `${name} updates the sheet.` } as const;
      turn.show({ kind: 'note', text: `${name} ${done.join(', and ')}.`, subject: id }, { only: [id], standIn });
    }
    if (numbers.length) {
      if (turn.caller.role !== 'gm' && !turn.rules.settings.playersEditNumbers) {
        notYours(
          'gm-only',
          'Only the GM may change your numbers at this table. A sheet takes note=, gear=, use= and colour=.',
        );
      }
      turn.perform(`set ${quote(name)} ${numbers.join(' ')}`);
    } else if (!done.length) {
      const uses = sheet.uses.map((counter) => `${counter.name} ${counter.left} of ${counter.max}`);
      turn.end({
        kind: 'report',
        text: `${name}: ${[...uses, ...sheet.gear, ...sheet.notes].join('; ') || 'nothing written yet'}.`,
      });
    }
  },
});
