import { expect, test } from 'vitest';
import { OUR_CARDS } from '../../../../engine/games/descent/cards/set.ts';
import { emptyTable } from '../../../support/table.ts';

const SAVED = JSON.stringify(OUR_CARDS, null, 2);

test.each([
  ['two monsters of one name', SAVED.replace('"Animated Armor"', '"Werewolf"'), /^At monsters\.Werewolf: .*twice/],
  [
    'a Resistance that stops nothing',
    SAVED.replace('"physical"', '"phisical"'),
    /^At monsters\.Animated Armor\.resistance\.against\[0\]: .*Did you mean physical\?/,
  ],
])('a file with %s is refused with the place, and the saved one loads', async (_, file, message) => {
  const c = await emptyTable({ game: 'descent' });
  const { status, body } = await c.request('PUT', '/content/cards', file);
  expect([status, body.error.message]).toEqual([400, expect.stringMatching(message)]);
  expect((await c.api('PUT', '/content/cards', SAVED)).content[0].value).toEqual(OUR_CARDS);
});
