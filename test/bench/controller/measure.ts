import { Agent, request } from 'node:http';
import { startBuilt } from '../../support/controller.ts';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Takes turns between the sides, so that a busy moment falls on all of them. Gives each one's median. */
export async function interleaved(rounds, sides) {
  const results = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [place, side] of sides.entries()) results[place].push(await side(round));
  }
  return results.map(median);
}

export function ratioRow(what, [ours, theirs], unit, most) {
  const shown = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`;
  const measured = `${shown(ours)} against ${shown(theirs)}: ${(ours / theirs).toFixed(2)} ×`;
  return [what, measured, most && `At most ${most} ×`, ours / theirs <= most];
}

const agent = new Agent({ keepAlive: true });

/** Lighter than `fetch`, whose own cost would pad both sides of a ratio. */
export const post = ({ port, gmKey }, body) =>
  new Promise((resolve, reject) => {
    const headers = { authorization: `Bearer ${gmKey}`, 'content-type': 'application/json' };
    request({ host: '127.0.0.1', port, path: '/api/commands', method: 'POST', headers, agent }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${body.text}: ${response.statusCode}`));
      response.resume().on('end', resolve);
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });

export const PARTY = ['Ada', 'Bo', 'Cy', 'Di'];

/** An action by each character in turn, with an id as the pages send. Each is logged and stores a new state. */
export const action = (count) => ({
  text: `roll vs ${3 + (count % 3)} as=${PARTY[count % PARTY.length]} "forces the cellar door"`,
  id: `${Math.random()}`,
});

export async function seatParty(c) {
  for (const name of PARTY) await c.command(`add ${name} rating=3`);
}

const PROBE = new URL('probe.js', import.meta.url).href;

/** The built controller, telling in MB its resident memory, now and at its peak, and its heap after a collection. */
export async function startProbed(options = {}) {
  const c = await startBuilt({ ...options, nodeArgs: ['--expose-gc', '--import', PROBE] });
  const printed = (pattern) =>
    new Promise((resolve) => {
      const read = (text) => {
        const found = text.match(pattern);
        if (!found) return;
        c.child.stdout.off('data', read);
        resolve(found.slice(1).map((bytes) => bytes / 1e6));
      };
      c.child.stdout.on('data', read);
    });
  async function memory() {
    const [now, peak] = await printed(/memory (\d+) (\d+)/);
    return { now, peak };
  }
  async function heap() {
    c.child.kill('SIGUSR2');
    return (await printed(/heap (\d+)/))[0];
  }
  return Object.assign(c, { memory, heap });
}
