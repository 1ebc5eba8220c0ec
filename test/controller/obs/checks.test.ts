import { expect, test } from 'vitest';
import { checksOf } from '../../../controller/pages/gm/obs-panel/checks.ts';
import { DEFAULT_SHOW } from '../../../wire/show.ts';

const ON_AIR = { connected: 1, visible: 1, inObs: 1, onAir: 1, dice: 1 };
const READING = {
  state: 'connected',
  problem: null,
  answersProblem: null,
  settings: { channel: 'manor' },
  login: { state: 'out', problem: null },
};

function lines({ overlays, twitch, show, choices = null, hideSecrets = false } = {}) {
  const checks = checksOf({
    status: { overlays: { ...ON_AIR, ...overlays }, obs: null, twitch: { ...READING, ...twitch }, seats: [] },
    show: { ...DEFAULT_SHOW, ...show },
    characters: [{ id: 'ada', name: 'Ada' }],
    choices,
    hideSecrets,
  });
  return Object.fromEntries(checks.map(({ name, result, text }) => [name, `${result}: ${text}`]));
}

test('a show passes with a character whom the GM plays, and after a declined log-in', () => {
  const found = lines({ twitch: { login: { state: 'out', problem: 'The log-in was declined.' } } });
  expect(Object.values(found).filter((line) => line.startsWith('failing'))).toEqual([]);
  expect([found.Ada, found.Twitch]).toEqual([expect.stringMatching(/you play them/), expect.stringMatching(/^ready/)]);
});

test('a log-in that no longer answers fails', () => {
  expect(lines({ twitch: { answersProblem: 'Log in again.' } }).Twitch).toBe('failing: Log in again.');
});

test.each([
  [{ overlays: { inObs: 0, onAir: 0, dice: 0 } }, /in a browser, but not in OBS/],
  [{ overlays: { onAir: 0, dice: 0 } }, /not on air/],
  [{ choices: { onlyInPreview: true } }, /not on air/],
  [{ overlays: { dice: 0 } }, /No source on air shows the dice/],
  [{ show: { hidden: true } }, /Show overlay/],
  [{ show: { paused: true } }, /Resume/],
])('the overlay fails with %j', (standing, why) => {
  expect(lines(standing).Overlay).toMatch(new RegExp(`^failing: .*${why.source}`));
});

test('it says whether secrets are hidden', () => {
  expect(lines()['Hide secrets']).toMatch(/^unused: Off/);
  expect(lines({ hideSecrets: true })['Hide secrets']).toMatch(/^ready: On/);
});

test.each([
  [[], /^unused: None set/],
  [[null], /^ready/],
  [['gm', 'ada'], /^ready: 2 cameras set\./],
  [['gm'], /^ready: .*none for Ada/],
  [['gm', 'Someone from another campaign'], /^failing: No camera for Ada/],
])('cameras with the seats %j', (seats, line) => {
  expect(lines({ show: { cameras: seats.map((seat) => ({ seat })) } }).Cameras).toMatch(line);
});
