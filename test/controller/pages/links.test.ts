import { expect, test } from 'vitest';
import { reachesAPhone } from '../../../controller/pages/gm/links/addresses.ts';

test.each([
  null,
  'http://localhost:4666/play',
  'http://127.0.0.2/',
  'http://[::1]:80/',
  'http://0.0.0.0/',
  'https://a.localhost/',
])('%s is no link for a phone', (link) => expect(reachesAPhone(link)).toBe(false));

test.each(['http://192.168.1.20:4666/play', 'https://localhost.example/play'])('%s is one', (link) =>
  expect(reachesAPhone(link)).toBe(true),
);
