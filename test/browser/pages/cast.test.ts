import sharp from 'sharp';
import { expect, test } from 'vitest';
import { dropFile, pickFile } from '../../support/page-files.ts';
import { button, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';

/** A picture whose quarters are red and green, above blue and black. */
const quarters = (width, height) =>
  sharp(Buffer.from([255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0]), { raw: { width: 2, height: 2, channels: 3 } }).resize(
    width,
    height,
    { kernel: 'nearest', fit: 'fill' },
  );

const portraitOf = (page, name) => page.getByRole('img', { name: `Portrait of ${name}` }).first();

/** The size of the file behind a portrait, and the colours near its four corners. */
const shownIn = (portrait) =>
  portrait.locator('img').evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(10, 10).getContext('2d');
    context.drawImage(image, 0, 0, 10, 10);
    const colourAt = (x, y) =>
      ['red', 'green', 'blue'].find((_, channel) => context.getImageData(x, y, 1, 1).data[channel] > 128) ?? 'black';
    const corners = [colourAt(1, 1), colourAt(8, 1), colourAt(1, 8), colourAt(8, 8)];
    return { size: [image.naturalWidth, image.naturalHeight], corners };
  });

test('the GM drops in a picture and crops it, the player sees it, and it can be removed', async () => {
  const { gm, phone } = await setTable(['add Ada']);
  const [desk, player] = [await gm(), await phone('Ada')];
  await press(desk, 'Cast');
  await dropFile(desk.getByRole('heading', { name: 'Ada' }), 'ada.png', await quarters(800, 500).png().toBuffer());
  const frame = desk.getByRole('application');
  await frame.hover();
  expect(await violationsIn(desk, 'dialog')).toEqual([]);
  // A drag that goes too far stops at the picture's right edge. The keys then zoom in, and find its top.
  await desk.mouse.down();
  await desk.mouse.move(0, 300);
  await desk.mouse.up();
  await frame.focus();
  for (const key of [...Array(6).fill('+'), ...Array(18).fill('ArrowDown')]) await desk.keyboard.press(key);
  await press(desk, 'Use this picture');
  expect(await shownIn(portraitOf(player, 'Ada'))).toEqual({ size: [173, 216], corners: Array(4).fill('green') });

  await press(desk, 'Remove the picture of Ada', 'Remove');
  await player.getByRole('img', { name: 'Emblem of Ada' }).waitFor();
});

test('a large photo that a phone stored on its side comes out upright and small', async () => {
  const { gm, phone } = await setTable(['add Ada']);
  const [desk, player] = [await gm(), await phone('Ada')];
  const photo = await quarters(2500, 2000).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  await press(player, 'Ada: portrait');
  // Many phones keep a short film behind the photo, in the same file.
  await pickFile(player, 'Add a picture: Ada', 'IMG_1.jpg', Buffer.concat([photo, Buffer.alloc(10 * 2 ** 20)]));
  await press(player, 'Use this picture');
  expect(await shownIn(portraitOf(desk, 'Ada'))).toEqual({
    size: [800, 1000],
    corners: ['blue', 'red', 'black', 'green'],
  });
});

test('two fingers zoom the picture, and not the page', async () => {
  const player = await (await setTable(['add Ada'])).phone('Ada');
  await press(player, 'Ada: portrait');
  await pickFile(player, 'Add a picture: Ada', 'ada.png', await quarters(400, 500).png().toBuffer());
  const { x, y } = await player.getByRole('application').boundingBox();
  const fingers = (apart) => [-1, 1].map((side, id) => ({ id, x: x + 120 + (side * apart) / 2, y: y + 150 }));
  const screen = await player.context().newCDPSession(player);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(80) });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(160) });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => player.getByRole('slider').getAttribute('aria-valuetext')).toBe('200%');
  expect(await player.evaluate(() => visualViewport.scale)).toBe(1);
});

test('what a player types outlasts a refused file, a view and a reload, and undoes no change of the GM’s', async () => {
  const { table, phone } = await setTable(['add Ada']);
  const player = await phone('Ada');
  await press(player, 'Ada: portrait');
  await player.getByLabel('Your name').fill('  Juno Park ');
  await player.getByLabel('Last words').fill('Tell them I found the way out.');
  await pickFile(player, 'Add a picture: Ada', 'IMG_2.HEIC', Buffer.from('\0\0\0\x18ftypheic'));
  await textOf(player.getByRole('dialog')).toContain('cannot read HEIC photos');
  await pickFile(player, 'Add a picture: Ada', 'notes.png', Buffer.from('Not a picture'));
  await textOf(player.getByRole('dialog')).toContain('“notes.png” is damaged, or is not a picture');
  expect(await violationsIn(player, 'dialog')).toEqual([]);

  await table.api('PATCH', '/cast/Ada', { player: 'June', pronouns: 'they/them' });
  await expect.poll(() => player.getByLabel('Pronouns').inputValue()).toBe('they/them');
  await player.reload();
  await press(player, 'Ada: portrait', 'Save');
  await expect
    .poll(async () => Object.values((await table.table()).cast))
    .toEqual([{ player: 'Juno Park', pronouns: 'they/them', lastWords: 'Tell them I found the way out.' }]);
});

test('a hidden foe gets its art from its card, which Hide secrets covers with any last words', async () => {
  const { table, gm, phone } = await setTable(['add Ada', 'foe Nanny rating=3 hidden']);
  await table.api('PATCH', '/cast/Ada', { lastWords: 'Run.' });
  const [desk, player] = [await gm(), await phone('Ada')];
  await press(desk, 'Nanny: art');
  await pickFile(desk, 'Add a picture: Nanny', 'nanny.png', await quarters(80, 100).png().toBuffer());
  await press(desk, 'Use this picture');
  await button(desk, 'Replace: Nanny').waitFor();
  await press(desk, 'Close', 'Cast');
  expect(await desk.getByLabel('Last words').inputValue()).toBe('Run.');
  await desk.getByRole('switch', { name: 'Hide secrets' }).click();
  await textOf(desk.getByRole('main')).toContain('while secrets are hidden');
  expect(await desk.getByRole('main').innerHTML()).not.toMatch(/Nanny|blob:|name="lastWords"/);

  await table.command('reveal Nanny');
  await press(player, 'Table');
  expect((await shownIn(portraitOf(player, 'Nanny'))).corners).toEqual(['red', 'green', 'blue', 'black']);
  await textOf(section(player, 'Foes')).toMatch(/Nanny\s+Unhurt$/i);
  await table.command('set Nanny wounds=2');
  await player.getByRole('img', { name: 'Portrait of Nanny, wounded' }).waitFor();
});
