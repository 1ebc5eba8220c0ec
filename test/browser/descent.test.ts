import { expect, onTestFinished, test } from 'vitest';
import { OUR_CARDS } from '../../engine/games/descent/cards/set.ts';
import { bigButton, button, press, section, setTable, textOf } from '../support/pages.ts';
import { CHANNEL, startChatServer } from '../support/twitch-chat.ts';

const MONSTER = 'Yellow Wallpaper Monster';
const SECRETS = /Paper Cuts|Yellow Smell|Dodge 4\b.*Stamina|success:|to come/;

test('chat picks the Kitchen, and two Humans play its scenes and its fight by buttons alone', async () => {
  const chat = await startChatServer();
  onTestFinished(() => chat.close());
  const twitch = { channel: CHANNEL, server: chat.url };
  const stage = await setTable(['add Frankenstein', 'add Madeline'], { game: 'descent', twitch });
  const { table } = stage;
  const house = await stage.gm();
  const phones = { Frankenstein: await stage.phone('Frankenstein'), Madeline: await stage.phone('Madeline') };
  const overlay = await stage.open('/overlay', { viewport: { width: 960, height: 540 } });
  const onStream = () => overlay.locator('#twin').textContent();

  await textOf(house.locator('main')).toContain('The house on the hill');
  await expect.poll(onStream).toMatch(/Cellar.*locked/i);
  await chat.joined();
  await press(house, 'Let chat choose');
  await expect.poll(onStream).toContain('Which room next?');
  chat.say('mothlantern', '!3');
  await expect.poll(() => house.locator('.vote-bar b:last-child').allTextContents()).toEqual(['0', '0', '1']);
  await press(house, 'Close now');
  await textOf(house.locator('main')).toContain('not a pot or a ladle');

  async function playHuman({ name, title, offers: [offer] }) {
    const phone = phones[name];
    await textOf(phone.locator('.prompt h2')).toMatch(new RegExp(title, 'i'));
    await textOf(bigButton(phone)).toContain(offer.label);
    if (offer.id === 'choose') {
      const [{ label, roll }] = OUR_CARDS.scenes[title].options;
      await textOf(section(house, 'For your eyes')).toMatch(new RegExp(`${label}\\s+${roll.toUpperCase()}`));
      expect(await phone.locator('main').innerText()).not.toContain('%');
      await press(phone, label);
    }
    if (offer.id === 'roll') await textOf(bigButton(phone)).toMatch(/\d+% to succeed/);
    expect(await phone.locator('body').innerText()).not.toMatch(SECRETS);
    if (!offer.id.includes('attack') || name !== 'Frankenstein' || seen.has('special')) return bigButton(phone).click();
    seen.add('special');
    await press(phone, 'Lightning Rod');
    await phone.getByRole('button', { name: /^Use Lightning Rod/ }).click();
  }

  async function playMonster() {
    await textOf(section(house, 'For your eyes')).toContain('Paper Cuts');
    await button(section(house, 'Waiting on'), 'Attack').click();
    await house.locator('dialog [type=submit]').click();
  }

  const seen = new Set();
  for (let now = await table.table(); now.values.room; now = await table.table()) {
    const [prompt] = now.prompts;
    seen.add(prompt?.name === MONSTER ? 'strike' : prompt?.offers[0].label);
    if (!prompt) await house.getByRole('button', { name: /Draw the next card|Finish the room/ }).click();
    else await (prompt.name === MONSTER ? playMonster() : playHuman(prompt));
    await expect.poll(async () => (await table.table()).seq).toBeGreaterThan(now.seq);
    // A page holds a button for a moment against a double tap, and shows a change once it is revealed.
    const { seq } = await table.table();
    await overlay.waitForSelector(`html[data-seq="${seq}"]`, { state: 'attached' });
    expect(await onStream()).not.toMatch(SECRETS);
  }

  expect([...seen]).toEqual(expect.arrayContaining(['Choose', 'Attack', 'special', 'Roll Stamina', 'strike', 'Dodge']));
  const story = (await table.log(null)).map(({ summary }) => summary).join('\n');
  expect(story).toMatch(/Half health[\s\S]*long damp strips.*each gain 1 XP/);
  expect(story).not.toMatch(SECRETS);
  await expect.poll(onStream).toMatch(/Kitchen.*A meal/);
}, 600_000);

test('the House loads a set of cards, and is told the card and field of a faulty one', async () => {
  const { table, gm } = await setTable([], { game: 'descent' });
  const house = await gm();
  await house.getByRole('navigation').getByText('Rules').click();
  await press(house, 'Edit: The cards');
  const cards = structuredClone(OUR_CARDS);
  const load = () =>
    house
      .locator('dialog input[type=file]')
      .setInputFiles({ name: 'cards.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(cards)) });

  cards.humans['Ichabod Crane'].dex = 'nimble';
  await load();
  await textOf(house.locator('dialog')).toContain('Human “Ichabod Crane”, dex: This needs a whole number from 0 to 8.');
  cards.humans['Ichabod Crane'].dex = 7;
  await load();
  await house.getByText('This needs a whole number').waitFor({ state: 'detached' });
  await press(house, 'Save');
  await house.getByText('The cards: saved.').waitFor();
  await table.command('add Ichabod');
  expect((await table.table()).characters[0].values.dex).toBe(7);
});
