import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import Timecode from 'timecode-boss';
import { expect, test } from 'vitest';
import { markersAsCsv, markersAsEdl } from '../../../controller/campaigns/markers/files.ts';
import { anEvening, stopTheClock } from './evening.ts';

stopTheClock();

const own = (seconds, name = '') => ({ kind: 'marker', name, seconds, length: 0 });
const rowsIn = (csv) => parse(csv, { bom: true, columns: true });
const startsIn = (edl) => [...edl.matchAll(/^\d+ .* (\S+) \S+\r$/gm)].map(([, start]) => start);

test('a shift moves both files, and what falls before zero is left out or trimmed', async () => {
  const { table, play } = await anEvening();
  await play(
    'session start',
    2,
    'marker early',
    3,
    { paused: true },
    20,
    { paused: false },
    65,
    'marker "Ann, \\"again\\""',
  );
  await play('location Attic');
  const get = (ending) => table.request('GET', `/recaps/latest/markers.${ending}?fps=25&offset=-10.4`);
  const csv = await get('csv');
  expect(csv.headers.get('content-disposition')).toMatch(/attachment.*session-1-markers.*\.csv/);
  expect(rowsIn(csv.body).map(Object.values)).toEqual([
    ['0:00:00', '0', '14.6', '00:00:00:00', '00:00:14:15', 'Cut', 'Safety pause'],
    ['0:01:19', '79.6', '0', '00:01:19:15', '', 'Marker', 'Ann, "again"'],
    ['0:01:19', '79.6', '0', '00:01:19:15', '', 'Location', 'Attic'],
  ]);
  expect((await get('edl')).body.split('\r\n').slice(1)).toEqual([
    'FCM: NON-DROP FRAME',
    '',
    '001  001      V     C        01:00:00:00 01:00:00:01 01:00:00:00 01:00:00:01',
    ' |C:ResolveColorRed |M:Cut: Safety pause |D:365',
    '',
    '002  001      V     C        01:01:19:15 01:01:19:16 01:01:19:15 01:01:19:16',
    ' |C:ResolveColorBlue |M:Ann, "again" |D:1',
    '',
    '003  001      V     C        01:01:19:16 01:01:19:17 01:01:19:16 01:01:19:17',
    ' |C:ResolveColorGreen |M:Location: Attic |D:1',
    '',
  ]);
});

test('a query is read as people write it, in place of what is stored, or is refused by name', async () => {
  const { table, play, fit } = await anEvening();
  await play('session start', 60, 'marker');
  await fit({ fps: '50', offset: ' 2,5 ', hour: 0 });
  const get = async (query) => (await table.request('GET', `/recaps/latest/markers.edl?${query}`)).body;
  for (const [query, start] of [
    ['', '00:01:02:25'],
    ['offset=+1&fps=24.0&hour=10', '10:01:01:00'],
    ['offset=0&fps=23.98', '00:00:59:23'],
    ['offset=0.06&fps=29,97%20DF', '00:01:00;02'],
    ['offset=0.06&fps=29.97NDF', '00:01:00:00'],
  ])
    expect(startsIn(await get(query)), query).toEqual([start]);
  for (const query of ['fps=31', 'fps=', 'fps=25&fps=30'])
    expect((await get(query)).error.message).toMatch(/frame rate/);
  for (const query of ['offset=soon', 'offset=', 'offset=1e9', 'offset=90000'])
    expect((await get(query)).error.message).toMatch(/number of seconds/);
  expect((await get('hour=24')).error.message).toMatch(/0 to 23/);
});

test.each([
  ['23.976', 24_000 / 1001, '10:59:24:01'],
  ['24', 24, '11:00:00:00'],
  ['25', 25, '11:00:00:00'],
  ['29.97', 30_000 / 1001, '11:00:00;01'],
  ['30', 30, '11:00:00:00'],
  ['50', 50, '11:00:00:00'],
  ['59.94', 60_000 / 1001, '11:00:00;02'],
  ['60', 60, '11:00:00:00'],
])('at %s, another library reads each timecode as the right frame, up to ten hours', async (fps, rate, atTenHours) => {
  const startOf = async (seconds) => startsIn(await markersAsEdl([own(seconds)], { fps, hour: 1 }, ''))[0];
  expect(await startOf(36_000)).toBe(atTenHours);
  const frameOf = (timecode) => new Timecode(timecode, Number(fps)).frameCount();
  const nearMinute = fc.tuple(fc.integer({ min: 1, max: 600 }), fc.integer({ min: -700, max: 700 }));
  await fc.assert(
    fc.asyncProperty(nearMinute, async ([minute, off]) => {
      const seconds = minute * 60 + off / 10_000;
      expect(frameOf(await startOf(seconds)) - frameOf('01:00:00:00')).toBe(Math.round(seconds * rate));
    }),
    { seed: 1 },
  );
});

test('no note breaks the EDL’s lines, and no timecode starts again after 24 hours', async () => {
  const markers = [own(1, 'a |D:99\r\n002 幽霊'), own(23 * 3600, 'next day')];
  const edl = await markersAsEdl(markers, { fps: '30', hour: 1 }, 'Two\nlines');
  expect(edl).toMatch(/^TITLE: Two lines\r\n.*\r\n\r\n001 .*\r\n \|C:ResolveColorBlue \|M:a ¦D:99 002 幽霊 \|D:1\r\n$/);
});

test('a spreadsheet takes no note for a formula, a number or a date', async () => {
  const notes = ['=1+1', '+x', '-x', '@x', '\t=x', '＝x', '3/4', 'a;=1+1', '3 幽霊'];
  const csv = await markersAsCsv(
    notes.map((note) => own(1, note)),
    { fps: '30', hour: 1 },
  );
  expect(csv.startsWith('\ufeffTime,')).toBe(true);
  expect(rowsIn(csv).map(({ Name }) => Name)).toEqual([
    ...["'=1+1", "'+x", "'-x", "'@x", "'=x", "'＝x", "'3/4"],
    "a;'=1+1",
    '3 幽霊',
  ]);
});
