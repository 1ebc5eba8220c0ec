import { press } from './pages.ts';

/** A new House campaign starts with the sample episode. */
export async function clearSheet(table) {
  const { scenes } = await table.api('GET', '/run-sheet');
  for (const { id } of scenes) await table.api('DELETE', `/run-sheet/scenes/${id}`);
}

/** Adds a step to the open scene of the Run sheet tab. `fill` is given its form. */
export async function addStep(page, kind, fill) {
  await press(page, `+ ${kind}`);
  await fill(page.getByRole('dialog').first());
  await press(page, 'Add the step');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}
