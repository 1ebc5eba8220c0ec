import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { removeFolder, startBuilt, tempFolder } from '../../support/controller.ts';
import { action, interleaved, median, PARTY, post, ratioRow, seatParty, timed } from './measure.ts';

const SCREENS = 20;
const ENTRY = Buffer.from('{"type":"entry"');

const BACK_TO_BACK = { said: 'back to back', warmUpTurns: 10, turns: 15, commands: 100, pause: 0 };
/** A new process and a few hundred commands, with the machine going idle in between. */
const AN_EVENING = { said: 'with pauses', warmUpTurns: 0, turns: 15, commands: 20, pause: 20 };

/** Opens the screens, and gives the median time until a command's answer is in and all of them have its entry. */
async function roundTrips(server, hellos, { commands, pause }) {
  let heard;
  for (const hello of hellos) {
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/live`, { skipUTF8Validation: true });
    socket.on('message', (data) => ENTRY.equals(data.subarray(0, ENTRY.length)) && heard()).on('error', () => {});
    await once(socket, 'open');
    socket.send(JSON.stringify(hello));
    socket.ping();
    await once(socket, 'pong');
  }
  const one = (count) => {
    let left = hellos.length;
    const everywhere = new Promise((resolve) => {
      heard = () => --left === 0 && resolve();
    });
    return Promise.all([everywhere, post(server, action(count))]);
  };
  return async () => {
    const times = [];
    for (let count = 0; count < commands; count++) {
      times.push(await timed(() => one(count)));
      if (pause) await sleep(pause);
    }
    return median(times);
  };
}

async function startBare(file, message) {
  const child = fork(new URL('bare.js', import.meta.url), [file], { execArgv: [] });
  child.send(message);
  const [port] = await once(child, 'message');
  return { child, port };
}

async function startTable() {
  const c = await startBuilt({ game: 'house' });
  await seatParty(c);
  return c;
}

async function rowsAt(pace) {
  const folder = tempFolder();
  const [watched, played] = [await startTable(), await startTable()];
  let bare;
  try {
    const overlay = await watched.listen({});
    await overlay.next('view');
    await watched.command(action(0).text);
    bare = await startBare(join(folder, 'bare.db'), await overlay.next('entry'));
    overlay.close();

    const overlays = Array(SCREENS).fill({ overlay: { dice: true, visible: true } });
    const keys = [played.gmKey];
    for (const name of PARTY) keys.push((await played.seat(name)).key);
    const pages = keys.map((key) => ({ key, patches: true }));
    const sides = [
      await roundTrips(bare, overlays, pace),
      await roundTrips(watched, overlays, pace),
      await roundTrips(played, [...pages, ...overlays].slice(0, SCREENS), pace),
    ];
    await interleaved(pace.warmUpTurns, sides);
    const [theirs, same, mixed] = await interleaved(pace.turns, sides);
    return [
      ratioRow(`A round trip to 20 overlays, ${pace.said}, against a bare route`, [same, theirs], 'ms', 2),
      ratioRow("The same, to 15 overlays, 4 players' pages and the GM's", [mixed, theirs], 'ms', 2),
    ];
  } finally {
    if (bare?.child.kill()) await once(bare.child, 'exit');
    await Promise.all([watched.stop(), played.stop()]);
    removeFolder(folder);
  }
}

export const roundTripRows = async () => [...(await rowsAt(BACK_TO_BACK)), ...(await rowsAt(AN_EVENING))];
