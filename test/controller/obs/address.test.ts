import { expect, test } from 'vitest';
import { obsAddress, originFor } from '../../../controller/obs/connection/address.ts';

test.each([
  ['ws://127.0.0.1:4456', 'ws://127.0.0.1:4456'],
  [' WS://LocalHost:4456/\r\n', 'ws://localhost:4456'],
  ['local\u200bhost', 'ws://localhost:4455'],
  ['4456', 'ws://127.0.0.1:4456'],
  ['192.0.2.7 : 4456', 'ws://192.0.2.7:4456'],
  ['http://studio.example:80', 'ws://studio.example'],
  ['[::1]', 'ws://[::1]:4455'],
  ['https://studio.example/obs', 'wss://studio.example/obs'],
])('%j is the address %s', (typed, address) => {
  expect(obsAddress(typed)).toBe(address);
});

test.each([
  '',
  'ws://',
  '99999',
  'ftp://studio.example',
  'ws://me:hunter2@studio.example',
  'obsws://studio.example:1/hunter2',
])('%j is refused with an example, and is not repeated', (typed) => {
  expect(() => obsAddress(typed)).toThrow(/^(?!.*hunter2).*looks like ws:/);
});

test('an OBS on another computer is given an address that it can reach', () => {
  const local = 'http://127.0.0.1:7000';
  const lan = ['http://198.51.100.9:7000', 'http://203.0.113.9:7000'];
  const far = 'ws://203.0.113.77:7001';
  expect(originFor('ws://localhost:7001', { local, lan, public: null })).toBe(local);
  expect(originFor(far, { local, lan, public: null })).toBe(lan[1]);
  expect(originFor(far, { local, lan: [], public: 'https://table.example' })).toBe('https://table.example');
  expect(originFor(far, { local, lan: [], public: null })).toBeUndefined();
});
