import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { FULL_HD } from './chromium-meter.ts';

/** Ready is the first frame after the page says that it could take a roll. */
const NOTE_READY = `window.ready = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (document.documentElement?.dataset.state !== 'idle') return;
    watcher.disconnect();
    requestAnimationFrame(resolve);
  });
  watcher.observe(document, { subtree: true, attributeFilter: ['data-state'] });
})`;

export async function load(page, url) {
  await page.addInitScript(NOTE_READY);
  await page.goto(url, { waitUntil: 'commit' });
  await page.evaluate('window.ready');
}

/** The size of every file that is fetched with an empty cache, each gzipped, in kB. */
export async function downloadOf(browser, url) {
  const context = await browser.newContext(FULL_HD);
  const fetched = new Set();
  context.on('request', (request) => request.url().startsWith('http') && fetched.add(request.url()));
  await load(await context.newPage(), url);
  await sleep(300);
  await context.close();
  const files = await Promise.all([...fetched].map(async (file) => (await fetch(file)).arrayBuffer()));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}

/**
 * A frame is one that was drawn: a peer clears its WebGL canvas, and the overlay paints a die. Counting animation frames
 * would not do, since dice-box draws in a worker while its idle page runs at 60.
 */
const NOTE_FRAMES = `{
  if (!self.frameTimes) {
    const note = (prototype, method, isFrame) => {
      const call = prototype[method];
      prototype[method] = function (...parts) {
        if (isFrame(this)) frameTimes.push(performance.now());
        return call.apply(this, parts);
      };
    };
    note(WebGL2RenderingContext.prototype, 'clear', () => true);
    if (self.document) {
      let noted;
      const isNew = () => noted !== (noted = document.timeline.currentTime);
      note(CanvasRenderingContext2D.prototype, 'clearRect', ({ canvas }) => canvas.dataset.shape && isNew());
    }
  }
  self.frameTimes = [];
}`;

export async function timeRoll({ page, cpu }, contender) {
  const inEveryThread = (script) => Promise.all([page, ...page.workers()].map((thread) => thread.evaluate(script)));
  await contender.prepare(page);
  await inEveryThread(NOTE_FRAMES);
  const cpuBefore = await cpu();
  const asked = performance.now();
  await contender.roll(page);
  const readable = page.evaluate('roll.readable').then(() => performance.now() - asked);
  await page.evaluate('roll.landed');
  const [cpuLanded, times] = await Promise.all([cpu(), inEveryThread('frameTimes')]);
  const frames = times.flat();
  await page.evaluate('roll.still');
  return {
    frameCpu: (cpuLanded - cpuBefore) / frames.length,
    rollCpu: (await cpu()) - cpuBefore,
    fps: ((frames.length - 1) * 1000) / (frames.at(-1) - frames[0]),
    readable: await readable,
  };
}

/** Counts the animation frames that the page asks for in some seconds. GSAP keeps the function that it first finds. */
export const COUNT_REQUESTS = `{
  const request = window.requestAnimationFrame;
  window.framesAskedFor = 0;
  window.requestAnimationFrame = (work) => { framesAskedFor++; return request(work); };
}`;

export async function framesAskedFor(page, milliseconds) {
  const before = await page.evaluate('framesAskedFor');
  await sleep(milliseconds);
  return (await page.evaluate('framesAskedFor')) - before;
}
