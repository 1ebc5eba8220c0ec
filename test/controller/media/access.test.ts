import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { HIDE_SECRETS_HEADER } from '../../../wire/messages.ts';
import { dress, fetched, picture, upload, WOFF2, wav } from '../../support/media.ts';
import { refusal, seatedTable } from '../../support/table.ts';

const UNKNOWN = '0'.repeat(64);
const statusOf = async (c, id, key) => (await fetched(c, `/media/${id}`, key)).status;

describe('a hidden foe’s art', () => {
  it('is to all but the GM as a file that does not exist, until the foe is revealed', async () => {
    const { c, stevin } = await seatedTable();
    const { art } = await dress(c);
    const outsiders = [null, c.live.keys.overlay, stevin];
    const answer = async (id, key) => {
      const { status, headers, bytes } = await fetched(c, `/media/${id}`, key);
      return { status, body: String(bytes), headers: { ...Object.fromEntries(headers), date: '' } };
    };
    for (const key of outsiders) {
      expect(await answer(art, key)).toEqual({ ...(await answer(UNKNOWN, key)), status: 404 });
      expect(JSON.stringify(await c.table(key))).not.toContain(art);
    }
    expect(await statusOf(c, art)).toBe(200);
    await c.command('reveal Crawler');
    for (const key of outsiders) expect(await statusOf(c, art, key)).toBe(200);
    await c.command('undo');
    for (const key of outsiders) expect(await statusOf(c, art, key)).toBe(404);
  });

  it('cannot be had by making it one’s portrait', async () => {
    const { c, stevin } = await seatedTable();
    const { art } = await dress(c);
    const answer = async (portrait) => (await c.request('PATCH', '/cast/Stevin', { portrait }, stevin)).body;
    expect(await answer(art)).toEqual({ ...(await answer(UNKNOWN)), ok: false });
  });

  it('is left out under Hide secrets, as last words are', async () => {
    const { c } = await seatedTable();
    const { art, portrait } = await dress(c);
    const { body } = await c.request('GET', '/table', undefined, undefined, { [HIDE_SECRETS_HEADER]: '1' });
    expect(Object.values(body.cast)).toEqual([{ player: 'Ada', pronouns: 'she/her', portrait }]);
    expect(JSON.stringify(body)).not.toContain(art);
  });
});

it('lets screens fetch the live campaign’s portraits and theme, with no key only on this computer', async () => {
  const { c } = await seatedTable();
  const { art: _, ...shown } = await dress(c);
  for (const id of Object.values(shown)) {
    expect(await statusOf(c, id, null)).toBe(200);
    expect((await fetched(c, `/media/${id}`, null, { 'x-forwarded-for': '192.0.2.1' })).status).toBe(401);
  }
  await c.api('POST', '/campaigns', { name: 'Another show', game: 'house', keepTheme: false });
  for (const id of Object.values(shown)) expect(await statusOf(c, id, c.live.keys.overlay)).toBe(404);
});

describe('a seat', () => {
  it('alone can fetch the picture that it has sent, until that is its portrait', async () => {
    const { c, stevin, tacha } = await seatedTable();
    const portrait = await upload(c, await picture(), stevin);
    expect([await statusOf(c, portrait, stevin), await statusOf(c, portrait, tacha)]).toEqual([200, 404]);
    await c.api('PATCH', '/cast/Stevin', { portrait }, stevin);
    expect(await statusOf(c, portrait, tacha)).toBe(200);
  });

  it('may send only pictures, and a screen nothing', async () => {
    const { c, stevin } = await seatedTable();
    for (const file of [wav(), WOFF2])
      expect(await c.request('POST', '/media', file, stevin)).toMatchObject(refusal(403, 'not-yours'));
    expect((await c.request('POST', '/media', await picture(), c.live.keys.overlay)).status).toBe(403);
    expect((await c.request('POST', '/media', await picture(), null)).status).toBe(401);
  });

  it('may send 10 pictures a minute, and 30 a day', async () => {
    const { c, stevin, tacha } = await seatedTable();
    let skipped = 0;
    const real = performance.now.bind(performance);
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => real() + skipped);
    onTestFinished(() => clock.mockRestore());
    const file = await picture();
    for (let minute = 0; minute < 3; minute++) {
      for (let count = 0; count < 10; count++) await upload(c, file, stevin);
      expect(await c.request('POST', '/media', file, stevin)).toMatchObject(refusal(429, 'too-fast'));
      skipped += 60_000;
    }
    expect(await c.request('POST', '/media', file, stevin)).toMatchObject(refusal(429, 'too-many-pictures'));
    await upload(c, file, tacha);
  });
});
