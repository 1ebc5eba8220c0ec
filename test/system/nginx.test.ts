import { readFileSync } from 'node:fs';
import getPort from 'get-port';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { hasNginx, startNginx } from '../support/nginx.ts';
import { builtTable } from '../support/table.ts';

const manual = readFileSync(new URL('../../docs/guide/remote.md', import.meta.url), 'utf8');
const FROM_THE_MANUAL = manual.match(/proxy_pass .*?;([^}]*)/)[1];

async function behindNginx(skip, directives, trusted = true) {
  skip(!hasNginx, 'nginx or openssl is not installed');
  const port = await getPort();
  const proxy = await startNginx(port, directives);
  const env = trusted ? { NODE_EXTRA_CA_CERTS: proxy.certificate } : {};
  return { proxy, c: await builtTable({ port, env, args: ['--public-url', proxy.url] }) };
}

it.for([
  ['set up as the manual says', FROM_THE_MANUAL],
  ['that hides the host name', FROM_THE_MANUAL.replace(/proxy_set_header Host .*?;/, '')],
])('a remote player rolls, and the overlay follows, through nginx %s', async ([, directives], { skip }) => {
  const { c, proxy } = await behindNginx(skip, directives);
  expect(await c.api('POST', '/public-url/test')).toMatchObject({
    reachable: true,
    message: expect.stringMatching(/both come through\.$/),
  });
  await c.command('add Stevin rating=3');
  const { url, key } = await c.seat('Stevin');
  expect(url).toBe(`${proxy.url}/play#key=${key}`);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const context = await browser.newContext({ ignoreHTTPSErrors: true });
  const blocked = [];
  context.on('console', (message) => /Content.Security.Policy/.test(message.text()) && blocked.push(message.text()));
  const [overlay, player, gm] = [await context.newPage(), await context.newPage(), await context.newPage()];
  await gm.goto(`${proxy.url}/gm#key=${c.gmKey}`);
  expect((await context.request.get(`${proxy.url}/api/log`)).status()).toBe(401);
  await overlay.goto((await c.overlayUrl()).replace(c.url, proxy.url));
  await overlay.waitForSelector('html[data-seq="1"]', { state: 'attached' });
  await player.goto(url);
  await player.getByRole('button', { name: /^Roll/ }).first().click();
  await overlay.waitForSelector('html[data-seq="2"]', { state: 'attached' });
  await gm.frameLocator('iframe').locator('html[data-seq]').waitFor({ state: 'attached' });
  expect((await c.log()).at(-1).summary).toContain('Stevin');
  expect(blocked).toEqual([]);

  const fromElsewhere = await context.request.post(`${proxy.url}/api/commands`, {
    headers: { authorization: `Bearer ${key}`, origin: 'https://other.example.com' },
    data: { text: 'roll 2d6' },
  });
  expect(fromElsewhere.status()).toBe(403);
  const logged = readFileSync(proxy.accessLog, 'utf8');
  expect(logged).toContain('POST /api/commands');
  for (const secret of [key, c.gmKey]) expect(logged).not.toContain(secret);
});

it.for([
  ['passes no WebSockets', '', true, /live updates do not/],
  ['has a certificate that nobody trusts', FROM_THE_MANUAL, false, /certificate/],
])('the test of the address tells of a proxy that %s', async ([, directives, trusted, message], { skip }) => {
  const { c } = await behindNginx(skip, directives, trusted);
  expect(await c.api('POST', '/public-url/test')).toMatchObject({
    reachable: false,
    message: expect.stringMatching(message),
  });
});

it('the test of the address tells of a proxy that lets visitors pass for this computer', async ({ skip }) => {
  const { c } = await behindNginx(skip, FROM_THE_MANUAL.replace(/proxy_set_header X-Forwarded-For .*?;/, ''));
  expect(await c.api('POST', '/public-url/test')).toMatchObject({
    reachable: true,
    message: expect.stringContaining('does not send X-Forwarded-For'),
  });
});
