import { expect, onTestFinished, test, vi } from 'vitest';
import { chatAddress } from '../../../controller/twitch/addresses.ts';
import { Link } from '../../../controller/twitch/irc/link.ts';
import { CHANNEL, startChatServer } from '../../support/twitch-chat.ts';

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** A link on a real socket, with a clock that the test moves. */
async function openLink() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const chat = await startChatServer();
  const states = [];
  const link = new Link(chatAddress(chat.url), { identity: () => null, changed: () => states.push(link.status.state) });
  onTestFinished(async () => {
    link.setChannel(null);
    vi.useRealTimers();
    await chat.close();
  });
  link.setChannel(CHANNEL);
  while (!link.current) await vi.advanceTimersByTimeAsync(1);
  return { chat, link, states };
}

test('a silent socket is given up within half a minute, and dialled again', async () => {
  const { chat, link, states } = await openLink();
  chat.goSilent();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(link.status).toEqual({ state: 'connecting', problem: expect.stringMatching(/lost/) });
  while (!link.current) await vi.advanceTimersByTimeAsync(1);
  expect([states, chat.connections]).toEqual([['connected', 'connecting', 'connected'], 2]);
});

test('a chat where nobody talks stays connected', async () => {
  const { chat, states } = await openLink();
  for (let second = 0; second < 150; second++) {
    await vi.advanceTimersByTimeAsync(1000);
    // Enough for a PING to cross the loopback, and its answer to come back.
    for (let turns = 0; turns < 5; turns++) await turn();
  }
  expect([states, chat.connections]).toEqual([['connected'], 1]);
  expect(chat.received).toContain('PING');
});
