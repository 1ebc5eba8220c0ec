// Films the real overlay for the README. Needs ffmpeg. Run `npm run build`, then `npx tsx scripts/picture-overlay.ts`.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../test/support/chromium.ts';
import { removeFolder, startController, tempFolder } from '../test/support/controller.ts';

const FRAME_MS = 50;
const SCENE = [
  'party',
  'add Odile rating=2',
  'set Tacha doom=2 mental=2',
  'set Arduk physical=1',
  'set Stevin doom=2',
  'set Odile doom=5 physical=4,2 mental=3',
  'act',
  'act',
  'act',
];

const image = (name: string): string => fileURLToPath(new URL(`../docs/images/${name}`, import.meta.url));
const ffmpeg = (...args: string[]): unknown => execFileSync('ffmpeg', ['-v', 'error', '-y', ...args]);
const cameras = readFileSync(new URL('overlay-cameras.svg', import.meta.url), 'base64');

const faces: number[] = [];
const table = await startController({ random: (): number => faces.shift() ?? 1 });
for (const text of SCENE) await table.command(text);
// A fresh start empties the stage.
await table.restart();
const listener = await table.listen({});
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const frames = tempFolder();
let filmed = 0;

/** The page's clock moves only when it is told to, so no frame is dropped however slow the machine. */
async function film(milliseconds: number): Promise<void> {
  for (let gone = 0; gone < milliseconds; gone += FRAME_MS) {
    await page.clock.fastForward(FRAME_MS);
    writeFileSync(join(frames, `${filmed++}.png`), await page.screenshot());
  }
}

/** Gives the time that the entry takes on the stage. */
async function send(text: string): Promise<number> {
  await table.command(text);
  const { cue } = await listener.next('entry');
  await sleep(500);
  return cue.end;
}

try {
  await page.clock.install();
  await page.goto(`${table.url}/overlay`);
  await page.waitForSelector('html[data-state=idle]', { state: 'attached' });
  await page.clock.pauseAt(await page.evaluate<number>('Date.now() + 3000'));
  await page.evaluate(`document.body.style.background = 'url(data:image/svg+xml;base64,${cameras}) 0 0 / cover'`);

  await film(300);
  faces.push(4, 1, 6, 3);
  const tempting = await send('roll as=Stevin vs 2 bane "dodges the thing on the ceiling"');
  await Promise.all([film(tempting + 400), sleep(tempting)]);
  const still = join(frames, `${filmed - 1}.png`);
  await film(await send('call as=Stevin'));

  ffmpeg('-i', still, '-vf', 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=sierra2_4a', image('overlay.png'));
  const input = ['-framerate', String(1000 / FRAME_MS), '-i', join(frames, '%d.png')];
  const webp = ['-c:v', 'libwebp_anim', '-q:v', '72', '-loop', '0'];
  ffmpeg(...input, '-vf', 'scale=960:-1:flags=lanczos', ...webp, image('overlay.webp'));
} finally {
  await browser.close();
  await table.stop();
  removeFolder(frames);
}
