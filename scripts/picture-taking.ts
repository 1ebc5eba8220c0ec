import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { putCamerasBehind, seated } from '../test/support/cameras.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { startController } from '../test/support/controller.ts';
import type { Cue } from '../wire/cue.ts';

export type Table = Awaited<ReturnType<typeof startController>>;

export interface Shoot {
  table: Table;
  /** Sends a command to an empty stage, with the faces that its dice will land on. */
  send(command: string, faces?: number[]): Promise<Cue>;
  /** Moves the page's clock on. It moves at no other time, so a slow machine drops no frame. */
  wait(milliseconds: number): Promise<void>;
  save(file: string): Promise<void>;
}

export interface Setting {
  game: string;
  seed: number;
  /** What has happened before the overlay opens: commands, or steps that look at the table. */
  scene: (string | ((table: Table) => Promise<unknown>))[];
}

export const image = (name: string): string => fileURLToPath(new URL(`../docs/images/${name}`, import.meta.url));

/** Opens the real overlay over drawn cameras, one for each character and, if that leaves a gap, one for the GM. */
export async function onSet({ game, seed, scene }: Setting, shoot: (set: Shoot) => Promise<void>): Promise<void> {
  const table = await startController({ game, seed });
  const browser = await launchChromium();
  try {
    for (const step of scene) await (typeof step === 'string' ? table.command(step) : step(table));
    const party: string[] = (await table.table()).characters.map(({ name }: { name: string }) => name);
    const cameras = seated('grid', party.length % 2 ? [...party, 'gm'] : party);
    await table.api('PATCH', '/show', { cameras });
    const next: number[] = [];
    await table.restart({ seed: undefined, random: (): number => next.shift() ?? 1 });
    const listener = await table.listen({});
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.clock.install();
    await page.goto(`${table.url}/overlay`, { waitUntil: 'networkidle' });
    await page.locator('html[data-state=idle]').waitFor({ state: 'attached' });
    await page.clock.pauseAt(await page.evaluate<number>('Date.now() + 3000'));
    await putCamerasBehind(page, cameras);
    await shoot({
      table,
      async send(command, faces = []) {
        next.splice(0, next.length, ...faces);
        while (table.live.scheduler.skip() > 0);
        await table.command(command);
        const { cue } = await listener.next('entry');
        await sleep(500);
        return cue;
      },
      wait: (milliseconds) => page.clock.runFor(milliseconds),
      save: async (file) => writeFileSync(file, await page.screenshot({ type: 'jpeg', quality: 90 })),
    });
  } finally {
    await browser.close();
    await table.stop();
  }
}
