import { expect, test } from 'vitest';
import { pickOne, seeded } from '../../../engine/dice/random.ts';
import { arkham } from '../../../engine/games/arkham/index.ts';
import { house } from '../../../engine/games/house/index.ts';
import { sampleMove } from '../../../engine/kit/sample.ts';
import { given } from '../../support/given.ts';
import { filledIn, offersOf } from '../../support/offers.ts';

const SYNTAX = /\w=\w|Write it|write:|with: |\bvs \d|mind-defense|mind-resist|insight-max|horror-dice|\w\.\.(?!\.)/;

test.each([house, arkham])('$title answers buttons, even stale ones, in the words of the page', (game) => {
  const random = seeded(11);
  const table = given(game, 'party');
  for (const { id, name } of table.state.characters) table.gm({ name: 'set', args: { who: id, name: `${name} Jr.` } });
  const seen = [];
  let refused = 0;
  for (let step = 0; step < 150; step++) {
    const who = pickOne(['gm', ...table.state.characters.map(({ id }) => ({ role: 'seat', character: id }))], random);
    // Text fields stay empty, since the user's own words may look like anything.
    const offers = offersOf(table.view(who)).filter(({ move }) => !['sheet', 'remove', 'dismiss'].includes(move.name));
    const withoutText = ({ fields = [], ...offer }) => ({
      ...offer,
      fields: fields.filter(({ kind, format }) => kind !== 'text' || format),
    });
    if (offers.length) seen.push([who, withoutText(pickOne(offers, random))]);
    for (const [sender, offer] of [seen.at(-1), pickOne(seen, random)]) {
      const input = filledIn(offer, random);
      const answer = input && table.attempt(sender, input);
      if (answer) expect(answer.ok ? answer.summary : answer.error.message, offer.label).not.toMatch(SYNTAX);
      if (answer && !answer.ok) refused++;
    }
    table.attempt('gm', sampleMove(table, random));
  }
  expect(refused).toBeGreaterThan(15);
});
