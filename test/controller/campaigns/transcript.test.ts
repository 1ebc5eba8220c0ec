import { marked } from 'marked';
import { expect, test } from 'vitest';
import { HIDE_SECRETS_HEADER } from '../../../wire/messages.ts';
import { controller, play, useStoppedClock } from './stopped-clock.ts';

const PATH = '/recaps/latest/transcript.md';

useStoppedClock({ now: new Date(2031, 9, 31, 20) });

const transcript = (query = '') => controller.api('GET', PATH + query);

async function evening() {
  await play('add Tacha rating=2', 'add Stevin rating=3', 'roll d4 as=Tacha "before the show"');
  await controller.api('PATCH', '/cast/Tacha', { player: 'Ann', pronouns: 'she/her' });
  await play('session start', 'location The Hall', 2, 'roll d6 as=Tacha dice=4 listens', 'clock Dawn of=2 +1');
  await play('location The Wrong Room', 'undo', 60, 'location Room 13');
  await play({ name: 'handout', args: { title: 'A letter', text: 'Dear Tacha,\ncome home.\n\nMother' } });
  await play('clock Xyzzy secret', 'marker xyzzy again', 'roll d6 secret as=Stevin dice=2 xyzzy');
  await play('handout "Xyzzy key" text="It is xyzzy." to=Tacha', 'clock Dawn +1', 'session end', 'location Later');
}

test('a transcript tells what stands of one game session, under its locations', async () => {
  await evening();
  const { body, headers } = await controller.request('GET', PATH);
  expect(headers.get('content-type')).toBe('text/markdown; charset=utf-8');
  expect(headers.get('content-disposition')).toContain('transcript-session-1-the-house-system-2031-10-31.md');
  expect(body.trim().split('\n\n')).toEqual([
    '# The House System: Session 1',
    'The House System · 31 October 2031 · 1:02:00 long',
    '## Cast',
    '- **Tacha** (she/her), played by Ann\n- **Stevin**',
    '## The Hall (0:00)',
    '`2:00` Tacha rolls d6 (listens): 4.',
    '`2:00` A clock appears. Dawn: 1 of 2.',
    '## Room 13 (1:02:00)',
    '`1:02:00` Handout: “A letter”.',
    '> Dear Tacha,\\\n> come home.\n>\n> Mother',
    '`1:02:00` Stevin rolls in secret.',
    '`1:02:00` **Dawn: 2 of 2. The clock is full.**',
    '`1:02:00` **Session 1 ends.**',
  ]);
  await controller.restart();
  expect(await transcript('?secrets=false')).toBe(body);
});

test("the GM's copy marks each secret, and is not given to a page that hides them or to a seat", async () => {
  await evening();
  const copy = await transcript('?secrets');
  expect(copy).toContain('This is the GM’s copy');
  expect(copy.split('\n').filter((line) => /xyzzy/i.test(line))).toEqual([
    '`1:02:00` **Secret:** Xyzzy, in secret: 0 of 6.',
    '`1:02:00` **Secret:** Marker: xyzzy again.',
    '`1:02:00` **Secret, known to Stevin:** Stevin rolls d6 (xyzzy): 2.',
    '`1:02:00` **Secret, known to Tacha:** Private handout: “Xyzzy key”.',
    '> It is xyzzy.',
  ]);
  const statusOf = async (path, key, headers) =>
    (await controller.request('GET', path, undefined, key, headers)).status;
  const hiding = { [HIDE_SECRETS_HEADER]: '1' };
  expect(await statusOf(`${PATH}?secrets`, undefined, hiding)).toBe(409);
  expect(await statusOf(PATH, undefined, hiding)).toBe(200);
  expect(await statusOf(PATH, (await controller.seat('Tacha')).key)).toBe(403);
  expect(await statusOf(`${PATH}?secrets=maybe`)).toBe(400);
  expect(await statusOf('/recaps/99/transcript.md')).toBe(404);
});

test('neither copy has a pause, what a moderator took down, or a roll that is still held', async () => {
  await play('add Tacha', 'session start');
  const { seq } = await controller.command('roll d6 as=Tacha rudeword');
  controller.live.takeDown([seq]);
  await controller.api('POST', '/pause', {}, (await controller.seat('Tacha')).key);
  await controller.api('PATCH', '/show', { paused: false });
  await controller.api('POST', '/stage/hold');
  await play('roll d20 as=Tacha suspense');
  for (const query of ['', '?secrets']) expect(await transcript(query)).not.toMatch(/rudeword|suspense|pause/i);
  await controller.api('POST', '/stage/release');
  expect(await transcript()).toContain('suspense');
});

test('a transcript starts where the party was, and tells an amended roll once', async () => {
  await play('add Tacha', 'location The Porch', 'session start');
  const { seq } = await controller.command('roll d6 as=Tacha dice=4 listens');
  await play(`amend ${seq} label=peers`);
  expect((await transcript()).trim().split('\n\n').slice(4)).toEqual([
    '## The Porch (0:00)',
    '`0:00` Tacha rolls d6 (peers): 4.',
  ]);
});

const AWKWARD = [
  '<img src=x onerror=go()>',
  '*a* _b_ ~~c~~ `d`',
  '[link](a.html) ![b](c.png)',
  '# one #',
  '&amp; &#60; \\',
  '1. > - a | b',
];

test("users' words stay words for a Markdown reader", async () => {
  const lines = [
    ...AWKWARD,
    '---',
    '===',
    'a | b',
    '--- | ---',
    '```',
    '    code',
    '[x]: y',
    '- [ ] do',
    '<!-- hidden',
  ];
  await play('session start');
  for (const name of AWKWARD) {
    await play({ name: 'add', args: { name } }, { name: 'location', args: { name } });
    await play({ name: 'clock', args: { name, filled: 6, of: 6 } });
  }
  await play({ name: 'handout', args: { title: 'Lines', text: lines.join('\n') } });
  await play({ name: 'handout', args: { title: 'Paragraphs', text: lines.join('\n\n') } });

  const kinds = new Set();
  let read = '';
  marked.walkTokens(marked.lexer(await transcript()), ({ type, text, tokens }) => {
    kinds.add(type);
    if (['text', 'escape'].includes(type) && !tokens) read += text;
  });
  const ours = ['heading', 'paragraph', 'list', 'list_item', 'blockquote', 'strong', 'codespan', 'br'];
  expect([...kinds].filter((kind) => ![...ours, 'text', 'escape', 'space'].includes(kind))).toEqual([]);
  for (const name of AWKWARD) expect(read).toContain(`${name} (0:00)`);
  for (const name of AWKWARD) expect(read).toContain(`${name}: 6 of 6.`);
  expect(read.split(lines.map((line) => line.trim()).join(''))).toHaveLength(3);
});
