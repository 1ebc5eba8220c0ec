import { expect, test } from 'vitest';
import { copiedBy, LAPTOP, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';

test('a second person opens the crew link, plays a step, calls a break and leaves a marker', async () => {
  const { table, gm, open, latest } = await setTable(['party']);
  const steps = [
    { id: 'hall', kind: 'move', move: { name: 'location', args: { name: 'The Hall' } } },
    { id: 'lodger', kind: 'move', move: { name: 'foe', args: { name: 'Lodger', hidden: true } } },
  ];
  await table.api('PUT', '/run-sheet/scenes/one', { title: 'The Lodger waits', steps });
  await table.api('POST', '/run-sheet/scenes/one/go');
  const page = await gm();
  await press(page, 'Players', 'Make a crew link');
  const { pathname, hash } = new URL(await copiedBy(page, 'Copy the crew link: This computer'));
  const crew = await open(pathname + hash, LAPTOP);
  await press(crew, 'Next: Location, The Hall');
  await textOf(section(crew, 'Run sheet')).toMatch(/Nothing is next for the crew/);
  await crew.getByLabel('A note for the editor').fill('A cough');
  await press(crew, 'Marker', '5 min');
  await latest().toMatch(/A cough/);
  await textOf(crew.getByRole('banner')).toMatch(/On a break/);
  expect(await crew.content()).not.toMatch(/Lodger/);
  expect(await violationsIn(crew, { exclude: 'iframe' })).toEqual([]);
});
