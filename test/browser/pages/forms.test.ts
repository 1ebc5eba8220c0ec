import { expect, test } from 'vitest';
import { bigButton, button, press, section, setTable, textOf } from '../../support/pages.ts';

const isPressed = (pill, state = true) => expect.poll(() => pill.getAttribute('aria-pressed')).toBe(String(state));
const openTab = (page, name) => press(page.getByRole('navigation'), name);
const problemOf = (page) => textOf(page.locator('.problem'));

/** Nothing covers or clips any corner of it. */
const isInSight = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const corners = [left + 2, right - 2].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
        return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
      }),
    )
    .toBe(true);

test("a form keeps its picks over another tab, another's roll, a prompt, a restart and a reload", async () => {
  const { table, phone } = await setTable(['party', 'foe Crawler count=3'], { pace: 0 });
  const page = await phone('Stevin');
  await press(page, 'Attack', 'Crawler 3', 'Boons: more', 'More…', 'Secret');
  await table.command('ask Stevin vs 2 listen');
  await button(page, 'Waiting for you: Listen').waitFor();
  await table.command('dismiss Stevin');
  await openTab(page, 'Sheet');
  await table.command('roll d6 as=Tacha');
  await openTab(page, 'Roll');
  await table.restart();
  await page.reload();
  await bigButton(page).tap();
  await expect.poll(() => table.live.campaign.seq).toBe(6);
  const { summary, rolls, secret } = (await table.log()).at(-1);
  expect(summary).toContain('attacks Crawler 3');
  expect([rolls[0].dice.length, secret.whole]).toEqual([4, true]);
});

test('a form keeps its kind and its target, says when the target has gone, and then sends nothing', async () => {
  const { table, phone, latest } = await setTable(['party', 'foe Crawler count=3 rating=1'], { pace: 0 });
  const page = await phone('Stevin');
  const kinds = page.getByRole('group', { name: 'What to do' });
  await table.command('round');
  await textOf(kinds.getByRole('button').first()).toBe('Attack');
  await isPressed(button(kinds, 'Action'));

  await press(kinds, 'Attack');
  await isPressed(button(page, 'Crawler 1'));
  const { seq } = await table.command('wound "Crawler 1" 6');
  await problemOf(page).toContain('Crawler 1 can no longer be picked');
  await isPressed(button(page, 'Crawler 2'), false);
  await page.locator('form').evaluate((form) => form.requestSubmit());
  await press(page, 'Crawler 3', 'More…');
  expect(table.live.campaign.seq).toBe(seq);
  await bigButton(page).tap();
  await latest().toContain('(attacks Crawler 3)');

  for (const { id } of (await table.table()).prompts) await table.command(`dismiss prompt=${id}`);
  await isPressed(button(page, 'Crawler 3'));
});

test('when the open action is withdrawn, no other takes its button', async () => {
  const { table, phone } = await setTable(['party', 'doom Stevin +1'], { pace: 0 });
  const page = await phone('Stevin');
  await page.getByRole('button', { name: /^Spend a Doom/ }).click();
  await table.command('doom Stevin -1');
  await page.getByText('cannot be done just now').waitFor();
  expect(await bigButton(page).count()).toBe(0);
  await press(page, 'Action');
  await bigButton(page).waitFor();
});

test('a tap that was meant for one button does nothing to another that has just taken its place', async () => {
  const { table, phone } = await setTable(['party'], { pace: 0 });
  const page = await phone('Stevin', (page) => page.clock.install());
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  const { x, y, width, height } = await bigButton(page).boundingBox();
  const tapThere = () => page.mouse.click(x + width / 2, y + height / 2);
  const { seq } = await table.command('ask Stevin vs 2 listen');
  await expect
    .poll(async () => {
      await page.clock.runFor(1);
      return page.locator('.prompt').count();
    })
    .toBe(1);
  await page.clock.runFor(300);
  await tapThere();
  await page.clock.runFor(300);
  expect(table.live.campaign.seq).toBe(seq);
  await tapThere();
  await expect.poll(() => table.live.campaign.seq).toBe(seq + 1);
});

test('a double click leaves a pill pressed, and a number out of range is kept, named and never sent', async () => {
  const { table, gm } = await setTable(['party', 'ask Arduk vs 2'], { pace: 0 });
  const page = await gm();
  await button(page, 'Boon').dblclick();
  await isPressed(button(page, 'Boon'));

  await press(page, 'Roll for Stevin');
  const rating = page.getByRole('spinbutton', { name: 'Task Rating' });
  await rating.pressSequentially('25');
  await table.command('dismiss Arduk');
  await section(page, 'Waiting on').waitFor({ state: 'detached' });
  await rating.press('Enter');
  await textOf(page.locator('dialog .problem')).toMatch(/^“Task Rating” takes a whole number from \d+ to \d+\.$/);
  expect([await rating.inputValue(), table.live.campaign.seq]).toEqual(['25', 3]);

  await page.keyboard.press('Escape');
  await press(page, 'Roll for Stevin');
  expect(await rating.inputValue()).toBe('25');
  await press(page, 'Start over');
  await expect.poll(() => rating.inputValue()).toBe('');
});

test("the GM's prompts keep their rows, and a dialog that loses its prompt says so", async () => {
  const { table, gm } = await setTable(['party', 'ask all vs 2 bane'], { pace: 0 });
  const page = await gm();
  const rows = section(page, 'Waiting on').getByRole('listitem');
  const tops = () => rows.evaluateAll((all) => all.map((row) => [row.firstChild.textContent, row.offsetTop]));
  const before = await tops();
  await rows.last().hover();
  await table.command('roll as=Stevin dice=4,1,6,3');
  await table.command('roll as=Tacha dice=6,6,6,1');
  await textOf(rows.first()).toContain('Nothing more');
  await textOf(rows.last()).toContain('Accept the failure');
  expect(await tops()).toEqual(before);

  await press(rows.nth(1), 'Roll');
  await table.command('dismiss Arduk');
  await page.getByText('“Arduk: Roll” has closed').waitFor();
});

test("a player's own result stays first and whole, above the others' and the next prompt", async () => {
  const { table, phone } = await setTable(['party', 'foe Crawler count=7', 'ask all vs 2 dodge'], { pace: 0 });
  const page = await phone('Arduk');
  const own = section(page, 'The newest').locator('.roll');
  await table.command('roll as=Arduk dice=6,5,1');
  await table.command('roll as=Tacha dice=1,2,1');
  await textOf(page.getByRole('log')).toContain('Tacha rolls');
  await press(page, 'Attack');
  await textOf(own).toMatch(/^Arduk[\s\S]*Success$/i);
  await isInSight(own);
  await table.command('ask Arduk vs 4 bane listen at the nursery door, where something is breathing');
  await page.getByRole('main').evaluate((main) => main.scrollBy(0, 60));
  await page.getByRole('button', { name: /^Waiting for you/ }).tap();
  await isInSight(page.locator('.prompt h2'));
  await isInSight(own);
});

test('what lies under the button is named above it, and a kill by another shows beside an own roll', async () => {
  const { table, phone, latest } = await setTable(['party', 'foe Crawler count=9 rating=1'], { pace: 0 });
  const page = await phone('Stevin');
  await table.command('roll vs 2 as=Stevin dice=6,5,1');
  await table.command('wound "Crawler 9" 6');
  await textOf(section(page, 'The newest')).toMatch(/Success[\s\S]*Crawler 9/i);
  await press(page, 'Attack');
  await page.getByRole('button', { name: /^↓ .*Banes/ }).tap();
  await isInSight(page.locator('.stepper').last());
  await press(page, 'Crawler 2', 'Crawler 3', '+ Several', 'Crawler 4');
  await bigButton(page).tap();
  await latest().toMatch(/Crawler 3 and Crawler 4/);
});

test('a horror die that was dropped is shown so', async () => {
  const { table, phone } = await setTable(['add Rita', 'horror Rita 3', 'scene'], { game: 'arkham', pace: 0 });
  const page = await phone('Rita');
  await table.command('roll wits 2 horror=1 disadvantage as=Rita dice=2,3,6');
  await page
    .getByRole('img', { name: /horror die 6 \(dropped\)/ })
    .locator('.dropped')
    .waitFor();
});

test('with seven foes the dice to roll are in sight, and the keyboard keeps its place after a prompt', async () => {
  const commands = ['add Rita', 'foe Cultist count=7', 'fight', 'ask Rita wits'];
  const page = await (await setTable(commands, { game: 'arkham', pace: 0 })).phone('Rita');
  await bigButton(page).press('Enter');
  await page.locator('.prompt').waitFor({ state: 'detached' });
  await expect.poll(() => page.evaluate(() => document.activeElement.closest('main') !== null)).toBe(true);
  await isInSight(page.locator('.pool-field'));
});
