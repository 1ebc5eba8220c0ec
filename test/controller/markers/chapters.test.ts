import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editedChapters } from '../../../controller/campaigns/markers/chapter-edits.ts';
import { chaptersAsText, chaptersOf, startsOf } from '../../../controller/campaigns/markers/chapters.ts';
import { TimeBase } from '../../../controller/campaigns/markers/time-base.ts';
import { anEvening, stopTheClock } from './evening.ts';

stopTheClock();

const START = 1e12;

/** Each happening is its time, its kind, its name and any rank. */
function made(timed, end, offset = 0) {
  const highlights = timed.map(([at, kind, name, rank], seq) => ({ at: START + at, kind, name, rank, seq: seq + 1 }));
  const marked = { session: { title: 'Session 1' }, highlights };
  const base = new TimeBase({ from: START, to: START + end }, [], { recording: 'all', offset });
  const textOf = (edited) => chaptersAsText(chaptersOf(startsOf(marked, { spoilers: true, edited }), base));
  const edit = (text) =>
    textOf({ upTo: 999, chapters: editedChapters(text, startsOf(marked, { spoilers: true }), base) });
  return { text: textOf(), edit };
}

const secondsOf = (line) =>
  line
    .split(' ')[0]
    .split(':')
    .reduce((sum, part) => sum * 60 + Number(part), 0);

test("chapters keep YouTube's rules, whatever happens and whenever, and can be saved as they are", () => {
  const share = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const beat = fc.tuple(
    share,
    fc.constantFrom('moment', 'location'),
    fc.constantFrom('A <b> at 12:30', '幽'.repeat(300)),
  );
  const length = fc.oneof(fc.integer({ min: 50_000, max: 90_000 }), fc.integer({ min: 50_000, max: 20_000_000 }));
  const beats = fc.oneof(fc.array(beat, { maxLength: 4 }), fc.array(beat, { minLength: 60, maxLength: 99 }));
  fc.assert(
    fc.property(beats, length, fc.constantFrom(0, -20, 0.5, 95.25), (some, end, offset) => {
      const timed = some.map(([at, ...rest]) => [Math.round(at * end), ...rest]).sort(([a], [b]) => a - b);
      const { text, edit } = made(timed, end, offset);
      const starts = text.split('\n').map(secondsOf);
      expect(starts[0]).toBe(0);
      expect(starts.length).toBeGreaterThanOrEqual(3);
      expect(starts.filter((start, at) => (starts[at + 1] ?? end / 1000 + offset) - start < 10)).toEqual([]);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(5000);
      expect(text).not.toMatch(/[<>]| \d+:\d\d/);
      expect(edit(text)).toBe(text);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a description that is full keeps the deaths, and leaves out lesser moments', () => {
  const fights = Array.from({ length: 400 }, (_, at) => [at * 60_000, 'moment', `Fight number ${at} starts`]);
  const { text } = made([...fights, [24_000_000, 'moment', 'Tacha dies', 1]], 24_015_000);
  expect(text).toMatch(/^0:00 Session 1.*\n6:40:00 Tacha dies$/s);
});

test('a quiet evening is cut into three, and a few seconds have one line', () => {
  expect(made([], 3_600_000).text).toBe('0:00 Session 1\n20:00 Part 2\n40:00 Part 3');
  expect(made([[12_000, 'moment', 'Tacha dies']], 12_000).text).toBe('0:00 Session 1 · Tacha dies');
});

test('lines are read as people paste them', () => {
  const pasted = '\ufeff00:00 - One\r\n\r\n (75:00)  Three \r\n０：３０\tTwo\r\n';
  expect(made([], 7_200_000).edit(pasted)).toBe('0:00 One\n0:30 Two\n1:15:00 Three');
});

test.each([
  ['0:00 A\n1:00 B', /at least 3 chapters, and this has 2/],
  ['0:05 A\n1:00 B\n2:00 C', /first chapter to start at 0:00/],
  ['0:00 A\n1:00 B\n1:09 C', /“1:00 B” would last 9 seconds/],
  ['0:00 A\n1:00 B\n59:51 C', /ends at 1:00:00, so “59:51 C” must start by 59:50/],
  ['0:00 A\n\nB\n2:00 C', /Line 3 must start with a time/],
  ['0:00 A\n1:75 B\n2:00 C', /Line 2 must start with a time/],
  ['0:00 A\n1:00\n2:00 C', /Line 2 needs a title/],
  ['0:00 A <3\n1:00 B\n2:00 C', /Line 1 has < or >/],
  ['0:00 At 9:30\n1:00 B\n2:00 C', /Line 1 has a time in its title/],
  [Array.from({ length: 50 }, (_, at) => `${at}:00 ${'x'.repeat(99)}`).join('\n'), /too long for a description/],
])('an edit that breaks a rule is told which (%#)', (text, why) => {
  expect(() => made([], 3_600_000).edit(text)).toThrow(why);
});

test('locations name the chapters, and the big moments only on request', async () => {
  const { table, play, fit } = await anEvening();
  await play(
    'session start',
    60,
    'location Nursrey',
    4,
    'location Nursery',
    56,
    'foe Lodger',
    'reveal Lodger',
    60,
    'location Attic',
  );
  await play(60, 'session end');
  const get = async (query = '') => (await table.api('GET', `/recaps/latest${query}`)).chapters;
  expect(await get()).toBe('0:00 Session 1\n1:00 Nursery\n3:00 Attic');
  expect(await get('?spoilers')).toMatch(/^0:00 Session 1\n1:00 Nursery\n2:00 Lodger.*\n3:00 Attic$/);
  await fit({ offset: -70, spoilers: true });
  expect(await get()).toMatch(/^0:00 Nursery\n0:50 Lodger.*\n1:50 Attic$/);
});

test('edits outlast later entries, a restart and an export, follow the shift, and can be discarded', async () => {
  const { table, play, read, fit } = await anEvening();
  await play('session start', 60, 'location Hall', 60, 'location Stairs', 60, 'location Attic', 60, 'marker');
  const { upTo } = await read();
  await play(60, 'location Cellar', 60, 'marker');
  await table.api('PUT', '/recaps/latest/chapters', { text: '0:00 Welcome\n0:45 Hall\n1:30 Tea\n3:00 Up top', upTo });
  const chapters = async () => (await read()).chapters.split('\n');
  expect(await chapters()).toEqual(['0:00 Welcome', '0:45 Hall', '1:30 Tea', '3:00 Up top', '5:00 Cellar']);

  await fit({ offset: 30 });
  await play('undo', 'undo', () => table.restart());
  const shifted = ['0:00 Welcome', '1:15 Hall', '2:00 Tea'];
  expect(await chapters()).toEqual(shifted);
  const file = await fetch(`${table.url}/api/export`, { headers: { authorization: `Bearer ${table.gmKey}` } });
  const before = (await table.table()).campaign.id;
  await table.api('POST', '/import', new Uint8Array(await file.arrayBuffer()));
  expect((await table.table()).campaign.id).not.toBe(before);
  expect(await chapters()).toEqual(shifted);

  await table.api('DELETE', '/recaps/latest/chapters');
  expect(await chapters()).toEqual(['0:00 Session 1', '1:30 Hall', '2:30 Stairs']);
});
