import { hash, randomFillSync, randomInt } from 'node:crypto';
import { LIMITS } from '../../../engine/limits.ts';
import { HANDOUT_LIMITS } from '../../../engine/screen/handouts.ts';
import { CAMPAIGN_MEDIA_LIMITS } from '../../../wire/limits.ts';
import { RUN_SHEET_LIMITS } from '../../../wire/run-sheet.ts';
import { canvas, fetched, picture, unzip, upload, wav, zip } from '../../support/media.ts';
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

const words = (length) => times(length, () => String.fromCodePoint(0x4e00 + randomInt(2000))).join('');

/** An export with a full run sheet, in Chinese characters, and media to the last byte and the last file that a campaign may use. */
export async function fullEpisode(c) {
  const { scenes, steps, notes } = RUN_SHEET_LIMITS;
  const files = {};
  let room = CAMPAIGN_MEDIA_LIMITS.bytes;
  const packed = (bytes, ending) => {
    const id = hash('sha256', bytes);
    files[`media/${id}.${ending}`] = bytes;
    room -= bytes.length;
    return id;
  };
  const drawn = times(CAMPAIGN_MEDIA_LIMITS.files - SOUNDS, (at) => canvas('teal', 1 + (at % 64), 1 + (at >> 6)));
  const pictures = (await Promise.all(drawn.map((each) => each.webp().toBuffer()))).map((bytes) =>
    packed(bytes, 'webp'),
  );
  const all = times(SOUNDS, (at) => {
    const length = Math.floor(room / (SOUNDS - at) / 2) * 2;
    return { id: `sound-${at}`, kind: 'sound', sound: packed(randomFillSync(wav(0, length), 44), 'wav'), name: 'Wind' };
  });
  const text = words(HANDOUT_LIMITS.text);
  while (all.length < steps)
    all.push(handoutStep(`step-${all.length}`, { title: words(20), text, picture: pictures.pop() }));

  // The other pictures are of handouts in the log, which repeat one that was played.
  const first = await upload(c, await picture());
  await c.api('POST', '/commands', { move: { name: 'handout', args: { title: words(20), text, picture: first } } });
  await c.command('undo');
  const file = JSON.parse(
    (await unzip((await fetched(c, '/export')).bytes))['campaign.json'].toString().replaceAll(first, pictures[0]),
  );
  const given = JSON.stringify(file.entries[0]);
  for (const id of pictures.slice(1))
    file.entries.push({ ...JSON.parse(given.replaceAll(pictures[0], id)), seq: file.entries.length + 1 });
  const written = words(notes);
  file.scenes = times(scenes, (at) => ({
    id: `scene-${at}`,
    title: words(20),
    notes: written,
    steps: all.splice(0, steps / scenes),
  }));
  return zip({ 'campaign.json': JSON.stringify(file), ...files }, { compress: false });
}
