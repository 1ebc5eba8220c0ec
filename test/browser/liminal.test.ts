import { expect, test } from 'vitest';
import { bigButton, PHONE, press, section, setTable, textOf } from '../support/pages.ts';

const STREAM = { viewport: { width: 1280, height: 720 } };
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

async function nameAnInvestigator(page, name) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await press(page, 'Roll abilities');
  await heading(page, 'Swap two abilities?');
}

test('a player makes an investigator on the phone, who goes on to a fallout on stream', async () => {
  const { table, open, gm, valuesOf } = await setTable([], { game: 'liminal' });
  const { key } = await table.api('POST', '/seats', {});
  const overlay = await open('/overlay', STREAM);
  await overlay.locator('html[data-state=idle]').waitFor();
  const onStream = (name) =>
    expect.poll(() => overlay.locator(`#twin [aria-label="${name}"]`).textContent(), { timeout: 90_000 });
  const phone = await open(`/play#key=${key}`, PHONE);

  await nameAnInvestigator(phone, 'Wren');
  const [str, dex, ctrl, hp] = (await table.log()).at(-1).rolls.map(({ total }) => total);
  expect(str).not.toBe(ctrl);
  await press(phone, 'STR↔CTRL', 'Go on');
  await valuesOf('Wren').toMatchObject({ str: ctrl, dex, ctrl: str, hp });
  await press(phone, 'Roll your story', 'Roll your gear');
  await expect.poll(async () => (await table.log()).at(-1).summary).toContain('(bonus item)');
  // The dice may have left a weapon to pick, or a spell to prepare.
  for (const { title } of (await table.table()).prompts) {
    await heading(phone, title);
    if (title === 'Pick a weapon') await phone.getByRole('group', { name: 'Weapon' }).getByRole('button').first().tap();
    await bigButton(phone).tap();
  }
  await textOf(bigButton(phone)).toContain(`${ctrl * 5}% to succeed`);
  await onStream('The stage').toMatch(/Wren STR.*Wren HP.*Wren background.*Wren traits.*Wren cash.*Wren memento/);

  await table.command('set Wren hp=1');
  const warden = await gm();
  await press(section(warden, 'Saves, stress and damage'), 'Stress', 'Wren', 'Deal stress');
  await heading(phone, 'Choose a fallout');
  await phone.getByRole('combobox').selectOption({ label: '11. Threshold' });
  await phone.getByText('A pale door with a black handle').waitFor();
  expect(await phone.evaluate(() => document.querySelector('select').getBoundingClientRect().right)).toBeLessThan(360);
  await bigButton(phone).tap();

  await valuesOf('Wren').toMatchObject({ hp: 0, fallout: ['Threshold'], dread: 3 });
  await onStream('The stage').toContain('Wren · Major fallout. Threshold. A pale door');
  await expect
    .poll(() => overlay.locator('#twin').textContent())
    .toMatch(/Wren\. HP[^.]*0\/\d.*?CTRL[^.]*\. Threshold/);
});

test("a dead character's player is back at once on the same seat, as an associate or someone new", async () => {
  const { table, phone } = await setTable(['add Ada', 'hire Sam'], { game: 'liminal' });
  const page = await phone('Ada');
  await table.command('hurt Ada 99');
  await page.getByText('Ada is dead. Who comes next?').waitFor();
  expect(await page.locator('[type=submit]').allInnerTexts()).toEqual(['Roll abilities']);
  await press(page, 'An associate', 'Take them over');
  await page.getByRole('heading', { name: 'Sam', level: 1 }).waitFor();

  await table.command('stress Sam 99');
  await page.getByText('Sam is lost. Who comes next?').waitFor();
  await nameAnInvestigator(page, 'Cleo');
  await page.getByRole('heading', { name: 'Cleo', level: 1 }).waitFor();
});

test('a fire, a secret attack and twelve hours are all had from the forms', async () => {
  const scene = ['add Ada hp=9', 'add Ben', 'foe Brute hp=30', 'reveal Brute', 'take Molotov cocktail as=Ben'];
  const { table, phone, gm, valuesOf, latest } = await setTable(scene, { game: 'liminal' });
  for (const text of ['round', 'round', 'attack Ada Brute Molotov cocktail as=Ben dice=1,1', 'round'])
    await table.command(text);
  const [page, warden] = [await phone('Ada'), await gm()];
  const deeds = page.getByRole('group', { name: 'What to do' });

  await heading(page, 'Take d6 damage');
  await bigButton(page).tap();
  await press(deeds, 'Douse');
  await bigButton(page).tap();
  await latest().toBe('Ada is safe from the fire.');
  await press(section(warden, 'Foes'), 'Douse');
  await latest().toBe('Brute is safe from the fire.');

  await press(warden, 'Next round');
  await latest().toContain('Round 4');
  await press(deeds, 'Attack');
  await press(page, 'More…');
  await page.getByText('Secret', { exact: true }).tap();
  await bigButton(page).tap();
  await latest().toContain('attacks Brute');
  expect((await table.log(null)).at(-1).summary).toBe('Ada rolls in secret.');

  for (const text of ['round end', 'take Horned Ring as=Ben', 'use Horned Ring as=Ben', 'recharge Ring as=Ben'])
    await table.command(text);
  await valuesOf('Ben').toMatchObject({ deprived: true });
  await press(warden, 'Pass time', 'Twelve hours');
  await press(warden, 'Pass time');
  await valuesOf('Ben').toMatchObject({ deprived: false });
});
