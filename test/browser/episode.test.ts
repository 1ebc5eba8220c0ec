import { expect, test } from 'vitest';
import { openOverlay } from '../support/overlay-page.ts';
import { bigButton, copiedBy, press, section, setTable, textOf } from '../support/pages.ts';
import { addStep, clearSheet } from '../support/run-sheet-pages.ts';

const NOTES = '# Gate\nThe porter lies.\n\n# Study\nOnly Wren finds it.\n\n# Cellar\nHe follows them down.';
const PRIVATE = /Xyzzy|Plugh/;

const openTab = (page, name) => press(page.getByRole('navigation'), name);

async function prepare(page) {
  const goTo = (name) => addStep(page, 'Location', (form) => form.getByRole('textbox').fill(name));
  async function openScene(title) {
    await section(page, 'Scenes').getByText(title).click();
    await expect.poll(() => page.getByLabel('The scene’s title').inputValue()).toBe(title);
  }
  await openTab(page, 'Run sheet');
  await press(page, 'Scenes from notes');
  await page.getByLabel('Notes in Markdown').fill(NOTES);
  await press(page, 'Add 3 scenes');
  await openScene('Gate');
  await goTo('The Gate');
  await openScene('Study');
  await goTo('The Study');
  await addStep(page, 'Handout', async (form) => {
    await form.getByLabel('Title', { exact: true }).fill('Xyzzy');
    await form.getByLabel('Text', { exact: true }).fill('Plugh is the word.');
    await press(form, 'Wren');
  });
  await openScene('Cellar');
  await goTo('The Cellar');
  await addStep(page, 'Foes', (form) => form.getByRole('textbox').fill('Porter'));
}

/** Next takes only the step that the page shows, and the log shows an entry once it has played. */
async function playNext(page, step, line) {
  await textOf(section(page, 'The next step')).toContain(step);
  await press(page, 'Next');
  await textOf(section(page, 'Entries, newest first')).toContain(line);
}

async function rollRealDice(phone, faces) {
  await press(phone, 'More…');
  await phone.getByRole('textbox', { name: 'Real dice' }).fill(faces);
  await bigButton(phone).click();
}

test('an episode is prepared, run and amended, and its records are right', {
  timeout: 300_000,
}, async () => {
  const { table, gm, phone, latest } = await setTable(['add Wren rating=3', 'add Ilya rating=3'], { pace: 0 });
  await table.api('PATCH', '/settings', { playersEnterDice: true });
  await clearSheet(table);
  const page = await gm();
  await prepare(page);

  const heardByIlya: string[] = [];
  const wren = await phone('Wren');
  const ilya = await phone('Ilya', (each) =>
    each.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heardByIlya.push(String(payload)))),
  );
  await openTab(page, 'Table');
  await press(page, 'Start session 1');
  await latest().toContain('Session 1 begins');
  await playNext(page, 'The Gate', 'Location: The Gate');
  await playNext(page, 'The Study', 'Location: The Study');
  await playNext(page, 'Xyzzy', 'Private handout');
  await playNext(page, 'The Cellar', 'Location: The Cellar');
  await playNext(page, 'Porter', 'Porter appears');
  await textOf(section(page, 'The next step')).toContain('That was the last step.');

  // Wren hits, and deals a wound of 2. With the Boon that was forgotten it is 6, which fells the foe.
  await textOf(wren.getByRole('main')).toContain('Porter appears');
  await press(wren, 'Attack');
  await rollRealDice(wren, '6,5,1');
  await wren.getByRole('heading', { name: 'Wound Porter' }).waitFor();
  await rollRealDice(wren, '2');
  await latest().toMatch(/rolls 2 for damage/);
  const { seq } = (await table.log()).at(-1);
  await press(page, `Amend entry ${seq}`, 'Boons: more', 'More…');
  await page.getByLabel('Real faces of new dice').fill('6');
  await textOf(page.getByRole('dialog').locator('ins')).toMatch(/rolls 6 for damage/);
  await press(page, 'Amend');
  await textOf(section(page, 'Log')).toMatch(/As amended/i);
  await press(page, 'End session 1');
  await press(page.getByRole('dialog'), 'End session 1');
  await latest().toContain('Session 1 ends');
  const end = (await table.log()).at(-1);

  await openTab(wren, /^Journal/);
  await press(section(wren, 'Handouts'), /^Xyzzy/);
  await textOf(wren.getByRole('dialog')).toContain('Plugh is the word.');
  await openTab(ilya, 'Table');
  await textOf(section(ilya, 'Log')).toContain('Session 1 ends');
  expect(await ilya.content()).not.toMatch(PRIVATE);
  expect(heardByIlya.join()).toContain('The Study');
  expect(heardByIlya.join()).not.toMatch(PRIVATE);
  await openTab(ilya, 'Journal');
  await textOf(section(ilya, 'Handouts')).toContain('Letters and pictures that the GM hands out are kept here.');

  await openTab(page, 'Recap');
  await textOf(section(page, 'Session 1')).toMatch(/Overcome\s+Porter is defeated.*Rolls\s+2$/is);
  const markers = section(page, 'The list of markers').getByRole('listitem');
  await expect
    .poll(async () => (await markers.allInnerTexts()).map((row) => row.split(/\s+/).slice(1).join(' ')))
    .toEqual([
      'Location The Gate',
      'Location The Study',
      'Location The Cellar',
      'Moment Porter appears',
      'Moment Porter is defeated',
    ]);
  expect(await page.getByRole('main').innerText()).not.toMatch(PRIVATE);

  const { search, hash } = new URL(await copiedBy(page, 'Copy the replay’s address'));
  const replay = await openOverlay(`${table.url}/overlay${search}${hash}`);
  await replay.finishes(end);
  const lines = await replay.lines();
  expect(lines.filter((line) => line.includes('strikes Porter'))).toEqual([
    expect.stringMatching(/Boon.*Dice: 2 \(dropped\), 6.*Rating 6 wound/),
  ]);
  expect(lines).toContain('Porter is defeated.');
  expect(await replay.text()).toMatch(/Porter\. Defeated.*The Cellar/);
  expect(lines.join() + (await replay.text())).not.toMatch(/Xyzzy|Plugh|amended|Rating 2 wound/i);
});
