import { randomFillSync, randomInt } from 'node:crypto';
import { LIMITS } from '../../../engine/limits.ts';
import { HANDOUT_LIMITS } from '../../../engine/screen/handouts.ts';
import { CAMPAIGN_MEDIA_LIMITS } from '../../../wire/limits.ts';
import { RUN_SHEET_LIMITS } from '../../../wire/run-sheet.ts';
import { canvas, fetched, upload, wav } from '../../support/media.ts';
import { handoutStep } from '../../support/stored-episode.ts';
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

const SOUNDS = 50;

/** Fills the run sheet, in Japanese, and the campaign's media to its last byte and its last file. */
export async function fullEpisode(c) {
  const { scenes, steps, notes } = RUN_SHEET_LIMITS;
  const words = (length) => times(length, () => String.fromCodePoint(0x4e00 + randomInt(2000))).join('');
  const pictures = [];
  let room = CAMPAIGN_MEDIA_LIMITS.bytes;
  for (let at = 0; at < CAMPAIGN_MEDIA_LIMITS.files - SOUNDS; at++) {
    const png = await canvas('teal', 1 + (at % 64), 1 + Math.floor(at / 64))
      .png()
      .toBuffer();
    pictures.push(await upload(c, png));
    room -= (await fetched(c, `/media/${pictures.at(-1)}`)).bytes.length;
  }
  const all = [];
  for (let left = SOUNDS; left > 0; left--) {
    const length = Math.floor(room / left / 2) * 2;
    const sound = await upload(c, randomFillSync(wav(0, length), 44));
    all.push({ id: `sound-${left}`, kind: 'sound', sound, name: words(20) });
    room -= length;
  }
  const handout = () => ({ title: words(20), text: words(HANDOUT_LIMITS.text), picture: pictures.pop() });
  while (all.length < steps) all.push(handoutStep(`step-${all.length}`, handout()));
  for (const { id } of (await c.api('GET', '/run-sheet')).scenes) await c.api('DELETE', `/run-sheet/scenes/${id}`);
  for (let at = 0; at < scenes; at++) {
    const scene = { title: words(20), notes: words(notes), steps: all.splice(0, steps / scenes) };
    await c.api('PUT', `/run-sheet/scenes/scene-${at}`, scene);
  }
  while (pictures.length > 0) await c.api('POST', '/commands', { move: { name: 'handout', args: handout() } });
  await c.command('handout');
}
