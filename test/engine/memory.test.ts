import { expect, it } from 'vitest';
import { EVERYONE, GM } from '../../engine/audience.ts';
import { house } from '../../engine/games/house/index.ts';
import { keeping } from '../../engine/json.ts';
import { ViewMemory } from '../../engine/view/memory.ts';
import { viewOf } from '../../engine/view.ts';
import { given } from '../support/given.ts';

/** What `make` gives for each input in turn, and how often it had to run. */
function recalled(make, ...inputs) {
  const memory = new ViewMemory();
  let input;
  let runs = 0;
  const parts = inputs.map((next) => {
    memory.nextState();
    input = keeping(input, next);
    return memory.recall('part', null, input, (read) => {
      runs++;
      return make(read);
    });
  });
  return { parts, runs };
}

it('a part is made again only when something that it read has changed', () => {
  const inputs = [0, 1, 2].map((hour) => ({ hour, ada: { doom: hour === 2 ? 5 : 1, latest: { total: hour } } }));
  expect(recalled(({ ada }) => ada.latest && ada.doom, ...inputs)).toEqual({ parts: [1, 1, 5], runs: 2 });
});

it.each([
  ['a field that appears', ({ a }) => a.doom ?? 0, { a: {} }, { a: { doom: 1 } }, 1],
  ['a field that is asked after', ({ a }) => 'doom' in a, { a: {} }, { a: { doom: 0 } }, true],
  ['keys that are listed', ({ a }) => Object.keys(a), { a: {} }, { a: { doom: 0 } }, ['doom']],
  ['a list that grows', ({ a }) => a.filter(Boolean), { a: [1] }, { a: [1, 2] }, [1, 2]],
  ['something that goes', ({ a }) => Boolean(a), { a: {} }, { a: null }, false],
  ['a part that is handed on whole', ({ a }) => ({ a }), { a: { b: [1] } }, { a: { b: [2] } }, { a: { b: [2] } }],
])('a part notices %s', (_what, make, before, after, part) => {
  expect(recalled(make, before, after).parts[1]).toEqual(part);
});

it('a part notices who is who', () => {
  const [one, other] = [{ id: '1' }, { id: '2' }];
  const placeOf = ({ foe, foes }) => foes.indexOf(foe);
  const memory = new ViewMemory();
  expect(memory.recall('place', null, { foe: one, foes: [other, one] }, placeOf)).toBe(1);
  expect(memory.recall('place', null, { foe: one, foes: [one, other] }, placeOf)).toBe(0);
});

it('a part is kept while it is asked for, and forgotten once it has gone', () => {
  const memory = new ViewMemory();
  const made = [];
  for (const ids of [['stays', 'goes'], ['stays'], ['comes', 'stays'], ['stays', 'goes']]) {
    memory.nextState();
    for (const id of ids) memory.recall('prompt', id, {}, () => made.push(id));
  }
  expect(made).toEqual(['stays', 'goes', 'comes', 'goes']);
});

it('a part that fails to be made is not taken for the one before', () => {
  const memory = new ViewMemory();
  const doomOf = (ada) => memory.recall('plate', 'ada', { ada }, (read) => read.ada.values.doom);
  expect(doomOf({ values: { doom: 1 } })).toBe(1);
  for (const _twice of [1, 2]) expect(() => doomOf({})).toThrow();
  expect(doomOf({ values: { doom: 2 } })).toBe(2);
});

it("a Doom for one character leaves the others' plates and the forms as they were", () => {
  const table = given(house, 'add Stevin', 'add Tacha');
  const memory = new ViewMemory();
  const views = () => [EVERYONE, GM].map((audience) => viewOf(table.sitting, audience, undefined, memory));
  const [open, gm] = views();
  table.gm('doom Stevin +1');
  const [openAfter, gmAfter] = views();
  expect(gmAfter.characters[0].values.doom).toBe(1);
  expect(openAfter.characters[1]).toBe(open.characters[1]);
  expect(gmAfter.characters[1]).toBe(gm.characters[1]);
  expect(gmAfter.panels).toBe(gm.panels);
});

it('a prompt whose subject has gone is shown to no one', () => {
  const table = given(house, 'add Stevin', 'add Tacha', 'ask all');
  table.state.characters.shift();
  expect(table.view().prompts.map(({ name }) => name)).toEqual(['Tacha']);
  expect(table.view('everyone').characters).toMatchObject([{ name: 'Tacha', waiting: { text: 'a roll' } }]);
});
