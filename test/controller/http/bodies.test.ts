import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { checkedPart } from '../../../controller/campaigns/files/faults.ts';
import { JsonReader } from '../../../controller/json-reader.ts';
import { inSlices } from '../../../controller/slices.ts';
import { emptyTable } from '../../support/table.ts';

const TEXT = { 'content-type': 'text/plain' };

it.each([
  ['a 1 MiB list', `[${'0,'.repeat(2 ** 19 - 2)}0]`, {}, /at most 2,000 items/],
  ['a long list within', JSON.stringify({ a: [{ b: Array(2001).fill(0) }] }), {}, /^A 1, b: .*2,000/],
  ['1 MiB of lines', 'a\n'.repeat(2 ** 19), TEXT, /at most 2,000 items/],
  ['one long text', JSON.stringify(['a', 'é '.repeat(300_000)]), {}, /^Row 2: .*too long/],
  ['one long line', `a\n${'é '.repeat(300_000)}`, TEXT, /^Line 2: .*too long/],
  ['1 MiB of brackets', '['.repeat(2 ** 20), {}, /nested more than 32/],
  ['a name that is given twice', '{"a": {"b": 1, "c": {"b": 1}, "b": 2}}', {}, /^A, b: .*twice/],
])('content is refused when it is %s', async (_, body, headers, message) => {
  const c = await emptyTable();
  const answer = await c.request('PUT', '/content/acts', body, c.gmKey, headers);
  expect([answer.status, answer.body.error.message]).toEqual([400, expect.stringMatching(message)]);
});

it('takes 2,000 acts, as a list or as lines', async () => {
  const c = await emptyTable();
  const acts = Array.from({ length: 2000 }, (_, at) => `The café’s clock strikes ${at}.`);
  expect((await c.api('PUT', '/content/acts', acts)).content[0].value).toEqual(acts);
  const { body } = await c.request('PUT', '/content/acts', ` ${acts.join('\r\n \r\n')}`, c.gmKey, TEXT);
  expect(body.content[0].value).toEqual(acts);
});

it('takes a long command as it does a short one, and refuses one of brackets', async () => {
  const c = await emptyTable();
  expect(await c.api('POST', '/commands', `${' '.repeat(9000)}{"text": "roll 2d6"}`)).toMatchObject({ seq: 1 });
  expect((await c.request('POST', '/commands', '['.repeat(60_000))).body.error.message).toMatch(/nested/);
});

it.each([
  undefined,
  'application/x-www-form-urlencoded',
  'text/plain',
  'application/json; charset=utf-8',
  'application/json, text/plain',
])('a body is read as JSON when its type is %s, in UTF-8 or UTF-16', async (type) => {
  const c = await emptyTable();
  const text = '{"text": "roll 2d6 Zoë"}';
  const headers = { authorization: `Bearer ${c.gmKey}`, ...(type && { 'content-type': type }) };
  for (const body of [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    const answer = await fetch(`${c.url}/api/commands`, { method: 'POST', headers, body });
    expect((await answer.json()).summary).toContain('Zoë');
  }
});

it('refuses a body of many megabytes, and reads it to its end so that a browser gets the answer', async () => {
  const c = await emptyTable();
  const headers = { authorization: `Bearer ${c.gmKey}` };
  const sent = request(`${c.url}/api/content/acts`, { method: 'PUT', headers });
  const [[answer]] = await Promise.all([once(sent, 'response'), once(sent.end(Buffer.alloc(2 ** 23)), 'finish')]);
  expect((await json(answer)).error).toEqual({ code: 'too-large', message: expect.stringContaining('1 MiB') });
});

it.each([
  ['{\n "é": 1,\n}', 'line 3, column 1: “}”'],
  ['{\r\n "é🦉": yes\r\n}', 'line 2, column 9: “yes”'],
  ['["é",\n"a\nb"]', 'line 2, column 3: a line end'],
  ['[1]\n\n x', 'line 3, column 2: “x”'],
  ['["\\u00e9\\n",\n 1 "two"]', 'line 2, column 4'],
  ['{"a":\n[1, 2', 'line 2, column 6: it ends too soon'],
])('a fault in %j is placed, however it is cut into pieces', (text, place) => {
  for (const pieces of [[text], [...text], text.split(/(?<=\n)/)]) {
    const reader = new JsonReader();
    const read = () => {
      for (const piece of pieces) reader.write(piece);
      reader.end();
    };
    expect(read).toThrow(pieces.length === 1 ? place : place.split(':')[0]);
  }
});

it('stops checking a list in an export at its first fault', () => {
  let looked = 0;
  const item = z.preprocess((value) => ++looked && value, z.string());
  expect(() => checkedPart(z.array(item), ['a', 1, 2, 3], ['acts'])).toThrow(/^Act 2: /);
  expect(looked).toBe(2);
});

it('lets other work in between the slices of long work, and stops what is given up', async () => {
  const givenUp = new AbortController();
  const work = async () => {
    for await (const _ of inSlices({ [Symbol.iterator]: () => ({ next: () => ({ done: false }) }) }, givenUp.signal));
  };
  setTimeout(() => givenUp.abort());
  await expect(work()).rejects.toThrow(/cut short/);
});

it.each([
  ['POST /campaigns', {}, 'The name is missing.\nThe game is missing.', 'name'],
  ['POST /campaigns', { name: ' ', game: 'house' }, 'A name cannot be empty.', 'name'],
  ['PATCH /twitch', { channel: 'two words' }, expect.stringMatching(/^A Twitch name is/), 'channel'],
  ['PATCH /show', { breakMinutes: 601 }, 'The number of minutes must be at most 600.', 'breakMinutes'],
  ['PATCH /show', { layout: { dice: { size: 3 } } }, 'The size must be at most 2.', 'layout.dice.size'],
  ['PATCH /show', { volumme: 1 }, 'Doomcast does not know “volumme”. Did you mean volume?', ''],
  ['PUT /public-url', { url: 'x'.repeat(301) }, 'The address may be at most 300 characters long.', 'url'],
  ['POST /obs/reactions', { when: { total: 1 } }, 'The action is missing.', 'action'],
  [
    'POST /obs/reactions',
    { when: { total: 0 }, action: { kind: 'replay' } },
    'The total must be at least 1.',
    'when.total',
  ],
  ['POST /vote', { question: 'Go?', options: ['Yes'] }, 'A vote has 2 to 9 answers.', 'options'],
])('%s with %j is refused in plain words, and its key is given apart', async (route, sent, message, path) => {
  const c = await emptyTable();
  const { error } = (await c.request(...route.split(' '), sent)).body;
  expect([error.message, error.faults[0].path]).toEqual([message, path]);
});
