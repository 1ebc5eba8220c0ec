import AxeBuilder from '@axe-core/playwright';
import { expect, onTestFinished, test } from 'vitest';
import { sharedChromium } from '../support/chromium.ts';
import { startBuilt } from '../support/controller.ts';
import { BOT, CLIENT_ID, startAuthServer } from '../support/twitch-auth.ts';
import { CHANNEL, deleteLine, startChatServer } from '../support/twitch-chat.ts';

/** The built program on the stand-ins, with the GM's page and the overlay open. */
async function onAir(args = []) {
  const auth = await startAuthServer();
  const chat = await startChatServer({ loginOf: auth.loginOf });
  const c = await startBuilt({ args: ['--twitch-server', chat.url, '--twitch-auth-server', auth.url, ...args] });
  const browser = await sharedChromium();
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  onTestFinished(async () => {
    await context.close();
    await c.stop();
    await Promise.all([chat.close(), auth.close()]);
  });
  await c.command('add Stevin rating=3');
  const [overlay, gm] = [await context.newPage(), await context.newPage()];
  await overlay.goto(await c.overlayUrl());
  await overlay.waitForSelector('html[data-state="idle"]', { state: 'attached' });
  await gm.goto(c.gmUrl);
  return {
    c,
    chat,
    auth,
    gm,
    overlay,
    press: (name) => gm.getByRole('button', { name, exact: true }).click(),
    onStream: () => overlay.locator('#twin').textContent(),
    faults: async (within) => (await new AxeBuilder({ page: gm }).include(within).analyze()).violations,
  };
}

test('the GM names a channel, logs in by code and sets the rules, and no token is shown or printed', async () => {
  const { c, chat, auth, gm, press, faults } = await onAir();
  await gm.getByText('Stream', { exact: true }).first().click();
  await gm.getByLabel('Channel').fill('https://www.twitch.tv/HauntedTable');
  await press('Read chat');
  await gm.getByText(`Reading the chat of ${CHANNEL}.`).waitFor();

  await press('Log in…');
  expect(await faults('dialog')).toEqual([]);
  await gm.getByLabel('Client id').fill(CLIENT_ID);
  await press('Log in');
  await gm.getByRole('link', { name: 'Open Twitch' }).waitFor();
  const { code } = (await c.api('GET', '/twitch')).login;
  expect(await gm.locator('body').innerText()).not.toContain(code);
  await press('Show code');
  await gm.getByText(code).waitFor();
  auth.answer(code);
  await gm.getByText(`Answering as ${BOT}.`, { exact: true }).waitFor();
  await chat.joined(BOT);

  await gm.getByLabel('Viewers who may roll').selectOption('Subscribers');
  await gm.getByLabel('Stream delay').fill('8');
  await gm.getByLabel('Seconds between').fill('45');
  await gm.getByRole('switch', { name: /Moderators/ }).click();
  await gm.getByRole('switch', { name: /Hide viewers/ }).click();
  await expect
    .poll(async () => (await c.api('GET', '/twitch')).settings)
    .toMatchObject({ whoRolls: 'subscribers', streamDelay: 8, cooldown: 45, moderators: true, hideNames: true });
  expect(await faults('.twitch')).toEqual([]);
  for (const secret of auth.secrets) expect(`${await gm.content()}${c.output()}`).not.toContain(secret);
});

test("a viewer's roll shows on the overlay until they are banned", async () => {
  const { chat, onStream } = await onAir(['--twitch', CHANNEL]);
  await chat.joined();
  chat.say('mothlantern', '!roll 2d6+1 rudeword', { 'user-id': 77 });
  chat.say('tallowwick', '!d20');
  await expect.poll(onStream).toMatch(/tallowwick/);
  expect(await onStream()).toMatch(/mothlantern.*2d6\+1/);
  expect(await onStream()).not.toContain('rudeword');
  chat.send(`@room-id=740112233;target-user-id=77 :tmi.twitch.tv CLEARCHAT #${CHANNEL} :mothlantern`);
  await expect.poll(onStream).not.toContain('mothlantern');
  expect(await onStream()).toContain('tallowwick');
});

test("a seated player's label leaves the overlay when a moderator deletes the line", async () => {
  const { c, chat, onStream } = await onAir(['--twitch', CHANNEL]);
  await c.seat('Stevin', { twitch: 'moth' });
  await chat.joined();
  chat.say('moth', '!roll 2d6 rudeword', { id: 'rude-line' });
  await expect.poll(onStream).toContain('rudeword');
  chat.send(deleteLine('rude-line', 'moth'));
  await expect.poll(onStream).not.toContain('rudeword');
});

test('a vote is offered only with a chat, names its secrets first, and stands still in a pause', async () => {
  const { c, chat, gm, press } = await onAir();
  await gm.getByText("The house's acts").waitFor();
  expect(await gm.getByRole('button', { name: /Let chat choose|Ask chat/ }).count()).toBe(0);
  await c.api('PATCH', '/twitch', { channel: CHANNEL });
  await chat.joined();
  await gm.getByText('A vote shows 3 secret answers on stream').click();
  const named = await gm.locator('.ballot-answers li').allInnerTexts();
  await press('Let chat choose');
  await gm.locator('.vote').waitFor();
  expect((await c.api('GET', '/vote')).vote.options.map(({ label }) => label)).toEqual(named);
  chat.say(CHANNEL, '!pause');
  await gm.getByText('Stopped for the pause').waitFor();
  expect(await gm.getByRole('button', { name: 'Close now' }).isDisabled()).toBe(true);
});

test("chat chooses the house's act, and the GM overrules a question of their own", async () => {
  const { c, chat, gm, press, onStream, faults } = await onAir(['--twitch', CHANNEL]);
  await chat.joined();
  await c.command('act');
  await press('Let chat choose');
  await gm.locator('.vote').waitFor();
  const { options } = (await c.api('GET', '/vote')).vote;
  for (const [number, text] of ['!2', '!2', '!3'].entries()) chat.say(`viewer${number}`, text);
  await expect.poll(() => gm.locator('.vote-bar b:last-child').allTextContents()).toEqual(['0', '2', '1']);
  await expect.poll(onStream).toContain(options[2].label);
  expect(await faults('.vote')).toEqual([]);
  await press('Close now');
  await expect.poll(async () => (await c.log(null)).at(-1).summary).toContain(options[1].label);

  await press('Ask chat…');
  await gm.getByLabel('Question').fill('Open the <b>cellar</b>?');
  await press('Start the vote');
  await expect.poll(onStream).toContain('Open the <b>cellar</b>?');
  chat.say('viewer0', '!1');
  await press('Overrule: No');
  await gm.getByText('Chosen: No').waitFor();
});
