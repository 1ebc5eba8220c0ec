/** Takes the manual's picture of each game on the overlay: `npm run build`, then `npx tsx scripts/picture-games.ts`. */
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../test/support/chromium.ts';
import { startController } from '../test/support/controller.ts';

type Table = Awaited<ReturnType<typeof startController>>;

interface Picture {
  game: string;
  seed: number;
  /** A colour, in place of the cameras. */
  background: string;
  /** What has happened before the overlay opens: commands, or steps that look at the table. */
  scene: (string | ((table: Table) => Promise<void>))[];
  /** The command that is caught on stage, and how long after it begins. */
  command: string;
  afterMs: number;
}

/** Saves the real overlay as docs/images/GAME.png. */
async function takePicture({ game, seed, background, scene, command, afterMs }: Picture): Promise<void> {
  const table = await startController({ seed, game });
  const browser = await launchChromium();
  try {
    for (const step of scene) await (typeof step === 'string' ? table.command(step) : step(table));
    // A restart leaves no backlog for the command to wait behind.
    await table.restart();
    const page = await browser.newPage({ viewport: { width: 1120, height: 630 } });
    // The page's clock moves only when it is told to, so a slow machine catches the same moment.
    await page.clock.install();
    await page.goto(`${table.url}/overlay`, { waitUntil: 'networkidle' });
    await page.locator('html[data-state=idle]').waitFor({ state: 'attached' });
    await page.locator('html').evaluate(({ style }, colour) => style.setProperty('background', colour), background);
    await page.clock.pauseAt(await page.evaluate<number>('Date.now() + 3000'));
    await table.command(command);
    await page.locator('html[data-state=playing]').waitFor({ state: 'attached' });
    await page.clock.runFor(afterMs);
    await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${game}.png`, import.meta.url)) });
  } finally {
    await browser.close();
    await table.stop();
  }
}

/** Skips every scene, and takes every monster away. */
async function skipRoom(table: Table): Promise<void> {
  for (let now = await table.table(); now.values.room; now = await table.table()) {
    const [[foe], [prompt]] = [now.foes, now.prompts];
    await table.command(foe ? `remove "${foe.name}"` : prompt ? `dismiss prompt=${prompt.id}` : 'next');
  }
}

await takePicture({
  game: 'arkham',
  seed: 1,
  background: '#39434a',
  scene: [
    'party',
    'set Nell horror=2',
    'set Ida horror=1 limit=4',
    'set Lucian horror=3',
    'set Amos limit=3',
    'injure Amos Injured Arm',
    'foe Gnawer ready limit=2 max=4',
    'foe Choir ready',
    'fight',
    'attack Gnawer 3 as=Ida dice=1,2,2',
    'pass as=Ida',
  ],
  command: 'attack Choir 4 horror=2 as=Lucian dice=1,5,6,1',
  afterMs: 3200,
});

await takePicture({
  game: 'descent',
  seed: 3,
  background: '#3b3842',
  scene: [
    'party',
    'grant acid',
    'grant key',
    ...['cellar', 'library', 'attic'].flatMap((room) => [`go ${room}`, skipRoom]),
    'go bedroom',
    'foe Werewolf',
    'set Werewolf torso=31',
    'set Ichabod torso=11 left-arm=0 right-leg=2',
    'set Frankenstein torso=27',
    'set Madeline torso=19 left-leg=0',
    'attack as=Ichabod dice=5,7',
    'attack Jaws as=Frankenstein dice=7,8',
    'set Frankenstein first-special=spent',
    'special Vault Scream as=Madeline dice=2',
    'strike Ichabod dice=6',
  ],
  command: 'dodge as=Ichabod dice=3',
  afterMs: 2600,
});

await takePicture({
  game: 'liminal',
  seed: 1,
  background: '#565a48',
  scene: [
    'party',
    'pass as=June',
    'foe Mother',
    'reveal Mother',
    'hurt Mother 6',
    'hurt Ada 9',
    'set Milo hp=2 ctrl=5 fatigue=1 fallout=2,7',
    'set June ctrl=9',
    'stress June 3',
  ],
  command: 'fallout Threshold as=June',
  afterMs: 1800,
});
