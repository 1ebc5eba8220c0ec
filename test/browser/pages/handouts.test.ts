import { expect, test } from 'vitest';
import { canvas } from '../../support/media.ts';
import { button, countNotes, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';

const dialog = (page) => page.locator('dialog:last-of-type');
const journalTab = (page) => page.getByRole('navigation').getByRole('button', { name: /^Journal/ });

test('the GM gives one player a letter with a picture, which they zoom, and then shows it on stream', async () => {
  const { table, gm: openGm, phone } = await setTable(['add Ann', 'add Bo']);
  let fetches = 0;
  const gm = await openGm();
  const ann = await phone('Ann', async (page) => {
    await countNotes(page);
    page.on('request', (request) => request.url().endsWith('/api/journal') && fetches++);
  });
  await press(ann, 'Sheet');

  await press(gm, 'New handout…');
  await gm.getByLabel('Title', { exact: true }).fill('A <b>letter</b>');
  await gm.getByLabel('Text', { exact: true }).fill('Dear Ann,\n\nCome at once.');
  const pick = (name, buffer) =>
    dialog(gm).locator('[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });
  await pick('notes.png', Buffer.from('no picture'));
  await textOf(dialog(gm)).toContain('“notes.png” is damaged');
  await pick('map.png', await canvas('teal', 800, 600).png().toBuffer());
  await dialog(gm).getByRole('img').waitFor();
  await press(gm, 'Hand it out');
  await textOf(dialog(gm)).toContain('Pick something for “Who gets it” first.');
  expect(await violationsIn(gm, 'dialog')).toEqual([]);
  await table.command('roll d6');
  await table.command('handout Rumour to=Bo');
  await press(gm, 'Ann', 'Hand it out');

  await textOf(journalTab(ann)).toContain('●');
  await expect.poll(() => ann.evaluate(() => window.notes)).toBe(2);
  expect(await button(ann, 'Sheet').getAttribute('aria-current')).toBe('true');
  expect(fetches).toBe(2);
  await journalTab(ann).click();
  await section(ann, 'Handouts')
    .getByRole('button', { name: /A <b>letter<\/b>/ })
    .click();
  await textOf(dialog(ann)).toContain('Dear Ann,\n\nCome at once.');
  expect(await violationsIn(ann, 'dialog')).toEqual([]);
  await press(ann, 'Zoom in on the picture');
  const width = () => expect.poll(async () => Math.round((await dialog(ann).locator('img').boundingBox())?.width));
  await width().toBe(342);
  await ann.getByRole('slider').fill('1');
  await width().toBe(684);

  await press(gm, 'Given handouts');
  await textOf(dialog(gm)).toContain('Only Ann');
  await press(gm, 'Close');
  await gm.getByRole('switch', { name: 'Hide secrets' }).click();
  await press(gm, 'Given handouts');
  await textOf(dialog(gm)).toContain('hidden with the secrets');
  expect(await gm.locator('body').innerText()).not.toMatch(/letter|Rumour/);
  await press(gm, 'Close');
  await gm.getByRole('switch', { name: 'Hide secrets' }).click();
  await press(gm, 'Given handouts', 'Hand out again: A <b>letter</b>', 'On stream', 'Hand it out');
  const onStream = () => expect.poll(async () => (await table.table(null)).handout);
  await onStream().toMatchObject({ text: 'Dear Ann,\n\nCome at once.', picture: expect.any(String) });
  await press(gm, 'Take down');
  await onStream().toBeNull();
  await width().toBe(684);
});

test('a whisper waits on any tab of the GM’s page, also under Hide secrets, and is answered', async () => {
  const { gm: openGm, phone } = await setTable(['add Ann']);
  const [gm, ann] = [await openGm(), await phone('Ann')];
  await press(gm, 'Rules');
  await gm.getByRole('switch', { name: 'Hide secrets' }).click();
  await press(ann, 'Journal', 'Whisper to the GM');
  await ann.getByRole('textbox').fill('I have a secret to=Ann');
  await press(ann, 'Whisper');

  const notice = gm.getByRole('complementary', { name: 'New whispers' });
  await textOf(notice).toContain('hidden with the secrets');
  expect(await notice.innerText()).not.toContain('Ann');
  await gm.getByRole('switch', { name: 'Hide secrets' }).click();
  await textOf(notice).toContain('Ann whispers: “I have a secret to=Ann”');
  await press(gm, 'Answer');
  await dialog(gm).getByRole('textbox').fill('Keep it');
  await press(gm, 'Whisper');
  await textOf(ann.getByRole('list', { name: /^Whispers/ })).toContain('The GM whispers to Ann: “Keep it”');
  expect(await violationsIn(ann, 'main')).toEqual([]);
  await press(gm, 'Close');
  await expect.poll(() => notice.count()).toBe(0);
});
