import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import sharp from 'sharp';
import { camerasPicture } from '../../../gallery/performers.ts';
import { seated } from '../../support/cameras.ts';
import { startBuilt } from '../../support/controller.ts';

/**
 * A contender has a `url`, and `roll(page)`, which asks for three d6. In the page, `window.roll` then holds promises
 * for when the dice have `landed`, the result is `readable`, and all is `still`.
 */

const PEERS = fileURLToPath(new URL('../peers', import.meta.url));

export async function startPeers() {
  execSync('npm install --no-package-lock --ignore-scripts --no-audit --no-fund', { cwd: PEERS, stdio: 'ignore' });
  const app = new Hono().use(compress()).get('*', serveStatic({ root: PEERS }));
  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' });
  await once(server, 'listening');
  const peer = (name) => ({
    name,
    url: `http://127.0.0.1:${server.address().port}/?${name}`,
    prepare: async () => {},
    roll: (page) =>
      page.evaluate(`{
        const landed = box.roll('3d6').then(() => {});
        window.roll = { landed, readable: landed, still: landed };
      }`),
  });
  return { peers: [peer('dice-box'), peer('dice-box-threejs')], stop: () => server.close() };
}

const watchARoll = (dice) => `{
  const when = (isSo) => new Promise((resolve) => {
    const watcher = new MutationObserver(() => isSo() && resolve(watcher.disconnect()));
    const changes = { subtree: true, childList: true, attributeFilter: ['data-orientation', 'data-state'] };
    watcher.observe(document.documentElement, changes);
  });
  const log = document.querySelector('[role=log]');
  const last = log.lastElementChild;
  const readable = when(() => log.lastElementChild !== last && log.lastElementChild.textContent.includes('Dice:'));
  window.roll = {
    landed: when(() => document.querySelectorAll('[data-orientation]').length === ${dice}),
    readable,
    still: readable.then(() => when(() => document.documentElement.dataset.state === 'idle')),
  };
}`;

const RICHEST = 'resin';

/** A portrait of the size that the pages send. */
const photo = (place) =>
  sharp(Buffer.from(camerasPicture([{ x: 0, y: 0, width: 1, height: 1 }], { width: 800, height: 1000 })))
    .resize(800, 1000)
    .modulate({ hue: place * 40 })
    .jpeg()
    .toBuffer();

/** The built product in the middle of an evening: four cameras with portraits, wounds and Doom, and the richest dice. */
export async function startOurs() {
  const controller = await startBuilt();
  const party = ['Tacha', 'Arduk', 'Stevin', 'Odile'];
  for (const [place, name] of party.entries()) {
    await controller.command(`add ${name} rating=3`);
    await controller.command(`set ${name} doom=3 physical=2 mental=1`);
    await controller.command(`sheet as=${name} material=${RICHEST}`);
    const { id } = await controller.api('POST', '/media', await photo(place));
    await controller.api('PATCH', `/cast/${name}`, { portrait: id, player: 'A performer', pronouns: 'they/them' });
  }
  await controller.api('PATCH', '/show', { cameras: seated('grid', party) });
  const rolling = (dice) => ({
    prepare: (page) => page.evaluate(watchARoll(dice)),
    roll: () => controller.command(`roll ${dice}d6 as=Stevin`),
  });
  const ours = {
    name: 'Doomcast',
    url: await controller.overlayUrl(),
    ...rolling(3),
  };
  return { ours, withThirty: { ...ours, ...rolling(30) }, controller };
}
