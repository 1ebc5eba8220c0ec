import { expect, onTestFinished, test } from 'vitest';
import { seated } from '../../support/cameras.ts';
import { startController } from '../../support/controller.ts';
import { canvas, upload } from '../../support/media.ts';
import { QUICK_PACE } from '../../support/overlay-pace.ts';
import { COUNT_VOICES, HD, openOverlay, RECORD_WRITING, standInFor } from '../../support/overlay-page.ts';
import { view } from '../../support/overlay-samples.ts';
import { press, setTable } from '../../support/pages.ts';

const drawnOn = (overlay) => async () => (await overlay.writing()).map(({ text }) => text).join('|');

/** Whether any canvas has the colour of the test's picture. */
const SHOWS_PICTURE = `[...document.querySelectorAll('canvas')].some((canvas) => {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.some((red, at) => at % 4 === 0 && red > 245 && data[at + 1] < 10 && data[at + 2] > 245);
})`;

test('the location, a clock and a handout are drawn, said and heard, then stand still, and go when they are told', async () => {
  const table = await startController({ pace: QUICK_PACE, seed: 1 });
  onTestFinished(() => table.stop());
  const picture = await upload(table, await canvas('magenta').png().toBuffer());
  const overlay = await openOverlay(`${table.url}/overlay`, { prepare: RECORD_WRITING + COUNT_VOICES });
  const [{ page }, drawn] = [overlay, drawnOn(overlay)];
  const play = async (text) => overlay.finishes(await table.command(text));

  await play('location "The Nursery"');
  await play('clock Ritual of=6 +2');
  await play('clock Traitor of=4 +1 secret');
  await play(`handout "A torn letter" text="Do not let her sing." picture=${picture}`);
  await expect.poll(() => page.evaluate(SHOWS_PICTURE)).toBe(true);
  await overlay.reaches('[data-state=idle]');
  expect(await drawn()).toMatch(/^A torn letter\|Do not let her sing\..*The Nursery\|Ritual\|2 of 6$/);
  expect(await overlay.text()).toMatch(
    /The Nursery Ritual: 2 of 6\. A torn letter\. It has a picture\. Do not let her sing\./,
  );
  await expect.poll(() => page.evaluate('voices')).toBe(3);
  const frames = await page.evaluate('framesAskedFor');
  await overlay.picture();
  expect(await page.evaluate('framesAskedFor')).toBe(frames);

  await table.api('PATCH', '/show', { paused: true });
  await expect.poll(drawn).not.toContain('A torn letter');
  expect(await overlay.text('The handout')).toBe('');
  await table.api('PATCH', '/show', { paused: false });
  await expect.poll(drawn).toContain('A torn letter');

  for (const text of ['clock Ritual +4', 'handout', 'location']) await play(text);
  expect(await drawn()).toMatch(/Ritual\|Full$/);
  expect((await drawn()) + (await overlay.text())).not.toMatch(/torn|Nursery|Traitor/);
});

test('a long handout turns its pages, and a clock that moves comes into sight', async () => {
  const text = Array.from({ length: 60 }, (_, line) => `L${line + 1}`).join('\n');
  const clocks = Array.from({ length: 12 }, (_, at) => ({
    id: `${at}`,
    name: `Clock ${at + 1}.`,
    filled: 0,
    of: 4,
    offers: [],
  }));
  const standIn = await standInFor(view({ clocks, handout: { id: '1', title: 'A list', text, picture: null } }));
  standIn.direct({ cameras: seated('grid', ['gm', 'Arduk', 'Stevin', 'tacha']) });
  const overlay = await openOverlay(`${standIn.url}/overlay?preview`, { prepare: RECORD_WRITING });
  const drawn = drawnOn(overlay);
  const moved = standIn.play([], { clocks: clocks.map((clock, at) => ({ ...clock, filled: at ? 0 : 1 })) });
  await overlay.finishes(moved);
  expect(await drawn()).toMatch(/Clock 1\..*\+\d+ more/);
  await expect.poll(drawn).toMatch(/\|2 of \d\|L\d\d?\|/);
  expect(await drawn()).not.toContain('|L1|');
});

test('in the editor, a sample handout can be given a box, and viewers never see it', async () => {
  const { table, gm, open } = await setTable(['add Ann'], { preview: true });
  const [page, stream] = [await gm(), await open('/overlay', HD)];
  await press(page, 'Overlay');
  await page.getByRole('switch', { name: 'Sample handout' }).click();
  await page.getByRole('application', { name: 'Handout', exact: true }).press('ArrowLeft');
  await expect.poll(() => table.live.show.layout.handout.box).toBeDefined();
  await stream.locator('html[data-state=idle]').waitFor({ state: 'attached' });
  expect(await stream.locator('#twin').textContent()).not.toMatch(/A handout|A clock|A location/);
});
