import { LIMITS } from '../../../engine/limits.ts';
import { action, seatParty } from '../controller/measure.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const PLAYED = 200;
const ENTRY_GAP_MS = 5000;

/** Plays some House actions, and gives a way to make an export that repeats them up to so many entries or bytes. */
export async function longExports(c) {
  await seatParty(c);
  for (let count = 0; count < PLAYED; count++) await c.api('POST', '/commands', action(count));
  const { entries: played, ...head } = await c.api('GET', '/export');
  return ({ entries = Infinity, bytes = Infinity }) => {
    const pieces = [Buffer.from(`${JSON.stringify(head).slice(0, -1)},"entries":[`)];
    const end = Buffer.from(']}');
    let length = pieces[0].length + end.length;
    for (let seq = 1; seq <= entries; seq++) {
      const entry = played[seq - 1] ?? played.at(-1 - (seq % PLAYED));
      const at = played[0].at + seq * ENTRY_GAP_MS;
      const piece = Buffer.from(`${seq > 1 ? ',' : ''}\n${JSON.stringify({ ...entry, seq, at })}`);
      length += piece.length;
      if (length > bytes) break;
      pieces.push(piece);
    }
    return Buffer.concat([...pieces, end]);
  };
}

const NAMES = times(LIMITS.characters, (at) => `Hero${String.fromCharCode(65 + at)}`);

async function addEveryone(c) {
  for (const name of NAMES) await c.command(`add ${name} rating=3`);
}

/** Every list of every sheet at its limit, in each of the states that undo keeps. */
export async function fullSheets(c) {
  await addEveryone(c);
  const line = (at, length) => `Line ${at} ${'of what the house remembers '.repeat(20)}`.slice(0, length).trim();
  for (const name of NAMES) {
    for (let at = 0; at < LIMITS.sheetLines; at++) {
      await c.command(`sheet as=${name} note="${line(at, 200)}" gear="${line(at, 200)}"`);
      await c.command(`sheet as=${name} use="${line(at, LIMITS.nameLength)}" max=3`);
    }
  }
  for (let count = 0; count < 100; count++) await c.command(`doom ${NAMES[0]} +1`);
}

/** Leaves each character room for the one prompt that a wound may bring. */
export async function atTheLimits(c) {
  await addEveryone(c);
  await c.command(`foe Ghoul rating=3 count=${LIMITS.foes}`);
  await c.command('reveal all');
  for (let count = 1; count < LIMITS.prompts; count++) await c.command(`ask all vs 3 "task ${count}"`);
}

/** A page of the log, each entry a roll of the most dice. */
export async function largeEntries(c) {
  const from = (await c.table()).seq;
  for (let count = 0; count < 200; count++) await c.command(`roll ${LIMITS.dice}d${LIMITS.sides}`);
  return from;
}
