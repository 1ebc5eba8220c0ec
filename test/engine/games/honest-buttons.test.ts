import { expect, test } from 'vitest';
import { pickOne, seeded } from '../../../engine/dice/random.ts';
import { descent } from '../../../engine/games/descent/index.ts';
import { liminal } from '../../../engine/games/liminal/index.ts';
import { sampleMove } from '../../../engine/kit/sample.ts';
import { compose } from '../../../engine/screen/compose.ts';
import { withArgs } from '../../../engine/screen/move.ts';
import { given } from '../../support/given.ts';
import { filledIn, offersOf } from '../../support/offers.ts';
import { playInput } from '../../support/playing.ts';

const SEEDS = Number(process.env.RUNS ?? 2);
/** What is typed into a form at random has as=Ada in it. */
const SYNTAX = /\w=(?!Ada)|write\b(?! dice)|\badd:|\d+-\d+/i;

/** Everyone's name ends in a stop, as Jr. does. */
function renameAll(table) {
  const named = [...table.state.characters, ...table.state.foes].filter(({ name }) => !name.endsWith('.'));
  for (const { id, name } of named)
    table.attempt('gm', { name: 'set', args: { who: id, name: `${name.slice(0, 30)} Jr.` } });
}

/** The faults of the buttons that can be pressed just as they are drawn. */
function* faultsOnPage(table, caller) {
  const play = (input) => playInput(table, { input, caller, seq: 9999, random: seeded(1) });
  for (const offer of offersOf(table.view(caller)).filter(({ corrects }) => !corrects)) {
    const { move } = compose(offer);
    const answer = move && play(move);
    if (answer?.error) yield `${offer.label} is refused: ${answer.error.message}`;
    // The mildest grade of stress is a plain 1, and shares its form with those that are dice.
    const takesNoDice = () =>
      move.name !== 'stress' && /no dice/.test(play(withArgs(move, { dice: [1] })).error?.message);
    if (answer?.ok && offer.fields?.some(({ id }) => id === 'dice') && takesNoDice())
      yield `${offer.label} takes no dice`;
  }
}

test.each([liminal, descent])('$title offers what can be done, and answers in plain words', (game) => {
  const faults = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const random = seeded(seed);
    const table = given(game, { seed, settings: { playersEnterDice: true } }, 'party');
    for (let step = 0; step < 100; step++) {
      renameAll(table);
      const seats = table.state.characters.map(({ id }) => ({ role: 'seat', character: id }));
      const caller = pickOne([{ role: 'gm' }, ...seats], random);
      if (step % 4 === 0) for (const fault of faultsOnPage(table, caller)) faults.add(fault);
      const offers = offersOf(table.view(caller));
      const button = random(2) === 1 && filledIn(pickOne(offers, random), random);
      const answer = button ? table.attempt(caller, button) : table.attempt('gm', sampleMove(table, random));
      const words = answer.error?.message ?? answer.summary;
      if (words.includes('..') || (answer.error && SYNTAX.test(words))) faults.add(words);
    }
  }
  expect([...faults]).toEqual([]);
});
