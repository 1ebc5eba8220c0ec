import { expect, it } from 'vitest';
import { builtTable } from '../support/table.ts';
import { hasWebKit, startWebKit } from '../support/webkit.ts';

it('a player joins and rolls in WebKit, and keeps their seat and picks over a reload', async ({ skip }) => {
  skip(!hasWebKit, 'WebKitWebDriver or xvfb-run is not installed');
  const table = await builtTable();
  await table.command('party');
  const { key } = await table.seat('Stevin');
  const page = await startWebKit();
  const textOf = (selector) => expect.poll(() => page.evaluate(`document.querySelector('${selector}')?.textContent`));

  await page.goto(`${table.url}/play#key=${key}`);
  await page.click('//button[.="Stealth 4"]');
  await page.reload();
  await textOf('.choice-field [aria-pressed=true]').toBe('Stealth 4');
  await page.click('//button[@type="submit" and not(@data-just-moved)]');

  await textOf('[role=log]').toContain('Stevin rolls');
  const { summary, rolls } = (await table.log()).at(-1);
  expect(summary).toMatch(/stealth/i);
  await textOf('.sum b').toBe(String(rolls[0].total));
});
