import { hostname } from 'node:os';
import { describe, expect, it } from 'vitest';
import { CLOSE } from '../../../wire/messages.ts';
import { emptyTable, refusal, seatedTable } from '../../support/table.ts';

const PUBLIC = 'https://table.example.com';
const OVERLAY = { dice: true, visible: true };

describe('the Host rule', () => {
  it.each(['other.example', 'localhost.other.example', '127.0.0.1.other.example', 'a@127.0.0.1', '203.0.113.9:4666'])(
    'refuses %s on every way in, whatever the key',
    async (host) => {
      const c = await emptyTable({ publicUrl: PUBLIC });
      for (const path of ['/table', '/log', '/health', '/links', '/../gm', '/nothing']) {
        expect(await c.request('GET', path, undefined, c.gmKey, { host })).toMatchObject(refusal(403, 'bad-host'));
      }
      for (const text of ['roll 2d6', 'roll 2d6'.padEnd(70_000)]) {
        const answer = await c.request('POST', '/commands', { text }, c.gmKey, { host, connection: 'close' });
        expect(answer).toMatchObject(refusal(403, 'bad-host'));
      }
      await expect(c.listen({ key: c.gmKey }, { headers: { host } })).rejects.toThrow('403');
      expect((await c.table()).seq).toBe(0);
    },
  );

  it.each(['localhost:4666', 'LocalHost.', '[::1]:4666', 'Table.Example.com', 'table.example.com:443', hostname()])(
    'lets %s in',
    async (host) => {
      const c = await emptyTable({ publicUrl: PUBLIC });
      expect((await c.request('POST', '/commands', { text: 'roll 2d6' }, c.gmKey, { host })).status).toBe(200);
      expect((await (await c.listen({ key: c.gmKey }, { headers: { host } })).next('view')).view.seq).toBe(1);
    },
  );

  it('follows the public address', async () => {
    const c = await emptyTable();
    const status = async () =>
      (await c.request('GET', '/health', undefined, null, { host: 'table.example.com' })).status;
    const statuses = [await status()];
    for (const url of [PUBLIC, null]) {
      await c.api('PUT', '/public-url', { url });
      statuses.push(await status());
    }
    expect(statuses).toEqual([403, 200, 403]);
  });
});

describe('reading with no key', () => {
  it.each(['127.0.0.1:4666', 'localhost', '[::1]:4666'])('works on this computer, as %s', async (host) => {
    const c = await emptyTable();
    expect((await c.request('GET', '/log', undefined, null, { host })).status).toBe(200);
    for (const hello of [{}, { key: 'stale', overlay: OVERLAY }]) {
      expect((await (await c.listen(hello, { headers: { host } })).next('view')).view.you.role).toBe('everyone');
    }
  });

  it.each([
    { host: 'table.example.com' },
    { host: hostname() === 'localhost' ? 'table.example.com' : hostname() },
    { forwarded: 'for=203.0.113.9' },
    { 'x-forwarded-for': '127.0.0.1' },
    { 'x-forwarded-host': 'table.example.com' },
    { 'x-forwarded-proto': 'https' },
    { 'x-real-ip': '203.0.113.9' },
    { 'cf-connecting-ip': '203.0.113.9' },
    { via: '1.1 proxy' },
  ])('is refused with %j, where a key still reads', async (headers) => {
    const { c, stevin } = await seatedTable({ publicUrl: PUBLIC });
    const readOnly = c.live.keys.overlay;
    for (const path of ['/table', '/log', '/game']) {
      expect(await c.request('GET', path, undefined, null, headers)).toMatchObject(refusal(401, 'no-key'));
      for (const key of [readOnly, stevin])
        expect((await c.request('GET', path, undefined, key, headers)).status).toBe(200);
    }
    expect((await c.request('GET', '/health', undefined, null, headers)).body).toEqual({ ok: true });
    for (const hello of [{}, { overlay: OVERLAY }, { key: 'stale', overlay: OVERLAY }]) {
      const page = await c.listen(hello, { headers });
      expect([(await page.closed).code, page.all('view')]).toEqual([CLOSE.badKey, []]);
    }
    const overlay = await c.listen({ key: readOnly, overlay: OVERLAY }, { headers });
    expect((await overlay.next('view')).view.seq).toBe(2);
  });
});

describe("the last run's quick tunnel", () => {
  const QUICK = 'https://damp-cellar-door.trycloudflare.com';
  const headers = { host: new URL(QUICK).host };

  it('is in no link, until a player shows that it is still up', async () => {
    const { c, stevin } = await seatedTable();
    await c.api('PUT', '/public-url', { url: QUICK });
    expect((await c.seat('Stevin')).url).toBe(`${QUICK}/play#key=${stevin}`);
    await c.restart();
    await (await c.listen({}, { headers })).closed;
    expect(await c.seat('Stevin')).toMatchObject({ url: `${c.url}/play#key=${stevin}`, links: { public: null } });
    expect(c.live.gmStatus.addresses.public).toBe(null);

    await (await c.listen({ key: stevin }, { headers })).next('view');
    expect((await c.seat('Stevin')).url).toBe(`${QUICK}/play#key=${stevin}`);
  });

  it('is shut out by another address, or by a short key', async () => {
    const c = await emptyTable();
    const status = async () => (await c.request('GET', '/health', undefined, null, headers)).status;
    await c.api('PUT', '/public-url', { url: QUICK });
    await c.restart({ gmKey: 'short' });
    expect(await status()).toBe(403);
    await c.restart();
    await c.api('PUT', '/public-url', { url: PUBLIC });
    expect(await status()).toBe(403);
  });
});
