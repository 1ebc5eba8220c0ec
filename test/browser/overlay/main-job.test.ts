import { expect, onTestFinished, test } from 'vitest';
import { HD, recordOverlay, watching } from '../../support/overlay-page.ts';
import { bigButton, setTable } from '../../support/pages.ts';
import { CHANNEL, startChatServer } from '../../support/twitch-chat.ts';

async function onAir(options) {
  const set = await setTable(['party'], options);
  const overlay = await watching(await set.open(`/overlay#key=${set.table.live.keys.overlay}`, HD, recordOverlay));
  const listener = await set.table.listen({});

  /** Does something that rolls, and checks the landed dice and the total against what the controller rolled. */
  async function rolls(act) {
    const { seq } = await set.table.table();
    await overlay.finishes({ seq });
    await overlay.landed();
    await act();
    const { entry } = await listener.next('entry', (message) => message.entry.seq > seq);
    await overlay.finishes(entry);
    const [{ dice, total }] = entry.rolls;
    const landed = await overlay.landed();
    expect(landed.map(({ value, role }) => ({ value, role }))).toEqual(
      dice.map(({ value, role }) => ({ value, role })),
    );
    expect((await overlay.lines()).findLast((line) => line.includes('Dice:'))).toMatch(
      new RegExp(`(=|Total) ${total}\\b`),
    );
    return { landed, total };
  }
  return { ...set, overlay, rolls };
}

test("in real time, a tap on the player's page ends as the right dice, wound and Doom on the overlay", async () => {
  const { table, phone, overlay, rolls } = await onAir({ pace: 1 });
  const page = await phone('Stevin');

  await table.command('harm Stevin vs 6');
  await page.locator('.prompt').waitFor();
  const { total: wound } = await rolls(() => bigButton(page).tap());
  expect(await overlay.text('The party')).toContain(`Stevin. Doom 0. Body ${wound} of 10 (${wound}).`);

  const tempted = await rolls(() => table.command('roll as=Stevin vs 2 dice=4,1,6,3 dodge the thing'));
  expect(tempted.landed.find(({ turn }) => turn === 3)).toMatchObject({ role: 'house', value: 3 });
  expect(await overlay.text()).toMatch(/Waiting: temptation.*Stevin dodge the thing.*The house offers its help/);

  await rolls(() => page.getByRole('button', { name: 'Call upon the house' }).tap());
  expect(await overlay.text('The party')).toContain('Stevin. Doom 1.');
  expect(await overlay.text('The party')).not.toContain('Waiting');
  expect(await overlay.text('The table')).toContain('Doom 1');
});

test('a line from chat ends as the right dice, wound and Doom on the overlay', async () => {
  const chat = await startChatServer();
  onTestFinished(() => chat.close());
  const { table, overlay, rolls } = await onAir({ pace: 1, twitch: { channel: CHANNEL, server: chat.url } });
  await table.seat('Stevin', { twitch: 'cellar_door' });
  await chat.joined();

  await table.command('harm Stevin vs 6');
  const { total: wound } = await rolls(() => chat.say('cellar_door', '!roll'));
  await rolls(() => chat.say('cellar_door', '!roll vs 4 call force the door'));
  expect(await overlay.text('The party')).toContain(`Stevin. Doom 1. Body ${wound} of 10 (${wound}).`);
  expect(await overlay.text('The stage')).toContain('Stevin force the door');

  chat.say('moth_lamp', '!roll d20 buy followers here');
  await overlay.says("Viewers' rolls").toMatch(/moth_lamp · 1?d20 · \d+/);
  expect(await overlay.text()).not.toContain('followers');
});
