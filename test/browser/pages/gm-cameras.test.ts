import { expect, test } from 'vitest';
import { seated } from '../../support/cameras.ts';
import { aStandIn, place } from '../../support/obs/scene.ts';
import { button, copiedBy, press, setTable, textOf, violationsIn } from '../../support/pages.ts';

const box = (page, name) => page.getByRole('application', { name, exact: true });
const seatsOf = ({ cameras }) => cameras.map(({ seat }) => seat);
const close = (rect) => Object.fromEntries(Object.entries(rect).map(([side, at]) => [side, expect.closeTo(at, 4)]));

/** From one point of the canvas to another, in fractions of it. */
async function drag(page, ...points) {
  const { x, y, width, height } = await page.locator('.layout-canvas').boundingBox();
  const [from, to] = points.map(([across, down]) => [x + across * width, y + down * height]);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

test('the GM picks an arrangement, swaps seats, moves cameras by pointer and by keys, and takes it back', async () => {
  const { table, gm } = await setTable(['add Ann', 'add Bo', 'add Cy']);
  const page = await gm();
  const camera = (at) => expect.poll(() => table.live.show.cameras[at]);
  await press(page, 'Stream', 'Set cameras', 'Arrange cameras', 'Beside a map or a game');
  await expect.poll(() => table.live.show.cameras).toEqual(seated('beside', ['gm', 'Ann', 'Bo', 'Cy']));
  await page.getByLabel('Who sits in camera 1').selectOption('Cy');
  await expect.poll(() => seatsOf(table.live.show)).toEqual(['Cy', 'Ann', 'Bo', 'gm']);

  await drag(page, [0.15, 0.3], [0.497, 0.204]);
  await camera(0).toMatchObject(close({ x: 0.35, y: 0, width: 0.3, height: 0.4 }));
  await drag(page, [0.298, 0.7], [0.495, 0.7]);
  await camera(1).toMatchObject(close({ x: 0, y: 0.5, width: 0.5, height: 0.4 }));

  await box(page, 'Bo’s camera').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Shift+ArrowUp']) await page.keyboard.press(key);
  await camera(2).toMatchObject(close({ x: 0.68, y: 0.1, width: 0.3, height: 0.39 }));
  await page.getByText('Bo’s camera: 576 by 421 pixels, 1306 from the left and 108 from the top.').waitFor();
  await page.keyboard.press('Delete');
  await expect.poll(() => seatsOf(table.live.show)).toEqual(['Cy', 'Ann', 'gm']);
  await page.keyboard.press('Control+z');
  await press(page, 'Undo');
  await camera(2).toMatchObject({ seat: 'Bo', ...close({ x: 0.68, height: 0.4 }) });
  expect(await violationsIn(page, { exclude: 'iframe' })).toEqual([]);
});

test('a part that is dragged onto a face is warned of, and keeps its box while it is off', async () => {
  const { table, gm } = await setTable(['add Ann', 'add Bo'], { preview: true });
  await table.api('PATCH', '/show', { cameras: seated('grid', ['Ann', 'Bo']) });
  const page = await gm();
  await press(page, 'Overlay');
  const doom = () => expect.poll(() => table.live.show.layout.doom);
  const [canvas, board] = [
    await page.locator('.layout-canvas').boundingBox(),
    await box(page, 'Doom board').boundingBox(),
  ];
  const middle = [
    (board.x + board.width / 2 - canvas.x) / canvas.width,
    (board.y + board.height / 2 - canvas.y) / canvas.height,
  ];
  await drag(page, middle, [0.25, 0.4]);
  await page.getByText('Doom board hides the face in Ann’s camera.').waitFor();

  const isOn = page.getByRole('switch', { name: 'Doom board' });
  await isOn.click();
  await doom().toMatchObject({ place: 'off', box: expect.any(Object) });
  await isOn.click();
  await doom().toMatchObject({ place: 'bottom-right', box: expect.any(Object) });
  await press(page, 'Doom board: automatic');
  await doom().toEqual({ place: 'bottom-right', size: 1 });
  await page.getByRole('switch', { name: 'Bo', exact: true }).click();
  await expect.poll(() => table.live.show.platesOff).toEqual(['Bo']);
});

test("a scene's layout is made, read from OBS, copied, renamed and deleted", async () => {
  const { table, gm } = await setTable(['add "Ann Lee"', 'add Bo']);
  const obs = await aStandIn();
  const inCellar = { sceneName: 'Cellar' };
  place(obs, 'Guest', 'browser_source', {}, inCellar);
  place(obs, 'Ann’s cam', 'v4l2_input', { positionX: 1280 }, inCellar);
  place(obs, 'Chat', 'browser_source', { positionY: 720 }, inCellar);
  await table.api('PUT', '/obs/connection', { url: obs.url });
  const page = await gm();
  const layouts = () => expect.poll(() => table.live.show.layouts);
  async function nameIt(name, verb) {
    await page.getByRole('textbox', { name: 'Its name' }).fill(name);
    await press(page, verb);
  }

  await press(page, 'Overlay', '+ Layout', 'Cellar', 'Read from OBS', 'Use 2 cameras');
  const cameras = [
    { x: 0, y: 0, width: 0.5, height: 0.5, seat: 'Bo' },
    { x: 0.5, y: 0, width: 0.5, height: 0.5, seat: 'Ann Lee' },
  ];
  await layouts().toMatchObject({ Cellar: { cameras } });
  await page.getByRole('img', { name: 'Your scene, behind the overlay' }).waitFor();

  await press(page, 'Duplicate');
  await nameIt('cellar', 'Add it');
  await textOf(page.getByRole('dialog')).toContain('There is a layout called Cellar already.');
  await nameIt('Map & 100%', 'Add it');
  await button(page, 'Map & 100%').waitFor();
  expect(new URL(await copiedBy(page, 'Copy its address')).searchParams.get('layout')).toBe('Map & 100%');
  await page.getByRole('combobox', { name: 'Table (live)' }).selectOption('Map & 100%');
  await press(page, 'Rename');
  await nameIt('Fight', 'Rename');
  await button(page, 'Fight ● on air').waitFor();
  await press(page, 'Delete', 'Delete');
  await layouts().not.toHaveProperty('Fight');
  await press(page, 'Undo');
  await layouts().toMatchObject({ Fight: { cameras } });
});
