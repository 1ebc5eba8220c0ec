// A process of its own, so that sending a large file does not delay its clock. Given seats, it rolls until it is told
// to stop, and then gives each roll's time.
import { Agent, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';

/** A seat may send ten commands in five seconds, so the seats take turns. */
const SEAT_GAP_MS = 525;
/** An import ends by switching campaigns, after which these seats are told so. */
const ANSWERS = [200, 409];

const agent = new Agent({ keepAlive: true });
let rolling = false;
let turn = 0;

const roll = (port, key) =>
  new Promise((resolve, reject) => {
    const started = performance.now();
    const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
    request({ host: '127.0.0.1', port, path: '/api/commands', method: 'POST', headers, agent }, (response) => {
      if (!ANSWERS.includes(response.statusCode)) reject(new Error(`A roll got ${response.statusCode}.`));
      response.resume().on('end', () => resolve(performance.now() - started));
    })
      .on('error', reject)
      .end(JSON.stringify({ text: 'roll 2d6' }));
  });

process.on('message', async ({ port, keys }) => {
  rolling = keys !== undefined;
  if (!rolling) return;
  const times = [];
  while (rolling) {
    const next = setTimeout(SEAT_GAP_MS / keys.length);
    times.push(await roll(port, keys[turn++ % keys.length]));
    await next;
  }
  process.send(times);
});
