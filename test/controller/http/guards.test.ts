import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { WrongKeys } from '../../../controller/http/guards/wrong-keys.ts';
import { emptyTable, refusal, seatedTable } from '../../support/table.ts';

const GM_ROUTES = [
  'GET /theme',
  'PATCH /theme',
  'GET /theme/file',
  'PUT /theme/file',
  'GET /rules',
  'PATCH /settings',
  'PUT /content/acts',
  'DELETE /content/acts',
  'PATCH /show',
  'DELETE /pause',
  'POST /rehearsal',
  'POST /seats',
  'PUT /seats/Stevin',
  'DELETE /seats/Stevin',
  'POST /seats/Stevin/key',
  'GET /links',
  'POST /gm-key',
  'POST /overlay-key',
  'PUT /public-url',
  'POST /public-url/test',
  'GET /campaigns',
  'POST /campaigns',
  'PATCH /campaigns/1',
  'GET /export',
  'POST /import',
  'GET /recaps',
  'POST /vote',
  'DELETE /campaigns/1',
  'GET /backups',
  'POST /backups',
  'POST /backups/any/restore',
];

describe('keys', () => {
  it("guard the GM's routes and every write, from loopback too", async () => {
    const { c, stevin } = await seatedTable();
    const readOnly = (await c.overlayUrl()).split('key=')[1];
    const statuses = async (route, keys) => {
      const [method, path] = route.split(' ');
      const answers = await Promise.all(keys.map((key) => c.request(method, path, undefined, key)));
      return [route, ...answers.map(({ status }) => status)];
    };
    for (const route of GM_ROUTES)
      expect(await statuses(route, [null, readOnly, stevin])).toEqual([route, 401, 403, 403]);
    for (const route of ['POST /commands', 'POST /preview', 'POST /pause']) {
      expect(await statuses(route, [null, readOnly])).toEqual([route, 401, 403]);
    }
    expect(await c.table(readOnly)).toEqual(await c.table(null));
  });

  it('count for nothing in a query', async () => {
    const c = await emptyTable();
    expect(await c.request('GET', `/links?key=${c.gmKey}`, undefined, null)).toMatchObject(refusal(401, 'no-key'));
    expect(new URL(await c.overlayUrl()).search).toBe('');
  });

  it('are on no desk and in no export', async () => {
    const { c, stevin } = await seatedTable();
    await c.api('POST', '/crew-key');
    const told = JSON.stringify([c.live.gmStatus, await c.api('GET', '/export'), await c.table()]);
    for (const key of [stevin, ...Object.values(c.live.keys)]) expect(told).not.toContain(key);
  });

  it('are refused when wrong, without locking out the right ones', async () => {
    const { c, stevin } = await seatedTable();
    const guesses = Array.from({ length: 30 }, (_, guess) => c.request('GET', '/table', undefined, `guess-${guess}`));
    expect((await c.command('roll 2d6', stevin)).ok).toBe(true);
    for (const guess of await Promise.all(guesses)) expect(guess).toMatchObject(refusal(401, 'bad-key'));
    expect((await c.command('roll 2d6')).ok).toBe(true);
  });

  it('are answered at once for five slips, then slowly, and a flood is turned away', async () => {
    const wrongKeys = new WrongKeys();
    const atOnce = (answer) => Promise.race([answer.then(({ status }) => status), setImmediate()]);
    const answers = await Promise.all(Array.from({ length: 106 }, () => atOnce(wrongKeys.refusal())));
    expect(answers).toEqual([...Array(5).fill(401), ...Array(100).fill(undefined), 429]);
  });
});

describe('origins', () => {
  const PUBLIC = 'https://table.example.com';

  it.each([
    [{}, 200],
    [{ origin: 'http://localhost:4666', host: 'localhost:4666' }, 200],
    [{ origin: PUBLIC }, 200],
    [{ origin: 'https://new.example.com', 'x-forwarded-host': 'new.example.com' }, 200],
    [{ origin: 'https://new.example.com', 'sec-fetch-site': 'same-origin' }, 200],
    [{ origin: 'https://other.example.com' }, 403],
    [{ origin: 'https://other.example.com', 'sec-fetch-site': 'same-site' }, 403],
    [{ origin: `${PUBLIC}.example.org`, host: 'table.example.com' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
  ])('a write with %j gets %i', async (headers, status) => {
    const c = await emptyTable({ publicUrl: PUBLIC });
    expect((await c.request('POST', '/commands', { text: 'help' }, c.gmKey, headers)).status).toBe(status);
  });

  it("let another site's page read the health check, and nothing else", async () => {
    const c = await emptyTable();
    const from = { origin: 'http://absolute' };
    const health = await c.request('GET', '/health', undefined, null, from);
    expect([health.body, health.headers.get('access-control-allow-origin')]).toEqual([{ ok: true }, '*']);
    for (const [method, path] of [
      ['GET', '/table'],
      ['OPTIONS', '/commands'],
    ]) {
      const { headers } = await c.request(method, path, undefined, null, from);
      expect(headers.get('access-control-allow-origin')).toBe(null);
    }
    await expect(c.listen({}, from)).rejects.toThrow('403');
  });
});

it.each([
  ['/nothing', 404],
  ['/live', 426],
  ['/log?after=soon', 400],
  ['/log?after=-1', 400],
])("GET /api%s gets %i in the contract's shape", async (path, status) => {
  const c = await emptyTable();
  expect(await c.request('GET', path, undefined, null)).toMatchObject(refusal(status, expect.any(String)));
});

it.each([
  ['an answer', 'GET', '/table', {}],
  ['a refusal', 'POST', '/commands', {}],
  ['a refused import', 'POST', '/import', {}],
  ['a mistyped path', 'GET', '/nothing', {}],
  ['a refused host', 'GET', '/table', { host: 'other.example' }],
])('%s can be neither framed, sniffed nor cached, and forces HTTPS on no domain', async (_, method, path, sent) => {
  const c = await emptyTable();
  const { headers } = await c.request(method, path, undefined, c.gmKey, sent);
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'cache-control': 'no-store',
  });
  expect(headers.has('strict-transport-security')).toBe(false);
});
