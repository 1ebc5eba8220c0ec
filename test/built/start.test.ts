import { readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { databaseFile, listBackups } from '../../controller/store/backups/files.ts';
import { version } from '../../package.json';
import { clientOf } from '../support/client.ts';
import { removeFolder, spawnBuilt, tempFolder } from '../support/controller.ts';
import { builtTable } from '../support/table.ts';

/** For a start that is expected to end by itself. */
async function attempt(...args) {
  const folder = tempFolder();
  const { child, exited, output } = spawnBuilt(['--no-open', '--port', '0', '--data', folder, ...args]);
  onTestFinished(() => {
    child.kill();
    removeFolder(folder);
  });
  return { code: await exited, output: output(), folder };
}

const signIn = (c, printed) => c.request('POST', '/sign-in', { once: printed.match(/\/gm#once=(\S+)/)[1] }, null);

describe('starting', () => {
  it('prints no lasting key, but a link that gives the kept one, once', async () => {
    const c = await builtTable({ gmKey: '', args: ['--public-url', 'table.example'] });
    const first = c.output();
    const { key } = (await signIn(c, first)).body;
    expect((await signIn(c, first)).status).toBe(401);
    const overlayKey = (await c.api('GET', '/links', undefined, key)).overlay.split('key=')[1];
    await c.restart();
    expect((await signIn(c, c.output())).body.key).toBe(key);
    expect(c.output()).toContain(`${c.url}/overlay\n`);
    for (const each of [key, overlayKey, 'table.example']) expect(first + c.output()).not.toContain(each);
  });

  it('prints a link of its own at each second start, and none outlives the run', async () => {
    const c = await builtTable();
    const [second, third] = [await attempt('--data', c.dataDir), await attempt('--data', c.dataDir)];
    expect((await signIn(c, second.output)).body.key).toBe(c.gmKey);
    expect((await signIn(c, c.output())).body.key).toBe(c.gmKey);
    expect(second.output).not.toContain(c.gmKey);
    await c.restart();
    expect((await signIn(c, third.output)).status).toBe(401);
  });

  it.each([[['--lan']], [['--public-url', 'table.example']]])('refuses a short key with %j', async (args) => {
    await expect(builtTable({ gmKey: 'a'.repeat(15), args })).rejects.toThrow(
      /ended with 1:\n.*under 16 characters.*\n$/,
    );
  });

  it('writes no key that it was given, right or wrong, to its output', async () => {
    const c = await builtTable();
    await c.command('add Ada');
    const { key } = await c.seat('Ada');
    for (const each of [key, 'a-wrong-key']) await c.attempt('roll 2d', each);
    await c.halt();
    for (const each of [key, 'a-wrong-key', c.gmKey]) expect(c.output()).not.toContain(each);
  });

  it('answers --help and --version, and stores nothing', async () => {
    const help = await attempt('--help');
    for (const flag of 'port data game lan public-url twitch twitch-server obs demo no-open'.split(' ')) {
      expect(help.output).toContain(`--${flag} `);
    }
    expect([help.code, readdirSync(help.folder)]).toEqual([0, []]);
    expect(await attempt('--version')).toMatchObject({ code: 0, output: `${version}\n` });
  });

  it.each([
    [['--prot', '1'], /Did you mean --port\?/],
    [['--port', 'many'], /--port takes a number/],
    [['--game', 'chess'], /no game "chess".*house/],
    [['--public-url', 'ftp://example.com'], /must be a web address/],
    [['--restore'], /no backup/],
  ])('refuses %j', async (args, message) => {
    expect(await attempt(...args)).toMatchObject({ code: 1, output: expect.stringMatching(message) });
  });

  it('says that its port is in use, or that its folder is, and disturbs nothing', async () => {
    const c = await builtTable();
    const samePort = await attempt('--port', String(c.port));
    expect(samePort).toMatchObject({ code: 1, output: expect.stringContaining(`Port ${c.port} is already in use`) });
    const sameFolder = await attempt('--data', c.dataDir);
    expect(sameFolder.output).toMatch(/already running/);
    expect(sameFolder.output).toContain(`${c.url}/gm`);
    expect((await c.command('roll 2d6')).seq).toBe(1);
  });

  it("listens on this machine's network address only with --lan", async ({ skip }) => {
    const own = Object.values(networkInterfaces())
      .flat()
      .find(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'));
    skip(!own, 'this machine is on no network');
    const c = await builtTable();
    const origin = `http://${own.address}:${c.port}`;
    await expect(fetch(`${origin}/api/health`)).rejects.toThrow();
    await c.restart({ args: ['--lan'] });
    expect((await fetch(`${origin}/api/health`)).status).toBe(200);
    const read = (headers) => fetch(`${origin}/api/table`, { headers }).then(({ status }) => status);
    const overlayKey = (await c.overlayUrl()).split('key=')[1];
    expect([await read({}), await read({ authorization: `Bearer ${overlayKey}` })]).toEqual([401, 200]);
    const posing = await clientOf(origin).request('GET', '/table', undefined, null, { host: `127.0.0.1:${c.port}` });
    expect(posing.status).toBe(401);
    const { url, key, links } = await c.api('POST', '/seats', {});
    expect(links.lan).toContain(`${origin}/play#key=${key}`);
    expect(url).toBe(links.lan[0]);
  });

  it('plays a demo by itself, and keeps none of it', async () => {
    const c = await builtTable();
    await c.command('add Ada');
    await c.restart({ args: ['--demo'] });
    await expect.poll(async () => (await c.log(null)).some(({ rolls }) => rolls.length > 0)).toBe(true);
    await c.halt('SIGKILL');
    await c.restart();
    expect(await c.table()).toMatchObject({ seq: 1, characters: [{ name: 'Ada' }] });
    expect((await c.api('GET', '/campaigns')).campaigns).toHaveLength(1);
  });

  it('goes back to the newest backup with --restore, and sets a damaged database aside', async () => {
    const c = await builtTable();
    await c.command('add Ada');
    await c.halt();
    removeFolder(join(c.dataDir, 'backups'));
    await c.restart();
    await expect.poll(() => listBackups(c.dataDir).length).toBe(1);
    await c.halt();
    writeFileSync(databaseFile(c.dataDir), 'x'.repeat(8192));
    await expect(c.restart()).rejects.toThrow(/damaged.*--restore/);
    await c.restart({ args: ['--restore'] });
    expect((await c.table()).characters).toMatchObject([{ name: 'Ada' }]);
    expect(readdirSync(c.dataDir).some((name) => name.startsWith('set-aside'))).toBe(true);
  });
});

describe('running', () => {
  it('serves its pages under a strict policy, which lets only the overlay be framed', async () => {
    const c = await builtTable();
    for (const page of ['gm', 'play', 'overlay']) {
      const { status, headers } = await fetch(`${c.url}/${page}`);
      const policy = headers.get('content-security-policy');
      expect([status, headers.get('x-content-type-options')]).toEqual([200, 'nosniff']);
      expect(policy).toContain("default-src 'none'; script-src 'self';");
      expect(policy).toContain(`frame-ancestors ${page === 'overlay' ? "'self'" : "'none'"}`);
      const styles = page === 'overlay' ? "style-src 'self' 'unsafe-inline';" : "style-src 'self';";
      expect(policy).toContain(styles);
      expect(policy.replace(styles, '')).not.toMatch(/unsafe|\*/);
    }
    expect((await fetch(`${c.url}/assets/..%2F..%2Fdoomcast.js`)).status).toBe(404);
  });

  it('drops a request that stalls, and answers others meanwhile', async () => {
    const c = await builtTable();
    const stalled = connect(c.port, '127.0.0.1').resume();
    const dropped = new Promise((resolve) => stalled.on('error', () => {}).on('close', resolve));
    stalled.write('GET /api/table HTTP/1.1\r\nHost: 127.0.0.1\r\n');
    expect((await c.command('roll 2d6')).seq).toBe(1);
    await dropped;
  });

  it.skipIf(process.platform === 'win32')('stops cleanly on Ctrl-C, with pages open', async () => {
    const c = await builtTable();
    await (await c.listen({})).next('view');
    await c.command('roll 2d6');
    expect(await c.halt('SIGINT')).toBe(0);
    expect(c.output()).toContain('Everything is saved');
  });
});
