import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, it, vi } from 'vitest';
import { UNDO_DEPTH } from '../../../controller/store/records/history.ts';
import { doomOf, emptyTable, refusal, seatedTable } from '../../support/table.ts';

describe('a command', () => {
  it("is answered in the contract's shape, and logged as it was answered", async () => {
    const { c } = await seatedTable();
    const { ok, ...entry } = await c.command('roll vs 2 as=Stevin dice=2,4,1');
    expect(ok).toBe(true);
    expect(entry).toMatchObject({ seq: 3, rolls: [{ total: 9, target: 9, outcome: 'success' }] });
    expect(entry.rolls[0].dice[2]).toEqual({ sides: 6, value: 1, kept: false, role: 'house' });
    expect((await c.log()).at(-1)).toEqual(entry);
    expect(await c.table(null)).toMatchObject({ seq: 3, game: 'house', show: { paused: false } });
  });

  it('takes no seq when it is a report, a preview or refused', async () => {
    const { c, stevin } = await seatedTable();
    expect(await c.command('help', stevin)).toMatchObject({ seq: 2, report: true, rolls: [] });
    expect((await c.api('POST', '/preview', { text: 'roll vs 3' }, stevin)).odds[0].chance).toBeCloseTo(21 / 36);
    expect(await c.attempt('doom Stevn +1')).toMatchObject(refusal(400, 'unknown-character'));
    expect((await c.attempt('undo', stevin)).status).toBe(403);
    expect((await c.table()).seq).toBe(2);
  });

  it.each([
    ['{"text": "roll 2d6",}', 400, /line 1, column 21/],
    ['[]', 400, /^The request needs names with their values/],
    ['{"text": 5}', 400, /^Send the command as/],
    ['', 400, /^Send the command as/],
    ['['.repeat(60_000), 400, /nested more than 32 deep/],
    [JSON.stringify({ text: 'roll 2d6', id: {} }), 400, /^An id is text/],
    [JSON.stringify({ text: `roll 2d6 ${'x'.repeat(492)}` }), 413, /500/],
    [JSON.stringify({ text: 'roll 2d6', padding: 'x'.repeat(65_536) }), 413, /64 KiB/],
  ])('is refused for a bad body (%#)', async (body, status, message) => {
    const c = await emptyTable();
    const answer = await c.request('POST', '/commands', body);
    expect(answer.status).toBe(status);
    expect(answer.body).toMatchObject({
      ok: false,
      error: { code: expect.any(String), message: expect.stringMatching(message) },
    });
  });

  it('is refused when its body runs past the limit without saying its length', async () => {
    const c = await emptyTable();
    const body = new Blob(['x'.repeat(70_000)]).stream();
    const headers = { authorization: `Bearer ${c.gmKey}` };
    expect((await fetch(`${c.url}/api/commands`, { method: 'POST', body, duplex: 'half', headers })).status).toBe(413);
  });

  it('is answered alike, however its path and its length are written', async () => {
    const c = await emptyTable();
    const headers = { authorization: `Bearer ${c.gmKey}` };
    const sent = async (path, body) => {
      const answer = await fetch(`${c.url}/api${path}`, { method: 'POST', body, duplex: 'half', headers });
      const { seq, at, ...rest } = await answer.json();
      const { date, 'content-length': length, ...said } = Object.fromEntries(answer.headers);
      return [answer.status, rest, said];
    };
    for (const text of ['roll 2d6 dice=3,4 "Zoë"', 'help roll', 'roll 2d']) {
      const body = `\ufeff${JSON.stringify({ text })}`;
      const usual = await sent('/commands', body);
      expect(usual[2]).toMatchObject({ 'cache-control': 'no-store', 'content-type': 'application/json' });
      expect(await sent('/commands/?from=deck', body)).toEqual(usual);
      expect(await sent('/commands', new Blob([body]).stream())).toEqual(usual);
    }
    expect((await c.table()).seq).toBe(3);
  });

  it('is read alike in one piece or in two, short or long, on a connection that stays open', async () => {
    const c = await emptyTable();
    const socket = connect({ port: c.port, host: '127.0.0.1', noDelay: true }).setEncoding('utf8');
    let heard = '';
    socket.on('data', (text) => {
      heard += text;
    });
    let seq = 0;
    for (const padding of [0, 40_000]) {
      const body = Buffer.from(JSON.stringify({ padding: 'x'.repeat(padding), text: 'roll 2d6 dice=3,4 "Zoë"' }));
      const head = `POST /api/commands HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${c.gmKey}\r\nContent-Length: ${body.length}`;
      const whole = Buffer.concat([Buffer.from(`${head}\r\n\r\n`), body]);
      // Nothing, the whole body, and half of the ë are held back.
      for (const late of [0, body.length, 5]) {
        socket.write(whole.subarray(0, whole.length - late));
        await c.table();
        socket.write(whole.subarray(whole.length - late));
        seq++;
        await expect.poll(() => heard).toContain(`"seq":${seq},`);
      }
    }
    socket.end();
    expect((await c.log()).map(({ summary }) => summary)).toEqual(Array(6).fill(expect.stringContaining('Zoë')));
  });

  it('is not run when its sender hangs up halfway', async () => {
    const c = await emptyTable();
    const printed = vi.spyOn(console, 'error');
    const socket = connect(c.port, '127.0.0.1');
    const head = `POST /api/commands HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${c.gmKey}\r\nContent-Length: 99`;
    await once(socket.end(`${head}\r\n\r\n{"text": "roll 2d6"}`).resume(), 'close');
    expect((await c.command('roll 2d6')).seq).toBe(1);
    expect(printed).not.toHaveBeenCalled();
    printed.mockRestore();
  });

  it('is answered when its client offers HTTP/2', async () => {
    const c = await emptyTable();
    const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' };
    expect((await c.request('POST', '/commands', { text: 'roll 2d6' }, c.gmKey, offer)).body.seq).toBe(1);
    expect((await c.table()).seq).toBe(1);
  });

  it('is limited to ten in five seconds for a seat, and not for the GM', async () => {
    const { c, stevin, tacha } = await seatedTable();
    const clock = vi.spyOn(performance, 'now').mockReturnValue(1000);
    for (let count = 0; count < 10; count++) await c.command('roll 2d6', stevin);
    const eleventh = await c.attempt('roll 2d6', stevin);
    expect(eleventh).toMatchObject(refusal(429, 'too-fast'));
    expect(eleventh.body.error.message).toContain('10 commands in 5 seconds');
    await c.command('roll 2d6', tacha);
    for (let count = 0; count < 30; count++) await c.command('roll 2d6');
    clock.mockReturnValue(6001);
    expect((await c.command('roll 2d6', stevin)).seq).toBe(44);
    clock.mockRestore();
  });

  it('counts towards that limit when it is sent again, and is still answered past it', async () => {
    const { c, stevin } = await seatedTable();
    vi.spyOn(performance, 'now').mockReturnValue(1000);
    for (let count = 0; count < 12; count++) expect((await c.attempt('roll 2d6', stevin, 'same')).body.seq).toBe(3);
    expect(await c.attempt('roll 2d6', stevin, 'another')).toMatchObject(refusal(429, 'too-fast'));
  });

  it('changes nothing when a rule throws', async () => {
    const { c } = await seatedTable();
    const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
    const broken = vi.spyOn(c.live.game.view, 'table').mockImplementation(() => JSON.parse('{'));
    expect(await c.attempt('doom Stevin +1')).toMatchObject(refusal(500, 'fault'));
    expect(printed).toHaveBeenCalledOnce();
    for (const mock of [printed, broken]) mock.mockRestore();
    expect([await doomOf(c, 'Stevin'), (await c.log()).length]).toEqual([0, 2]);
    expect((await c.command('doom Stevin +1')).seq).toBe(3);
  });

  it('keeps its public changes, and can be found by its moment until it is undone', async () => {
    const { c } = await seatedTable();
    await c.command('session start');
    await c.command('doom Stevin +2');
    const { log } = c.live.campaign;
    expect(log.at(4).changes.characters).toEqual([{ id: expect.any(String), name: 'Stevin', values: { doom: 2 } }]);
    const starts = () => log.withMoment('session-start').map(({ seq }) => seq);
    expect(starts()).toEqual([3]);
    for (const text of ['undo', 'undo']) await c.command(text);
    expect(log.at(5).changes.characters[0].values).toEqual({ doom: 0 });
    expect(starts()).toEqual([]);
    await c.command('redo');
    expect(starts()).toEqual([3]);
  });
});

describe('an id', () => {
  it('brings the same answer again, also after a restart, and rolls nothing', async () => {
    const { c, stevin } = await seatedTable();
    const [first, twin] = await Promise.all([1, 2].map(() => c.attempt('roll 9d100 secret', stevin, 'tap')));
    expect(twin.body).toEqual(first.body);
    await c.restart();
    expect((await c.attempt('roll 9d100 secret', stevin, 'tap')).body).toEqual(first.body);
    expect(await c.attempt('roll 2d6', stevin, 'tap')).toMatchObject(refusal(409, 'id-reused'));
    expect((await c.table()).seq).toBe(3);
  });

  it('brings the same answer when the command would now be refused, or would do something else', async () => {
    const { c, stevin } = await seatedTable();
    const printed = vi.spyOn(console, 'error');
    const page = await c.listen({});
    await page.next('view');
    const sent = [
      ['doom Stevin +1', c.gmKey],
      ['add Ada', c.gmKey],
      ['doom Stevin +2', c.gmKey],
      ['undo', c.gmKey],
      ...Array(10).fill(['roll 2d6', stevin]),
    ];
    const sendAll = async () => {
      const answers = [];
      for (const [id, [text, key]] of sent.entries()) answers.push((await c.attempt(text, key, `tap ${id}`)).body);
      return answers;
    };
    const first = await sendAll();
    const table = await c.table();
    expect(first.map(({ seq }) => seq)).toEqual(sent.map((_, place) => place + 3));
    expect(await sendAll()).toEqual(first);
    expect(await c.attempt('help', c.gmKey, 'tap 0')).toMatchObject(refusal(409, 'id-reused'));
    expect(await c.table()).toEqual(table);
    const { seq } = await c.command('redo');
    await page.next('entry', ({ entry }) => entry.seq === seq);
    expect(page.all('entry')).toHaveLength(sent.length + 1);
    expect(printed).not.toHaveBeenCalled();
    printed.mockRestore();
  });

  it('belongs to one key, and is not spent by a refusal', async () => {
    const { c, stevin, tacha } = await seatedTable();
    expect((await c.attempt('roll 2d', stevin, 'a')).status).toBe(400);
    expect((await c.attempt('roll 2d6', stevin, 'a')).body.seq).toBe(3);
    expect((await c.attempt('roll 2d6', tacha, 'a')).body.seq).toBe(4);
  });
});

describe('a secret', () => {
  it('reaches the GM and its roller alone, in the log, live and when it is undone', async () => {
    const { c, stevin, tacha } = await seatedTable();
    const keys = [c.gmKey, stevin, tacha, null];
    const pages = await Promise.all(keys.map((key) => c.listen({ key })));
    await Promise.all(pages.map((page) => page.next('view')));
    await c.command('roll vs 3 secret as=Stevin dice=3,3,2 "picks the lock"');
    await c.command('undo');
    await c.command('redo');
    for (const [place, key] of keys.entries()) {
      await pages[place].next('entry', ({ entry }) => entry.redoes);
      const told = (await c.log(key)).slice(2);
      const mayKnow = place < 2;
      expect(told.map(({ summary }) => summary.includes('picks the lock'))).toEqual([mayKnow, mayKnow, mayKnow]);
      expect(told[0].rolls).toHaveLength(mayKnow ? 1 : 0);
      expect(JSON.stringify(pages[place].messages).includes('picks the lock')).toBe(mayKnow);
    }
  });
});

describe('undo', () => {
  it('passes over what changed nothing, names what it takes back, and outlasts a restart', async () => {
    const { c } = await seatedTable();
    const { summary } = await c.command('doom Stevin +1');
    await c.command('roll 2d6');
    await c.restart();
    expect(await c.command('undo')).toMatchObject({ seq: 5, undoes: 3, summary: `Undone: ${summary}` });
    expect(await doomOf(c, 'Stevin')).toBe(0);
    await c.restart();
    expect(await c.command('redo')).toMatchObject({ seq: 6, redoes: 3 });
    expect(await doomOf(c, 'Stevin')).toBe(1);
    expect(await c.attempt('redo')).toMatchObject(refusal(409, 'nothing-to-redo'));
  });

  it('can no longer be redone after a new change', async () => {
    const { c } = await seatedTable();
    for (const text of ['doom Stevin +1', 'doom Stevin +1', 'undo', 'undo', 'doom Tacha +1']) await c.command(text);
    expect((await c.attempt('redo')).status).toBe(409);
  });

  it('goes back a hundred changes', async () => {
    const { c } = await seatedTable();
    for (let count = 0; count < UNDO_DEPTH + 5; count++) await c.command(`set Stevin doom=${(count % 7) + 1}`);
    for (let count = 0; count < UNDO_DEPTH; count++) await c.command('undo');
    expect(await doomOf(c, 'Stevin')).toBe(5);
    expect(await c.attempt('undo')).toMatchObject(refusal(409, 'nothing-to-undo'));
    for (const text of ['redo', 'redo', 'undo', 'doom Tacha +1']) await c.command(text);
    await c.restart();
    expect([await doomOf(c, 'Stevin'), await doomOf(c, 'Tacha'), (await c.attempt('redo')).status]).toEqual([
      6, 1, 409,
    ]);
    expect((await c.log()).map(({ seq }) => seq)).toEqual(Array.from({ length: 211 }, (_, index) => index + 1));
  });
});
