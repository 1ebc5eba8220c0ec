import { cpus } from 'node:os';
import build from '../../support/build.ts';
import { meteredChromium } from './chromium-meter.ts';
import { startOurs, startPeers } from './contenders.ts';
import { endure } from './endurance.ts';
import { downloadOf, load, timeRoll } from './measures.ts';

const ROUNDS = 3;
const ROLLS_A_ROUND = 2;

/** `most` and `least` are goals as multiples of the better peer. `enough` meets the goal whatever the peers do. */
const ROWS = [
  { key: 'frameCpu', label: 'CPU for each frame while dice move, ms', digits: 1, most: 0.15 },
  { key: 'rollCpu', label: 'CPU for the whole roll, ms', most: 0.2 },
  { key: 'fps', label: 'Frames a second', digits: 1, least: 3, enough: 59.5 },
  { key: 'readable', label: 'From the request to a readable result, ms', most: 0.6 },
  { key: 'memory', label: 'Memory above a blank page, MB', most: 0.5 },
];

function median(values) {
  const sorted = [...values].sort((one, other) => one - other);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** The first roll warms up, which for the peers means compiling shaders, and is not counted. */
async function takeTurn(contender) {
  const chromium = await meteredChromium();
  const samples = [];
  await load(chromium.page, contender.url);
  await timeRoll(chromium, contender);
  for (let roll = 0; roll < ROLLS_A_ROUND; roll++) samples.push(await timeRoll(chromium, contender));
  samples.push({ memory: await chromium.memoryAboveBlank() });
  await chromium.page.close();
  samples.push({ download: await downloadOf(chromium.browser, contender.url) });
  const version = chromium.browser.version();
  await chromium.browser.close();
  return { samples, version };
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const yesOrNo = (met) => (met ? 'yes' : '**no**');

function printComparison(results) {
  const mediansOf = (key) => results.map(({ samples }) => median(samples.flatMap((sample) => sample[key] ?? [])));
  printRow('A roll of three d6', ...results.map(({ name }) => name), 'Against the better peer', 'Goal', 'Met');
  printRow('---', '--:', '--:', '--:', '--:', '---', '---');
  for (const { key, label, digits = 0, most, least, enough } of ROWS) {
    const [ours, ...peers] = mediansOf(key);
    if (Number.isNaN(ours)) continue;
    const ratio = ours / (most ? Math.min(...peers) : Math.max(...peers));
    const goal = most ? `at most ${most} ×` : `at least ${least} ×, or 60`;
    const met = most ? ratio <= most : ratio >= least || ours >= enough;
    printRow(
      label,
      ...[ours, ...peers].map((value) => value.toFixed(digits)),
      `${ratio.toFixed(2)} ×`,
      goal,
      yesOrNo(met),
    );
  }
  const downloads = mediansOf('download');
  printRow('Download, gzipped, kB', ...downloads.map(Math.round), '', 'at most 350', yesOrNo(downloads[0] <= 350));
}

function printThirty({ samples }) {
  const fps = median(samples.flatMap((sample) => sample.fps ?? []));
  printRow('Frames a second, with 30 dice', fps.toFixed(1), '', '', '', '60', yesOrNo(fps >= 59.5));
}

function printEndurance({ before, after, atRest }, peersMemory) {
  const growth = after / before - 1;
  const grown = `${before.toFixed(0)}, ${after.toFixed(0)} (${growth > 0 ? '+' : ''}${(growth * 100).toFixed(0)}%)`;
  if (!Number.isNaN(growth))
    printRow(
      'Memory after 3 rolls and after 1,000, MB',
      grown,
      '',
      '',
      `${(after / peersMemory).toFixed(2)} ×`,
      'at most 0.5 ×, and within 10%',
      yesOrNo(after <= peersMemory * 0.5 && Math.abs(growth) <= 0.1),
    );
  printRow(
    'Frames asked for from 9 s to 13 s after the last roll, at full dread',
    atRest,
    '',
    '',
    '',
    'none',
    yesOrNo(atRest === 0),
  );
}

export default async function benchOverlay() {
  build();
  const { peers, stop } = await startPeers();
  const { ours, withThirty, controller } = await startOurs();
  try {
    const results = [ours, ...peers].map((contender) => ({ ...contender, samples: [] }));
    let chromium;
    for (let round = 0; round < ROUNDS; round++) {
      for (const result of results) {
        const { samples, version } = await takeTurn(result);
        result.samples.push(...samples);
        chromium = version;
      }
    }
    printComparison(results);
    printThirty(await takeTurn(withThirty));
    const peersMemory = results.slice(1).map(({ samples }) => median(samples.flatMap(({ memory }) => memory ?? [])));
    printEndurance(await endure(controller), Math.min(...peersMemory));
    console.log(`\nChromium ${chromium} at 1920×1080 with software WebGL, on ${cpus().length} × ${cpus()[0].model}.`);
  } finally {
    stop();
    await controller.stop();
  }
}
