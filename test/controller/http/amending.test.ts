import { describe, expect, test } from 'vitest';
import { HIDE_SECRETS_HEADER } from '../../../wire/messages.ts';
import { doomOf, emptyTable, refusal, seatedTable } from '../../support/table.ts';

const facesOf = ({ rolls }) => rolls[0].dice.map(({ value, role }) => (role === 'house' ? `house ${value}` : value));
const valuesOf = async (c, name, key) => (await c.table(key)).characters.find((each) => each.name === name).values;
const table = () => seatedTable({ pace: 0 });
const HIDING = { [HIDE_SECRETS_HEADER]: '1' };

describe('amend', () => {
  test.each([
    'amend 3 boon dice=6',
    'AMEND #3, Boon dice = 6',
    { name: 'amend', args: { seq: 3, boon: true, dice: [6] } },
  ])('%j adds a Boon, whose die never becomes the House Die', async (sent) => {
    const { c } = await table();
    await c.command('roll vs 3 as=Stevin dice=2,3,1');
    const answer = await c.command(sent);
    expect(facesOf(answer)).toEqual([2, 3, 6, 'house 1']);
    expect(answer).toMatchObject({
      seq: 4,
      amends: 3,
      corrected: [{ seq: 3 }],
      rolls: [{ total: 12, outcome: 'success' }],
    });
    expect(answer.beats.at(-1).dice.map(({ motion }) => motion === 'still')).toEqual([true, true, false, true]);
  });

  test("rolls the new die of a player's roll, and only that one", async () => {
    const { c, stevin } = await table();
    const [one, other, house] = facesOf(await c.command('roll vs 3', stevin));
    expect(facesOf(await c.command('amend 3 bane'))).toEqual([one, other, expect.any(Number), house]);
    expect(facesOf(await c.command('amend 3 without=bane rating=5'))).toEqual([one, other, house]);
    expect((await c.command('amend 4 Tacha')).beats.at(-1).who).toBe('Tacha');
  });

  test('keeps the second die when advantage becomes disadvantage', async () => {
    const c = await emptyTable({ game: 'liminal', pace: 0 });
    await c.command('add Ada dex=10');
    await c.command('roll dex advantage as=Ada dice=4,17');
    const answer = await c.command('amend 2 without=advantage disadvantage');
    expect([facesOf(answer), answer.rolls[0].outcome]).toEqual([[4, 17], 'failure']);
  });

  test('moves a wound, leaves later entries standing, and is one step of undo and redo', async () => {
    const { c } = await table();
    await c.command('wound Stevin 1');
    await c.command('doom Stevin +2');
    const wounds = async () =>
      [await valuesOf(c, 'Stevin'), await valuesOf(c, 'Tacha')].map(({ physical }) => physical);
    await c.command('amend 3 Tacha');
    expect([await wounds(), await doomOf(c, 'Stevin')]).toEqual([[[], [1]], 2]);
    await c.command('undo');
    expect(await wounds()).toEqual([[1], []]);
    await c.command('redo');
    await c.restart();
    await c.command('amend 4 +1');
    expect([await wounds(), await doomOf(c, 'Stevin')]).toEqual([[[], [1]], 1]);
    await c.api('POST', '/import', await c.api('GET', '/export'));
    await c.command('amend 3 2');
    expect([await wounds(), await doomOf(c, 'Stevin')]).toEqual([[[], [2]], 1]);
  });

  test('keeps what has been written on a sheet since, and the uses that were spent', async () => {
    const { c, stevin } = await table();
    await c.command('doom Stevin +1');
    await c.command('sheet note="The stair" use=Matches max=3', stevin);
    await c.command('sheet use=Matches left=1', stevin);
    await c.command('sheet gear=Rope', stevin);
    await c.command('amend 3 Tacha');
    expect(c.live.campaign.table.state.characters[0].sheet).toMatchObject({
      notes: ['The stair'],
      gear: ['Rope'],
      uses: [{ name: 'Matches', left: 1 }],
    });
  });

  test('passes over a roll by someone whose arrival was undone', async () => {
    const { c } = await table();
    for (const line of ['doom Stevin +1', 'add Odile', 'roll d20 as=Odile', 'undo', 'amend 3 +3'])
      await c.command(line);
    expect(await doomOf(c, 'Stevin')).toBe(3);
  });

  test('shows the stream a moment that is new, and none a second time', async () => {
    const { c } = await table();
    const momentsOf = ({ beats }) => beats.flatMap(({ moment }) => moment ?? []);
    expect(momentsOf(await c.command('roll vs 1 as=Stevin dice=3,4,6'))).toContain('house-acts');
    expect(momentsOf(await c.command('amend 3 vs=2'))).toEqual([]);
    expect(momentsOf(await c.command('amend 3 call'))).not.toEqual([]);
  });

  test('shows the stream a moment that was a secret until now', async () => {
    const { c } = await table();
    await c.command('roll vs 1 as=Stevin dice=3,4,6 secret');
    await c.command('amend 3 without=secret');
    expect((await c.log(null)).at(-1).beats.map(({ moment }) => moment)).toContain('house-acts');
  });

  test('corrects the end card of a game session that has ended', async () => {
    const { c } = await table();
    for (const line of ['session start', 'roll d20 as=Stevin', 'roll d6 as=Stevin', 'session end'])
      await c.command(line);
    const rolls = async () => (await c.table()).show.endCard.facts.at(-1).value;
    await c.api('PUT', '/recaps/latest/card');
    await c.command('undo 4');
    await expect.poll(rolls).toBe('1');
    await c.api('PUT', '/recaps/latest/card');
    expect(await rolls()).toBe('1');
    await c.command('undo');
    await expect.poll(rolls).toBe('2');
  });

  test('counts only what stands in the recap, even after the game session has ended', async () => {
    const { c } = await table();
    for (const line of ['session start', 'roll d20 as=Stevin', 'roll d6 as=Stevin', 'session end'])
      await c.command(line);
    const rolls = async () => (await c.api('GET', '/recaps/latest')).characters.map(({ rolls }) => rolls);
    await c.command('amend 4 as=Tacha');
    expect(await rolls()).toEqual([1, 1]);
    await c.command('undo 5');
    expect(await rolls()).toEqual([0, 1]);
    await c.command('undo');
    await c.command('undo');
    expect(await rolls()).toEqual([2, 0]);
  });
});

describe('undo SEQ', () => {
  test('takes back that entry alone, and undo puts it back', async () => {
    const { c } = await table();
    await c.command('doom Stevin +1');
    await c.command('doom Stevin +2');
    expect(await c.command('undo 3')).toMatchObject({ undoes: 3 });
    expect(await doomOf(c, 'Stevin')).toBe(2);
    expect(await c.attempt('undo 3')).toMatchObject(refusal(409, 'cannot-amend'));
    await c.command('undo');
    expect(await doomOf(c, 'Stevin')).toBe(3);
  });

  test('removes a marker at any time, tells no player, and leaves Undo to the game', async () => {
    const { c, stevin } = await table();
    await c.command('marker');
    await c.api('POST', '/stage/hold');
    await c.command('roll vs 3 as=Tacha dice=6,6,1');
    await c.command('amend 3 "the door"');
    await c.command('undo 3');
    expect((await c.log(stevin)).slice(-2).map(({ summary }) => summary)).toEqual(['', '']);
    expect(c.live.campaign.log.withMoment('marker')).toEqual([]);
    expect(await c.attempt('amend 4 boon')).toMatchObject(refusal(409, 'held'));
    expect(c.live.gmStatus.nextSeq.undo).toBeLessThan(5);
  });
});

test.each([
  ['would be refused', ['add Odile', 'doom Odile +1'], 'undo 3', /entry 4 is in the way: “Odile/],
  ['would answer no prompt', ['ask Stevin vs 3', 'roll as=Stevin dice=6,6,1'], 'undo 3', /entry 4 .* no longer answer/],
  ['needs other dice', ['ask Stevin vs 3', 'roll as=Stevin dice=6,6,1'], 'amend 3 boon', /entry 4 .* other dice/],
  [
    'refused the house',
    ['roll vs 3 as=Stevin dice=2,3,3', 'accept as=Stevin'],
    'amend 3 vs=1',
    /entry 4 is in the way/,
  ],
  ['is not there', [], 'amend 99 boon', /no entry 99/],
  ['is an undo', ['doom Stevin +1', 'undo'], 'undo 4', /Use Undo or Redo/],
  ['is unchanged', ['doom Stevin +1'], 'amend 3', /that way already/],
  ['comes out the same', ['wound Stevin 1'], 'amend 3 as=Tacha', /comes out the same/],
  ['gets too many faces', ['roll vs 3 as=Stevin'], 'amend 3 boon dice=1,2,3,4', /takes 1 die, not the 4/],
  ['lacks that part', ['doom Stevin +1'], 'amend 3 boon', /boon/],
  [
    'is too far back',
    Array(101)
      .fill('doom Stevin +1')
      .map((line, at) => (at % 2 ? line.replace('+', '-') : line)),
    'undo 3',
    /too far back/,
  ],
])('nothing changes when an entry %s', async (_, lines, sent, message) => {
  const { c } = await table();
  for (const line of lines) await c.command(line);
  const before = await c.table();
  expect((await c.attempt(sent)).body.error.message).toMatch(message);
  expect((await c.request('POST', '/preview', { text: sent })).body.error.message).toMatch(message);
  expect(await c.table()).toEqual(before);
});

test('nothing is played again under other settings', async () => {
  const { c } = await table();
  await c.command('doom Stevin +1');
  await c.api('PATCH', '/settings', { playersEnterDice: true });
  expect((await c.attempt('amend 3 +2')).body.error.message).toMatch(/entry 3 .* Rules tab/);
  await c.api('PATCH', '/settings', { playersEnterDice: false });
  await c.command('amend 3 +2');
});

test('only the GM may, and not from chat', async () => {
  const { c, stevin } = await table();
  await c.command('roll vs 3', stevin);
  for (const text of ['amend 3 boon', 'undo 3']) {
    expect(await c.attempt(text, stevin)).toMatchObject(refusal(403, 'gm-only'));
    expect(c.live.run({ caller: { role: 'gm', chat: true } }, { text }).error.code).toBe('secret-in-chat');
  }
  expect((await c.request('GET', '/log/3/form', undefined, stevin)).status).toBe(403);
});

test('a preview says what will change, and rolls no die', async () => {
  const { c } = await table();
  await c.command('roll vs 3 as=Stevin dice=2,3,1');
  await c.command('wound Stevin 1');
  const preview = (text) => c.api('POST', '/preview', { text });
  const { amendment } = await preview('amend 4 Tacha');
  expect(amendment.entries).toEqual([
    { seq: 4, was: expect.stringMatching(/Stevin/), now: expect.stringMatching(/Tacha/) },
  ]);
  expect(amendment.table).toEqual([
    expect.stringMatching(/^Stevin: Body 1 → none/),
    expect.stringMatching(/^Tacha: Body none → 1/),
  ]);
  expect(await preview('amend 3 boon')).toMatchObject({ note: expect.stringMatching(/a d6/), odds: [{ chance: 0.5 }] });
  expect((await c.table()).seq).toBe(4);
});

test.each([
  [['roll d20 secret "xyzzy"'], 'amend 3 without=secret'],
  [['handout Xyzzy to=Stevin'], 'amend 3 without=to'],
  [['clock Ritual', 'clock Ritual hide', 'clock Ritual rename=Xyzzy'], 'undo 4'],
])('under Hide secrets, after %j, the preview of %j gives a warning and no secret', async (lines, text) => {
  const { c } = await table();
  for (const line of lines) await c.command(line);
  const { body } = await c.request('POST', '/preview', { text }, undefined, HIDING);
  expect(body.amendment.warning).toMatch(/secret/);
  expect(JSON.stringify(body)).not.toMatch(/xyzzy/i);
});

test.each([
  [['act'], 409],
  [['clock Ritual', 'clock Ritual hide rename=Xyzzy'], 409],
  [['roll vs 1 as=Stevin dice=3,4,6'], 200],
])('under Hide secrets, the form of the partly secret %j gets %i', async (lines, status) => {
  const { c } = await table();
  for (const line of lines) await c.command(line);
  expect((await c.request('GET', `/log/${2 + lines.length}/form`, undefined, undefined, HIDING)).status).toBe(status);
});

test('a long preview lets a command through, and is of the table as it was asked about', async () => {
  const { c } = await table();
  const run = (text) => c.live.run({ caller: { role: 'gm' } }, { text });
  for (const text of ['doom Stevin +1', ...Array(30).fill('roll d6')]) run(text);
  const asked = c.live.commands.preview({ caller: { role: 'gm' } }, { text: 'amend 3 +2' });
  expect(run('doom Stevin +3').ok).toBe(true);
  expect((await asked).amendment.table[0]).toMatch(/^Stevin: .*1 → 2/);
});

test('a secret stays one, and the GM is asked before it is told', async () => {
  const { c, stevin, tacha } = await table();
  await c.command('roll d20 secret "xyzzy"', stevin);
  await c.command('doom Stevin +2 secret');
  await c.command('amend 3 d20+1');
  await c.command('amend 4 +3');
  const hidden = await c.request('POST', '/preview', { text: 'amend 3 d20+2' }, undefined, HIDING);
  const form = await c.request('GET', '/log/3/form', undefined, undefined, HIDING);
  expect(JSON.stringify([await c.log(tacha), await c.log(null), hidden.body, form.body])).not.toMatch(/xyzzy|d20/);
  expect((await c.log(tacha)).slice(-2).map(({ corrected }) => corrected)).toEqual([[], []]);
  expect([(await valuesOf(c, 'Stevin', tacha)).doom, (await valuesOf(c, 'Stevin', stevin)).doom]).toEqual([0, 3]);
  for (const text of ['amend 3 without=secret', 'amend 4 without=secret'])
    expect(await c.request('POST', '/commands', { text, askFirst: true })).toMatchObject(
      refusal(409, 'would-disclose'),
    );
});
