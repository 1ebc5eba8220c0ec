import { LIMITS } from '../../limits.ts';
import { whole } from '../../parts/numbers.ts';
import type { Args, Parts } from '../../parts/part.ts';
import { text } from '../../parts/texts.ts';
import type { Command, Turn } from '../../play/game.ts';
import { notNow, notUnderstood, notYours } from '../../play/refusal.ts';
import type { Sheet } from '../../play/state.ts';
import type { MoveArgs } from '../../screen/move.ts';
import { calledSo, didYouMean } from '../../text.ts';
import { maySetNumbers } from '../allowed.ts';
import { DICE_PARTS, pickDice, picksDice } from '../dice-picks.ts';

const LONGEST_LINE = 200;

const COUNT = { min: 0, max: 99 };

export const SHEET_PARTS = {
  note: text(LONGEST_LINE, { aliases: ['notes'], label: 'Notes', placeholder: 'The third stair screams' }),
  gear: text(LONGEST_LINE, { placeholder: 'A storm lantern' }),
  was: text(LONGEST_LINE),
  nth: whole({ min: 1, max: LIMITS.sheetLines }),
  use: text(LIMITS.nameLength, { aliases: ['uses'], label: 'Of what', placeholder: 'Matches' }),
  left: whole(COUNT),
  max: whole(COUNT, { label: 'Out of (0 strikes it out)' }),
  ...DICE_PARTS,
};

function makeRoom(lines: readonly unknown[]): void {
  if (lines.length >= LIMITS.sheetLines)
    notNow('sheet-full', `That list is at its limit of ${LIMITS.sheetLines} lines.`);
}

/** Adds a line, or puts it in the place of the `nth` line that says `was`. An empty one strikes that out. */
function write(lines: string[], line: string, was: string | undefined, nth = 1): void {
  const at =
    was === undefined ? lines.length : (lines.flatMap((each, place) => (each === was ? place : []))[nth - 1] ?? -1);
  if (at < 0) notNow('no-such-line', `The sheet no longer says "${was}".`);
  if (was === undefined && !line) notUnderstood('missing-value', 'There is nothing to write.');
  if (was === undefined) makeRoom(lines);
  lines.splice(at, 1, ...(line ? [line] : []));
}

function count(uses: Sheet['uses'], name: string, left: number | undefined, max: number | undefined): string {
  let counter = calledSo(uses, name);
  if (!counter) {
    const names = uses.map((use) => use.name);
    if (!name) notUnderstood('unknown-counter', 'A counter needs a name.');
    if (!max) {
      const help = didYouMean(name, names);
      notUnderstood(
        'unknown-counter',
        `No counter is called ${name}.${help}`,
        help ? undefined : 'Add max=3 to make one.',
      );
    }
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

/** Gives what was done, for the log. */
function change(sheet: Sheet, args: Args<typeof SHEET_PARTS>): string[] {
  const { note, gear, was, nth, use, left, max } = args;
  const done: string[] = [];
  if (use === undefined && (left ?? max) !== undefined)
    notUnderstood('missing-part', 'Of which counter?', 'Add use="Its name".');
  if (use !== undefined) done.push(count(sheet.uses, use, left, max));
  if (note !== undefined) write(sheet.notes, note, was, nth);
  if (gear !== undefined) write(sheet.gear, gear, was, nth);
  if ((note ?? gear) !== undefined) done.push('writes on the sheet');
  if (picksDice(args)) done.push(pickDice(sheet, args));
  return done;
}

function run(turn: Turn, args: Args<typeof SHEET_PARTS>, numbers: MoveArgs): void {
  const { id, name, sheet } = turn.actor();
  const setsNumbers = Object.keys(numbers).length > 0;
  if (turn.caller.chat && ((args.note ?? args.gear ?? args.use) !== undefined || (!picksDice(args) && !setsNumbers))) {
    notUnderstood('secret-in-chat', 'Chat is public, so notes, gear and counters are kept on your page.');
  }
  const done = change(sheet, args);
  if (done.length) {
    const standIn = { kind: 'note', text: `${name} updates the sheet.` } as const;
    turn.show({ kind: 'note', text: `${name} ${done.join(', and ')}.`, subject: id }, { only: [id], standIn });
  }
  if (setsNumbers) {
    if (!maySetNumbers(turn.caller, turn.rules)) {
      notYours(
        'gm-only',
        'Only the GM may change your numbers at this table.',
        'A sheet takes note=, gear=, use=, material=, colour= and numerals=.',
      );
    }
    turn.perform({ name: 'set', args: { ...numbers, who: id } });
  } else if (!done.length) {
    const uses = sheet.uses.map((counter) => `${counter.name} ${counter.left} of ${counter.max}`);
    const lines = [...uses, ...sheet.gear, ...sheet.notes];
    turn.end({ kind: 'report', text: `${name}: ${lines.join('; ') || 'nothing written yet'}.` });
  }
}

/** `sheet` also takes the parts of the game's `set`, and hands them on for its own character. */
export function sheetBeside(setParts: Parts): Command {
  const numbers = Object.entries(setParts).filter(([key]) => key !== 'who' && !(key in SHEET_PARTS));
  return {
    name: 'sheet',
    about:
      'Your notes, gear, use counters and dice. use="Fireball" spends one; was="…" rewrites a line, and nth=2 picks the second that says so. material= alone brings its own colours. Where the table allows it, it also takes the numbers that set does.',
    who: 'anyone',
    parts: { ...Object.fromEntries(numbers.map(([key, part]) => [key, { ...part, unlisted: true }])), ...SHEET_PARTS },
    run(turn, args) {
      const given = Object.entries(turn.move.args).filter(([key]) => numbers.some(([number]) => number === key));
      run(turn, args as Args<typeof SHEET_PARTS>, Object.fromEntries(given));
    },
  };
}
