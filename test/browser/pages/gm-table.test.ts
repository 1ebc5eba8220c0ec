import { expect, test } from 'vitest';
import { button, press, section, setTable, textOf } from '../../support/pages.ts';

const cardOf = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });

test('an empty table leads to a first roll on the overlay', async () => {
  const { gm } = await setTable([], { preview: true });
  const page = await gm();
  const steps = section(page, 'Four steps to a first roll');
  await press(steps, 'Seat the ready party', 'Roll for Tacha');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect.poll(() => page.frameLocator('iframe').locator('#twin').textContent()).toMatch(/Tacha rolls/);
  await steps.waitFor({ state: 'detached' });
});

test('the GM creates one character and converts another, and a refusal keeps the form', async () => {
  const { gm, valuesOf } = await setTable(['add Bo']);
  const page = await gm();
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await press(page, 'Add to the party', '4');
  await name.fill('bo');
  await press(page, 'Add');
  await textOf(page.getByRole('dialog').locator('.problem')).toMatch(/already/);
  await name.fill('Old Tom');
  await press(page, 'Add');
  await valuesOf('Old Tom').toMatchObject({ rating: 4 });

  await press(page, 'Add to the party', 'From another game');
  await name.fill('Émile');
  await page.getByRole('spinbutton', { name: /^Level/ }).fill('10');
  await page.getByRole('button', { name: /^Convert/ }).click();
  await valuesOf('Émile').toMatchObject({ rating: 5 });
});

test('asking takes three clicks, with the odds on the last, and picks outlast a change of kind', async () => {
  const { table, gm } = await setTable(['party']);
  const page = await gm();
  const ask = section(page, 'Ask for a roll');
  await press(ask, 'Tacha', '4', 'Ask · 28%');
  await textOf(section(page, 'Waiting on')).toContain('Rating 2 against 4');

  await press(ask, 'All', '5', 'Defend mind');
  await ask.getByRole('button', { name: /^Ask · \d+%–\d+%$/ }).click();
  await expect.poll(async () => (await table.table()).prompts.length).toBe(4);
  await press(page, 'Dismiss Arduk’s prompt');
  await expect.poll(async () => (await table.table()).prompts.map(({ name }) => name)).not.toContain('Arduk');
});

test('four characters, four prompts and three foes fit a small laptop without scrolling', async () => {
  const { gm } = await setTable(['party', 'add Odile', 'foe Crawler count=3', 'ask all vs 3 force the cellar door']);
  const page = await gm();
  await page.evaluate(() => document.fonts.ready);
  const floor = (await page.getByRole('contentinfo').boundingBox()).y;
  for (const [name, count] of Object.entries({ Party: 4, 'Waiting on': 4, Foes: 3, 'Ask for a roll': 0 })) {
    const { y, height } = await section(page, name).boundingBox();
    expect(await section(page, name).getByRole('listitem').count()).toBe(count);
    expect(y + height).toBeLessThanOrEqual(floor);
  }
});

test('the GM adds a foe, reveals it and has it attack', async () => {
  const { table, gm } = await setTable(['party']);
  const page = await gm();
  await press(page, 'Add a foe');
  await page.getByRole('dialog').getByRole('textbox').fill('Crawler');
  await press(page, '2', 'Add', 'Reveal', 'Attacks…', 'Stevin');
  await page.getByRole('button', { name: /^Ask for the defence/ }).click();
  await textOf(section(page, 'Waiting on')).toContain('Stevin');
  expect((await table.table()).foes).toMatchObject([{ name: 'Crawler', values: { rating: 2 } }]);
  const [seen] = (await table.table(null)).foes;
  expect(seen).toMatchObject({ name: 'Crawler', onStream: true });
  expect(seen.values).not.toHaveProperty('rating');
});

test('the GM harms, rolls for the player, heals, and calls the death roll', async () => {
  const { table, gm, valuesOf } = await setTable(['add Odile rating=2']);
  const page = await gm();
  await press(cardOf(page, 'Odile'), 'Harm');
  await press(page, '6', 'Ask for damage');
  await section(page, 'Waiting on').getByRole('button', { name: /^Roll/ }).click();
  await press(page, 'More…');
  await page.getByRole('textbox', { name: 'Real dice' }).fill('3');
  await page.keyboard.press('Enter');
  await valuesOf('Odile').toMatchObject({ physical: [7] });
  await press(cardOf(page, 'Odile'), 'Heal');
  await press(page, 'Heal');
  await valuesOf('Odile').toMatchObject({ physical: [] });

  for (const text of ['wound Odile 5', 'wound Odile 4', 'endure as=Odile dice=1,1,1,1']) await table.command(text);
  await press(cardOf(page, 'Odile'), 'Call the death roll');
  await textOf(section(page, 'Waiting on')).toMatch(/death|life/i);
});

test('a click corrects a wound or a Doom, and Undo and Redo take it back and forth', async () => {
  const { gm, valuesOf } = await setTable(['add Odile rating=4', 'wound Odile 3', 'doom Odile +2']);
  const page = await gm();
  await page.getByRole('button', { name: /Correct this wound$/ }).click();
  await press(page, 'Rating (0 erases it): less', 'Correct');
  await valuesOf('Odile').toMatchObject({ physical: [2] });
  await press(page, 'Doom 2. Correct Doom');
  await page.getByRole('spinbutton').fill('12');
  await press(page, 'Correct');
  await valuesOf('Odile').toMatchObject({ doom: 12 });

  await press(page, 'Undo');
  await valuesOf('Odile').toMatchObject({ doom: 2 });
  await textOf(page.locator('.undone')).toContain('12');
  await press(page, 'Redo');
  await valuesOf('Odile').toMatchObject({ doom: 12 });
});

test("the GM passes time, and edits the house's acts from the table", async () => {
  const { gm } = await setTable(['party']);
  const page = await gm();
  await press(page, 'Pass time', 'Pass time');
  await section(page, 'Day 2, hour 0').waitFor();
  await press(page, "Edit: The house's acts");
  await page.getByRole('textbox', { name: "The house's acts" }).fill('  The clock runs back.\n\nThe walls sweat.\n');
  await press(page, 'Save');
  await textOf(section(page, "The house's acts")).toContain('1. The clock runs back.');
});

test('the command box completes, keeps a refused line, recalls, and shows help', async () => {
  const { table, gm } = await setTable(['add "Old Tom"']);
  const page = await gm();
  const box = page.getByRole('combobox', { name: 'Command' });
  await page.keyboard.type('/as');
  await page.getByRole('option', { name: /^ask/ }).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.type('old');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.keyboard.type('vs 3');
  expect(await box.inputValue()).toBe('ask "Old Tom" vs 3');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await table.table()).prompts.length).toBe(1);
  await page.keyboard.press('ArrowUp');
  expect(await box.inputValue()).toBe('ask "Old Tom" vs 3');

  await box.fill('dismiss "Old Tim"');
  await page.keyboard.press('Enter');
  await textOf(page.getByRole('contentinfo')).toContain('Did you mean Old Tom?');
  expect(await box.inputValue()).toBe('dismiss "Old Tim"');
  await box.fill('help wait');
  await page.keyboard.press('Enter');
  await textOf(page.getByRole('contentinfo').getByRole('status')).toContain('wait');
});

test('one switch takes every secret out of the page, and outlasts a reload', async () => {
  const { table, gm } = await setTable(['party', 'foe Lurker hidden', 'ask Tacha vs 3 secret notice the knife'], {
    preview: true,
  });
  await table.api('PUT', '/content/acts', ['The clock runs back.']);
  await table.api('PUT', '/public-url', { url: 'https://table.example' });
  const { key } = await table.seat('Tacha');
  const page = await gm();
  await table.command('roll d1000 as=Arduk secret dice=777');
  const secrets = ['Lurker', 'notice the knife', 'The clock runs back', '777'];
  const inPage = async () => {
    const html = (await page.content()).toLowerCase().replaceAll(String(table.port), '');
    return [...secrets, key, 'table.example'].filter((secret) => html.includes(secret.toLowerCase()));
  };
  await expect.poll(inPage).toEqual(secrets);

  await page.getByRole('switch', { name: 'Hide secrets' }).click();
  await expect.poll(inPage).toEqual([]);
  await page.reload();
  for (const [clicks, then] of [
    [['Invite Tacha’s player', 'Remote', 'Show the link and QR code'], 'The link is hidden'],
    [["Edit: The house's acts"], 'This is hidden'],
    [['More for Stevin'], 'The sheet is hidden'],
  ]) {
    await press(page, ...clicks);
    await textOf(page.getByRole('dialog')).toContain(then);
    expect(await inPage()).toEqual([]);
    await press(page, 'Close');
  }
  await page.getByRole('combobox').fill('reveal lu');
  expect(await inPage()).toEqual([]);
  await page.getByRole('combobox').fill('reveal lurkor');
  await page.keyboard.press('Enter');
  await textOf(page.getByRole('contentinfo')).toContain('The reason is hidden');
  expect(await inPage()).toEqual([]);
  await press(page, 'Players');
  await button(page, 'Copy everyone’s links').waitFor();
  expect(await inPage()).toEqual([]);
});
