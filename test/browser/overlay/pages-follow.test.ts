import { expect, test } from 'vitest';
import { setTable, textOf } from '../../support/pages.ts';

/** A phone whose clock stands still, so that dice stay in the air until something else brings them down. */
async function withDiceInTheAir() {
  const { table, phone } = await setTable(['party'], { pace: 1 });
  await expect.poll(() => table.live.scheduler.wait()).toBe(0);
  const page = await phone('Tacha');
  const stage = page.getByRole('region', { name: 'Latest rolls' });
  await stage.waitFor({ state: 'attached' });
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (work, delay) => wait(work, delay > 1500 ? 600_000 : delay);
  });
  await table.command('roll vs 3 call as=Stevin dice=1,2,6');
  await textOf(stage).toContain('Stevin');
  return { table, stage, spoken: page.getByRole('log', { name: 'Results' }) };
}

test('on a phone, a roll that is undone in the air stops at once, and its result is not read out', async () => {
  const { table, stage, spoken } = await withDiceInTheAir();
  await table.command('undo');
  const { summary } = (await table.log(null)).at(-1);
  await textOf(spoken).toBe(summary);
  await textOf(stage).toContain(summary);
});

test('on a phone, a pause brings the dice down at once', async () => {
  const { table, spoken } = await withDiceInTheAir();
  await table.api('POST', '/pause');
  await textOf(spoken).toBe((await table.log(null)).at(-1).summary);
});
