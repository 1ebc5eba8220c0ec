import { describe, expect, it } from 'vitest';
import { picture, upload, wav } from '../../support/media.ts';
import { emptyTable, refusal, seatedTable } from '../../support/table.ts';

const cast = (c, name, change, key?) => c.api('PATCH', `/cast/${encodeURIComponent(name)}`, change, key);

/** The cast by name. */
async function castOf(c, key?) {
  const { cast, characters, foes } = await c.table(key);
  const nameOf = (id) => [...characters, ...foes].find((plate) => plate.id === id)?.name ?? id;
  return Object.fromEntries(Object.entries(cast).map(([id, member]) => [nameOf(id), member]));
}

describe('the cast', () => {
  it('is set by name or id, tidied, told to screens, and cleared by null or an empty text', async () => {
    const { c } = await seatedTable();
    const screen = await c.listen();
    await screen.next('view');
    const { id } = await cast(c, ' stévin', { player: ' Ada\u200b\n Lee ', pronouns: 'she/her' });
    await screen.next('refresh');
    await cast(c, 'GM', { player: 'Max' });
    expect(await castOf(c, null)).toEqual({
      Stevin: { player: 'Ada Lee', pronouns: 'she/her' },
      gm: { player: 'Max' },
    });
    expect((await c.table(null)).characters[0]).toMatchObject({ name: 'Stevin', player: 'Ada Lee' });
    expect(await cast(c, id, { player: null })).toEqual({ ok: true, id, pronouns: 'she/her' });
    await cast(c, id, { pronouns: ' ' });
    await c.restart();
    expect(await castOf(c)).toEqual({ gm: { player: 'Max' } });
  });

  it('refuses what it cannot use, and changes nothing', async () => {
    const { c } = await seatedTable();
    const message = async (name, change) =>
      (await c.request('PATCH', `/cast/${name}`, { player: 'Ada', ...change })).body.error.message;
    expect(await message('Stevn')).toContain('Did you mean Stevin?');
    expect(await message('Stevin', { pronouns: 'x'.repeat(25) })).toContain('at most 24');
    expect(await message('Stevin', { portrait: 'me.png' })).toContain('not a media id');
    expect(await message('Stevin', { portrait: await upload(c, wav()) })).toContain('a picture is needed');
    expect(await message('Stevin', { pronoun: 'she' })).toContain('pronoun');
    expect(await castOf(c)).toEqual({});
  });

  it('follows a rename, is not undone, and comes back with a redone arrival', async () => {
    const { c } = await seatedTable();
    await cast(c, 'Tacha', { player: 'Bo' });
    await c.command('undo');
    expect(await castOf(c)).toEqual({});
    await c.command('redo');
    await c.command('set Tacha name="Tasha"');
    expect(await castOf(c)).toEqual({ Tasha: { player: 'Bo' } });
    await cast(c, 'Tasha', { player: 'Cy' });
    await c.command('undo');
    expect(await castOf(c)).toEqual({ Tacha: { player: 'Cy' } });
  });

  it('goes to someone who is added again, without their last words', async () => {
    const { c } = await seatedTable();
    await cast(c, 'Tacha', { player: 'Bo', lastWords: 'It was me.' });
    for (const text of ['remove Tacha', 'add Tacha']) await c.command(text);
    expect(await castOf(c)).toEqual({ Tacha: { player: 'Bo' } });
  });

  it('lets a seat change its own, and tells it nothing of anyone else', async () => {
    const { c, stevin } = await seatedTable();
    await c.command('foe Crawler hidden');
    await cast(c, 'Stevin', { player: 'Ada' }, stevin);
    for (const name of ['Tacha', 'gm', 'Crawler', 'Crawlr', 'Nobody', (await c.table()).foes[0].id]) {
      const answer = await c.request('PATCH', `/cast/${name}`, { player: 'Ada' }, stevin);
      expect(answer).toMatchObject(refusal(403, 'not-yours'));
      expect(answer.body.error.message).toBe('A seat may change only its own character.');
    }
    expect(await castOf(c)).toEqual({ Stevin: { player: 'Ada' } });
  });

  it('keeps last words from the others until the character is gone', async () => {
    const c = await emptyTable({ game: 'liminal' });
    for (const text of ['add Ann', 'add Bo']) await c.command(text);
    const [ann, bo] = [(await c.seat('Ann')).key, (await c.seat('Bo')).key];
    await cast(c, 'Ann', { lastWords: 'Run.' }, ann);
    const told = { Ann: { lastWords: 'Run.' } };
    const heard = () => Promise.all([undefined, ann, bo, null].map((key) => castOf(c, key)));
    expect(await heard()).toEqual([told, told, {}, {}]);
    await c.command('set Ann status=dead secret');
    expect(await heard()).toEqual([told, told, {}, {}]);
    await c.command('disclose Ann');
    expect(await heard()).toEqual([told, told, told, told]);
  });
});

describe('a foe’s art', () => {
  async function withArt() {
    const c = await emptyTable();
    const [a, b, d] = await Promise.all(
      ['red', 'green', 'blue'].map(async (colour) => upload(c, await picture(colour))),
    );
    const art = async (key?) =>
      Object.fromEntries(Object.entries(await castOf(c, key)).map(([name, { portrait }]) => [name, portrait]));
    return { c, a, b, d, art };
  }

  it('goes to its namesakes, unless they have their own', async () => {
    const { c, a, b, d, art } = await withArt();
    for (const text of ['foe Crawler count=3', 'foe Moth']) await c.command(text);
    await cast(c, 'Crawler 1', { portrait: a });
    await cast(c, 'Crawler 2', { portrait: b });
    await c.command('foe Crawler');
    expect(await art()).toEqual({ 'Crawler 1': a, 'Crawler 2': b, 'Crawler 3': a, 'Crawler 4': a });
    await cast(c, 'Crawler 1', { portrait: d });
    expect(await art()).toEqual({ 'Crawler 1': d, 'Crawler 2': b, 'Crawler 3': d, 'Crawler 4': d });
    await cast(c, 'Crawler 1', { portrait: null });
    expect(await art()).toEqual({ 'Crawler 2': b });
  });

  it('is there when such a foe comes again on another evening, and never goes to a character', async () => {
    const { c, a, b, art } = await withArt();
    for (const portrait of [a, b]) {
      await c.command('foe Crawler');
      await cast(c, 'Crawler', { portrait });
      await c.command('remove Crawler');
    }
    await c.restart();
    await c.command('add Crawler');
    expect(await art()).toEqual({});
    for (const text of ['remove Crawler', 'foe crawler count=2']) await c.command(text);
    await c.restart();
    expect(await art(null)).toEqual({ 'crawler 1': b, 'crawler 2': b });
  });

  it.each(['hidden', 'secret'])('does not leak from a %s foe to a namesake in the open', async (how) => {
    const { c, a, art } = await withArt();
    for (const text of ['foe Crawler', `foe Crawler count=2 ${how}`]) await c.command(text);
    await cast(c, 'Crawler 2', { portrait: a });
    expect(await art()).toEqual({ 'Crawler 2': a, 'Crawler 3': a });
    await c.command('foe "Crawler 9"');
    expect(await art(null)).toEqual({});
  });
});

it('one word of a name is enough if nobody shares it, and an empty text clears a portrait', async () => {
  const c = await emptyTable();
  for (const text of ['add "Old Tom"', 'add "Old Meg"', 'foe "Tom Thumb" hidden']) await c.command(text);
  const { key } = await c.seat('Old Tom');
  const portrait = await upload(c, await picture(), key);
  expect(await c.api('PATCH', '/cast/tom', { portrait }, key)).toMatchObject({ portrait });
  expect(await c.api('PATCH', '/cast/tom', { portrait: '' }, key)).not.toHaveProperty('portrait');
  expect((await c.request('PATCH', '/cast/old', {})).body.error.message).toBe('old could be Old Tom or Old Meg.');
});
