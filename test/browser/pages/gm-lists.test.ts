import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderUntilTestEnds } from '../../support/backups.ts';
import { button, PHONE, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';

const rowsIn = (page) => expect.poll(() => section(page, 'What will be saved').getByRole('listitem').allInnerTexts());

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** As from the file manager: the browser gets the drag from outside the page. */
async function drop(page, name, bytes) {
  const file = join(folderUntilTestEnds(), name);
  writeFileSync(file, bytes);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
}

test('a pasted list is shown and settled, and outlasts Esc, a reload and Hide secrets until it is saved', async () => {
  const { table, gm } = await setTable();
  const page = await gm();
  const pasted = 'THE ACTS\n1–2 A clock runs back, and takes\nthe last hour with it.\nWorse things\n3 The walls sweat.';
  const reopen = () => press(page, "Edit: The house's acts (not saved)");
  await press(page, 'Rules', "Edit: The house's acts");
  await page.getByRole('textbox', { name: "The house's acts" }).fill(pasted);
  await press(page, 'Save');
  await page.getByText('First choose how').waitFor();
  await press(page, 'Leave it out');
  const acts = ['A clock runs back, and takes the last hour with it.', 'The walls sweat.'];
  await rowsIn(page).toEqual(acts);
  expect(await violationsIn(page, 'dialog')).toEqual([]);
  expect((await saved(page, 'Save as a file')).text).toBe(pasted);

  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'Hide secrets' }).click();
  await page.reload();
  await press(page, 'Rules');
  await reopen();
  await page.getByText('This is hidden').waitFor();
  expect(await page.content()).not.toContain('walls sweat');
  await press(page, 'Close');
  await page.getByRole('switch', { name: 'Hide secrets' }).click();

  const { id } = (await table.table()).campaign;
  await table.api('POST', '/campaigns', { name: 'Next', game: 'house' });
  await button(page, "Edit: The house's acts").waitFor();
  await table.api('PATCH', `/campaigns/${id}`, { live: true });
  await reopen();
  await rowsIn(page).toEqual(acts);
  await press(page, 'Save');
  await button(page, "Edit: The house's acts").waitFor();
  expect((await table.api('GET', '/rules')).content[0].value).toEqual(acts);

  await press(page, "Edit: The house's acts");
  await button(page, 'Load a file').waitFor();
  await rowsIn(page).toEqual(acts);
  await drop(page, 'acts.txt', Buffer.from('\ufeff• Café\r\n• Crypt', 'utf16le'));
  await rowsIn(page).toEqual(['Café', 'Crypt']);
  await press(page, 'Discard', 'Discard');
  await rowsIn(page).toEqual(acts);
});

test('a dropped table is shown with its faults, and mended row by row', async () => {
  const { table, gm } = await setTable([], { game: 'arkham' });
  const page = await gm();
  await press(page, 'Rules', 'Edit: Traumas');
  await page.getByRole('textbox', { name: 'Trauma, row 1' }).fill('Odd');
  await drop(page, 'traumas.csv', 'Ours;;\nd6;Trauma;Effect\n1–2;Cold Hands;They shake.\n3;Stunned;Every die goes.\n');
  await textOf(page.getByRole('dialog')).toContain('Line 4 (“Stunned”): No row covers a result above 3.');
  await press(page, 'Edit row by row');
  await page.getByRole('spinbutton', { name: 'To, row 2' }).fill('');
  await press(page, 'Save');
  await expect
    .poll(async () => (await table.api('GET', '/rules')).content.find(({ id }) => id === 'traumas').value)
    .toMatchObject([
      { min: 1, max: 2, name: 'Cold Hands', rule: '' },
      { min: 3, max: null, name: 'Stunned', effect: 'Every die goes.', rule: 'lose all' },
    ]);
});

test('an export and a recap are named in their own script by the local day, and the recap fits a phone', async () => {
  const { table, gm, open } = await setTable(['party', `add ${'W'.repeat(40)}`, 'roll vs 3 as=Stevin']);
  await table.api('PATCH', `/campaigns/${(await table.table()).campaign.id}`, { name: 'भूत घर: 闇' });
  const page = await gm((fresh) =>
    fresh
      .context()
      .newCDPSession(fresh)
      .then((browser) => browser.send('Emulation.setTimezoneOverride', { timezoneId: 'Pacific/Kiritimati' })),
  );
  const day = (at) => new Date(at).toLocaleDateString('sv', { timeZone: 'Pacific/Kiritimati' });
  await press(page, 'Campaigns');
  const before = day(Date.now());
  const { name } = await saved(page, 'Export this campaign');
  expect([before, day(Date.now())].map((each) => `भूत-घर-闇-${each}.json`)).toContain(name);
  const header = (await table.request('GET', '/export')).headers.get('content-disposition');
  expect(decodeURIComponent(header)).toMatch(
    /filename="doomcast-[\d-]{10}\.json"; filename\*=UTF-8''doomcast-भूत-घर-闇-[\d-]{10}\.json$/,
  );

  await press(page, 'Recap');
  const recap = await saved(page, 'Save as a page');
  expect(recap.name).toMatch(new RegExp(`^भूत-घर-闇-.*${day((await table.log())[0].at)}\\.html$`));
  const phone = await (await open('/api/health', PHONE)).context().newPage();
  await phone.setContent(recap.text);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
