import { expect, test } from 'vitest';
import { bigButton, button, countNotes, PHONE, press, section, setTable, textOf } from '../../support/pages.ts';

const stage = (page) => section(page, 'Latest rolls');

test('a player joins and rolls over plain HTTP, at an address that is no secure context', async () => {
  const { phone, latest } = await setTable(['party'], { pace: 0 });
  const page = await phone('Stevin');
  const context = await page.evaluate(() => [location.protocol, isSecureContext, location.hash]);
  expect(context).toEqual(['http:', false, '']);
  await bigButton(page).tap();
  await latest().toMatch(/^Stevin rolls/);
  await textOf(stage(page)).toMatch(/Stevin/i);
});

test('a free roll shows its odds, and lands with the dice that the controller rolled', async () => {
  const { table, phone } = await setTable(['party']);
  const page = await phone('Stevin');
  await press(page, 'Stealth 4', 'Boons: more');
  await page.getByRole('spinbutton', { name: 'Task Rating' }).fill('4');
  await textOf(bigButton(page)).toContain('81% to succeed · 17% the house acts');
  await bigButton(page).tap();

  await textOf(page.getByRole('log')).toContain('Stevin rolls');
  const [{ dice, total, target }] = (await table.log()).at(-1).rolls;
  expect([dice.length, target]).toEqual([4, 11]);
  const shown = await page.getByRole('img', { name: /^Dice:/ }).getAttribute('aria-label');
  expect(shown.match(/\d/g).map(Number)).toEqual(dice.map(({ value }) => value));
  await textOf(page.locator('.sum b')).toBe(String(total));
});

test('a prompt chimes, comes to the front, and is answered with one tap under the thumb', async () => {
  const { table, phone, latest } = await setTable(['party']);
  const page = await phone('Stevin', countNotes);
  await press(page, 'Sheet');
  await table.command('ask Tacha vs 2');
  await textOf(page.getByRole('log')).toContain('Tacha');
  expect(await page.evaluate(() => window.notes)).toBe(0);

  await table.command('ask Stevin vs 2 bane dodge the thing');
  await page.getByRole('heading', { name: 'Dodge the thing' }).waitFor();
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(2);
  await textOf(bigButton(page)).toContain('48% to succeed');
  expect((await bigButton(page).boundingBox()).y).toBeGreaterThan(550);
  await bigButton(page).tap();
  await latest().toMatch(/^Stevin rolls \d+ against 9/);
});

test.each([
  ['Call upon the house', 1],
  ['Accept the failure', 0],
])('tempted, a player may %s', async (answer, doom) => {
  const { table, phone, valuesOf } = await setTable(['party', 'roll as=Stevin vs 2 bane dice=4,1,6,3']);
  const page = await phone('Stevin');
  await page.getByRole('img', { name: 'Dice: 4, 1, 6 (dropped), House Die 3' }).waitFor();
  await page.getByRole('button', { name: answer }).tap();
  await expect.poll(async () => (await table.table()).prompts).toEqual([]);
  await valuesOf('Stevin').toMatchObject({ doom });
  await page.getByRole('img', { name: `Doom ${doom}` }).waitFor();
});

test('a player spends a Doom, and rests', async () => {
  const { phone, valuesOf, latest } = await setTable(['party', 'doom Stevin +2', 'wound Stevin 1']);
  const page = await phone('Stevin');
  await press(page, 'Spend a Doom');
  await bigButton(page).tap();
  await valuesOf('Stevin').toMatchObject({ doom: 1 });

  await press(page, 'Rest');
  await bigButton(page).tap();
  await page.locator('.prompt').waitFor();
  await bigButton(page).tap();
  await latest().toMatch(/^Stevin rolls/);
});

test('the sheet keeps notes, gear, uses and a dice colour, and text stays text', async () => {
  const { table, phone } = await setTable(['add Odile']);
  const page = await phone('Odile');
  const write = async (opener, text) => {
    await press(page, opener);
    await page.getByRole('textbox').fill(text);
    await press(page, 'Add');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const note = 'The "third" stair <b>screams</b> vs 4';
  await press(page, 'Sheet');
  await write('Add a note', note);
  await write('Add gear', 'A lantern');
  await write('Add a counter', 'Matches');
  await press(page, 'Use', 'Dice: jade', 'Marble', 'Teal', 'Use these dice');
  await button(page, 'Dice: teal marble').waitFor();

  await page.reload();
  await press(page, 'Sheet');
  await textOf(section(page, 'Notes')).toContain(note);
  await textOf(section(page, 'Gear')).toContain('A lantern');
  await textOf(section(page, 'Uses')).toContain('Matches 2 of 3');
  await press(page, 'Roll');
  await table.command('roll d20 as=Odile');
  await stage(page).locator('.die[data-material=marble]').waitFor();
});

test("another's roll tumbles first, and nothing shows its result before the reveal", async () => {
  const { table, phone } = await setTable(['add Odile', 'add Bo'], { pace: 1 });
  const page = await phone('Odile', (page) => page.clock.install());
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await table.command('roll d1000 as=Bo dice=777');
  await expect
    .poll(async () => {
      await page.clock.runFor(1);
      return page.getByRole('img', { name: 'Dice in the air' }).count();
    })
    .toBe(1);
  // The die's picture is base64, which may hold any digits.
  expect((await page.content()).replace(/base64,[^")]*/g, '')).not.toContain('777');
  await page.clock.runFor(8000);
  await textOf(stage(page)).toContain('777');
  await textOf(page.getByRole('log')).toContain('777');
});

test('a pick that will be sent stays in sight when the rest are folded away', async () => {
  const { phone } = await setTable(['party']);
  const page = await phone('Stevin');
  await press(page, 'More…', 'Call upon the house first (+1 Doom)', 'Less');
  await button(page, 'Secret').waitFor({ state: 'detached' });
  expect(await button(page, 'Call upon the house first (+1 Doom)').getAttribute('aria-pressed')).toBe('true');
});

test('a double tap rolls once', async () => {
  const { table, phone } = await setTable(['party']);
  const page = await phone('Stevin');
  await bigButton(page).evaluate((big) => [big.click(), big.click()]);
  await textOf(page.getByRole('log')).toContain('Stevin rolls');
  expect((await table.log()).filter((entry) => entry.rolls.length)).toHaveLength(1);
});

test('a roll whose answer is lost is sent again, and rolls once', async () => {
  const { table, phone } = await setTable(['party']);
  const { key } = await table.seat('Stevin');
  const page = await phone('Stevin');
  const answers = [];
  await page.route('**/api/commands', async (route) => {
    const answer = await table.api('POST', '/commands', route.request().postDataJSON(), key);
    await (answers.push(answer) === 1 ? route.abort() : route.fulfill({ json: answer }));
  });
  await bigButton(page).tap();
  await expect.poll(() => answers.map(({ seq }) => seq)).toEqual([2, 2]);
});

test('a phone says that it is offline, and catches up by itself', async () => {
  const { table, phone } = await setTable(['party']);
  let asleep = false;
  let socket;
  const page = await phone('Stevin', (page) =>
    page.routeWebSocket(/live/, (route) => {
      socket = route;
      if (asleep) route.close();
      else route.connectToServer();
    }),
  );
  asleep = true;
  await socket.close();
  await page.getByText('Offline').waitFor();
  await table.command('doom Stevin +3');
  asleep = false;
  await page.getByRole('img', { name: 'Doom 3' }).waitFor();
  expect(await page.getByText('Offline').count()).toBe(0);
});

test('a pause reaches the GM without a name, and the GM resumes', async () => {
  const { table, gm, phone } = await setTable(['party']);
  const [desk, page] = [await gm(), await phone('Stevin')];
  await press(page, 'Pause', 'Pause the game');
  await textOf(desk.locator('.banners')).toContain('The game is paused');
  await textOf(desk.locator('.banners')).not.toContain('Stevin');
  await textOf(page.locator('.banners')).toContain('The game is paused');
  await press(desk, 'Resume');
  await textOf(page.locator('.banners')).toBe('');
  expect(table.live.show.paused).toBe(false);
});

test("a mistake in chat shows on the player's page and the GM's", async () => {
  const { table, gm, phone } = await setTable(['party']);
  const pages = [await gm(), await phone('Stevin')];
  table.live.notify('Did you mean bane?', table.live.gmStatus.seats[0].id);
  await Promise.all(pages.map((page) => page.getByText('Did you mean bane?').waitFor()));
});

test("a page without a key, with the GM's, or with a revoked one says what to do", async () => {
  const { table, open, phone } = await setTable(['party']);
  const revoked = await phone('Stevin');
  await table.api('DELETE', '/seats/Stevin');
  for (const page of [revoked, await open('/play', PHONE), await open(`/play#key=${table.gmKey}`, PHONE)]) {
    await page.getByText('Ask your GM for your invitation').waitFor();
  }
});

test('a tap on a foe attacks that foe alone', async () => {
  const { phone, latest } = await setTable(['party', 'foe Crawler count=3']);
  const page = await phone('Stevin');
  await press(page, 'Attack', 'Crawler 3');
  await bigButton(page).tap();
  await latest().toContain('(attacks Crawler 3)');
});

test('someone who can only wait has no big button, and is told for whom', async () => {
  const felled = ['wound Stevin 5', 'wound Stevin 4', 'endure as=Stevin dice=1,1,1,1'];
  const { phone, latest } = await setTable(['party', ...felled, 'ask Tacha vs 3']);
  const page = await phone('Stevin');
  await page.getByText('Waiting for Tacha').waitFor();
  expect(await bigButton(page).count()).toBe(0);
  await press(page, 'Other dice', 'Roll');
  await latest().toMatch(/^Stevin rolls .*d20/);
});
