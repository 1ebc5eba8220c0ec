import { setTimeout as sleep } from 'node:timers/promises';
import { startStandIn } from '../../support/overlay-stand-in.ts';
import { meteredChromium } from './chromium-meter.ts';
import { COUNT_REQUESTS, framesAskedFor, load } from './measures.ts';

const ROLLS = 1000;
/** At their own pace they would take an hour. Each is still thrown, landed and summed over a few frames. */
const HURRIED = { start: 0, reveal: 35, end: 50 };

/** Runs in the page. */
const finishedWith = (seq) =>
  new Promise((resolve) => {
    const timer = setInterval(() => document.documentElement.dataset.seq >= seq && resolve(clearInterval(timer)), 4);
  });

/** Real entries, played to one overlay by the stand-in, which alone can hurry them evenly. */
export async function endure(controller) {
  const listener = await controller.listen({});
  const { view, show } = await listener.next('view');
  const rolls = [];
  for (let count = 0; count < ROLLS; count++) {
    await controller.command(`roll 3d6 as=${view.characters[count % 4].name}`);
    rolls.push((await listener.next('entry')).entry.beats);
  }
  listener.close();

  const standIn = await startStandIn(view);
  standIn.direct({ cameras: show.cameras });
  const { browser, page, memoryAboveBlank } = await meteredChromium();
  await page.route('**/api/media/*', async (route) =>
    route.fulfill({ response: await route.fetch({ url: controller.url + new URL(route.request().url()).pathname }) }),
  );
  await page.addInitScript(COUNT_REQUESTS);
  await load(page, `${standIn.url}/overlay`);
  standIn.send({ type: 'sound', play: true });
  page.setDefaultTimeout(120_000);
  const atOwnPace = async (beats, changes) => {
    const { seq } = standIn.play(beats, changes);
    await page.waitForSelector(`html[data-seq="${seq}"][data-state=idle]`, { state: 'attached' });
  };

  for (const beats of rolls.slice(0, 3)) await atOwnPace(beats);
  const before = await memoryAboveBlank();
  for (const beats of rolls.slice(3, -1)) {
    const { seq } = standIn.play(beats, {}, { cue: { ...HURRIED, slots: [{ beat: 0, ...HURRIED }] } });
    await page.evaluate(finishedWith, seq);
  }
  const characters = view.characters.map((plate) => ({ ...plate, dread: 1 }));
  await Promise.all([atOwnPace(rolls.at(-1), { dread: 1, characters }), sleep(9000)]);
  const atRest = await framesAskedFor(page, 4000);
  const after = await memoryAboveBlank();
  await browser.close();
  await standIn.stop();
  return { before, after, atRest };
}
