import { startBuilt } from '../../support/controller.ts';
import { fullSheet, manyScenes, sheetFile } from '../../support/run-sheet.ts';
import { action, interleaved, post, ratioRow, seatParty, timed } from './measure.ts';

const ROUNDS = 400;
const MOST_TIMES = 1.2;

const SHEETS = [
  ['a usual run sheet, of 10 scenes and 60 steps', () => manyScenes(10, 6, 2000)],
  ['ten times a usual run sheet', () => manyScenes(100, 6, 2000)],
  ['a run sheet at its limits', fullSheet],
];

/** Half of its steps have been played, and the GM's page is open, so each command makes the GM's status. */
async function setUp(c, scenes) {
  await seatParty(c);
  const { steps } = await c.api('PUT', '/run-sheet/file?mode=replace', sheetFile(scenes));
  for (let id = 1; id <= steps / 2; id++) await c.api('POST', '/run-sheet/next', { id });
  // A restart keeps the longer set-up from having warmed one side more than another.
  await c.restart();
  (await c.listen({ key: c.gmKey, patches: true })).socket.removeAllListeners('message');
}

export async function runSheetRows() {
  const tables = [];
  try {
    for (const [, scenes] of SHEETS) {
      tables.push(await startBuilt({ game: 'house' }));
      await setUp(tables.at(-1), scenes());
    }
    const sides = tables.map((c) => (round) => timed(() => post(c, action(round))));
    const [usual, ...others] = await interleaved(ROUNDS, sides);
    return others.map((ms, at) =>
      ratioRow(`A command with ${SHEETS[at + 1][0]}, against ${SHEETS[0][0]}`, [ms, usual], 'ms', MOST_TIMES),
    );
  } finally {
    for (const c of tables) await c.stop();
  }
}
