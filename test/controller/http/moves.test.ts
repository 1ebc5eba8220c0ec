import { describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../../../engine/limits.ts';
import { doomOf, refusal, seatedTable } from '../../support/table.ts';

const roll = (args) => ({ name: 'roll', args });
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

describe('a move', () => {
  it('gives the entry that its text gives, for a character named whole or by id', async () => {
    const { c } = await seatedTable();
    const { id } = (await c.table()).characters[0];
    const { seq, at, ...typed } = await c.command('roll vs 2 as=Stevin dice=2,4,1 "forces the door"');
    for (const as of ['Stevin', id]) {
      await c.command('undo');
      const entry = await c.command(roll({ vs: 2, as, dice: [2, 4, 1], label: 'forces the door' }));
      expect(entry).toMatchObject({ summary: typed.summary, rolls: typed.rolls });
    }
  });

  it("is a seat's own, and is held to what a seat may do", async () => {
    const { c, stevin } = await seatedTable();
    const page = await c.listen({});
    await page.next('view');
    const { summary } = await c.command(roll({ vs: 3 }), stevin);
    expect(summary).toMatch(/^Stevin rolls/);
    expect((await page.next('entry')).entry.summary).toBe(summary);
    for (const move of [roll({ vs: 3, as: 'Tacha' }), { name: 'undo' }]) {
      expect((await c.attempt(move, stevin)).status).toBe(403);
    }
    await c.api('POST', '/pause', undefined, stevin);
    expect(await c.attempt(roll({ vs: 3 }), stevin)).toMatchObject(refusal(409, 'paused'));
    expect((await c.table()).seq).toBe(3);
  });

  it('has no text parsed', async () => {
    const { c } = await seatedTable();
    const label = 'vs 9 secret as=Tacha';
    await c.command(roll({ vs: 2, as: 'Stevin', dice: [2, 4, 1], label }));
    const entry = (await c.log(null)).at(-1);
    expect([entry.summary, entry.rolls[0].target]).toEqual([expect.stringContaining(label), 9]);
    expect((await c.attempt(roll({ vs: 2, as: 'Stev' }))).status).toBe(400);
    expect((await c.attempt({ name: 'roll 2d6' })).status).toBe(400);
  });

  it('is previewed as its text is, and needs no args when it has no parts', async () => {
    const { c, stevin } = await seatedTable();
    const preview = (input) => c.api('POST', '/preview', input, stevin);
    expect(await preview({ move: roll({ vs: 3 }) })).toEqual(await preview({ text: 'roll vs 3' }));
    await c.command('doom Stevin +1');
    expect(await c.command({ name: 'undo' })).toMatchObject({ seq: 4, undoes: 3 });
    expect(await doomOf(c, 'Stevin')).toBe(0);
  });

  it('is played once for its id, also after a restart, and that id takes no other command', async () => {
    const { c, stevin } = await seatedTable();
    const [first, twin] = await Promise.all([1, 2].map(() => c.attempt(roll({ vs: 3 }), stevin, 'tap')));
    expect([first.body.seq, twin.body]).toEqual([3, first.body]);
    await c.restart();
    expect((await c.attempt(roll({ vs: 3 }), stevin, 'tap')).body).toEqual(first.body);
    for (const other of [roll({ vs: 4 }), 'roll vs 4']) {
      expect(await c.attempt(other, stevin, 'tap')).toMatchObject(refusal(409, 'id-reused'));
    }
    expect((await c.table()).seq).toBe(3);
  });

  const withArgs = (args) => `{"move": {"name": "roll", "args": ${args}}}`;

  it.each([
    ['text too', { text: 'roll 2d6', move: roll({ vs: 3 }) }, 400, /not both/],
    ['no move and no text', { move: null }, 400, /^Send the command.*"move"/],
    ['text for a move', { move: 'roll 2d6' }, 400, /^The move needs names/],
    ['no name', { move: { args: {} } }, 400, /^A move needs its command's name/],
    ['a part beside its args', { move: { name: 'roll', vs: 3 } }, 400, /^Doomcast does not know “vs”/],
    ['a list for its args', { move: roll([3]) }, 400, /^A move's parts/],
    ['an unknown name', { move: { name: 'x'.repeat(60_000) } }, 400, /^.{1,200}$/],
    ['the name of something in every object', { move: { name: 'constructor' } }, 400, /constructor/],
    ['an unknown part', { move: roll({ vz: 3 }) }, 400, /no part called vz/],
    ['a part of the wrong kind', { move: roll({ vs: '3' }) }, 400, /^“Vs” takes/],
    ['a number past any range', withArgs('{"vs": 1e999}'), 400, /^“Vs” takes/],
    ['a long label', { move: roll({ vs: 3, label: 'x'.repeat(LIMITS.labelLength + 1) }) }, 400, /200/],
    ['a list past the limit of a body', { move: roll({ dice: Array(2001).fill(1) }) }, 400, /2,000 items/],
    ['a long list', { move: roll({ vs: 3, dice: Array(LIMITS.listLength + 1).fill(1) }) }, 400, /^“Real dice” takes/],
    ['lists within a list', withArgs(`{"vs": 3, "dice": ${nested(20)}}`), 400, /^“Real dice” takes/],
    ['deep nesting in a short body', withArgs(`{"dice": ${nested(40)}}`), 400, /more than 32 deep/],
    ['deep nesting in a long body', withArgs(`{"dice": ${nested(30_000)}}`), 400, /more than 32 deep/],
    ['too many bytes', { move: roll({ label: 'x'.repeat(65_536) }) }, 413, /64 KiB/],
    ['a part called __proto__', withArgs('{"vs": 3, "__proto__": {"secret": true}}'), 400, /no part called __proto__/],
    ['its name under __proto__', '{"move": {"__proto__": {"name": "help"}}}', 400, /^A move needs its command's name/],
  ])('is refused with %s, and changes nothing', async (_, body, status, message) => {
    const { c, stevin } = await seatedTable();
    const printed = vi.spyOn(console, 'error');
    for (const path of ['/commands', '/preview']) {
      const answer = await c.request('POST', path, body, stevin);
      expect([answer.status, answer.body.error.message]).toEqual([status, expect.stringMatching(message)]);
    }
    expect([(await c.table()).seq, {}.secret]).toEqual([2, undefined]);
    expect(printed).not.toHaveBeenCalled();
  });
});

it("gives a program the key of a bad part, and shows a command's syntax only to someone who typed one", async () => {
  const { c } = await seatedTable();
  const refusalOf = async (body) => (await c.request('POST', '/commands', body)).body.error;
  const { faults } = await refusalOf({ move: { name: 'set', args: { who: 'Tacha', mindDefense: 'x' } } });
  expect(faults).toEqual([
    { path: 'move.args.mindDefense', message: expect.stringMatching(/^“Mental defence” takes/) },
  ]);
  expect((await refusalOf({ move: { name: 'add', args: {} } })).message).toBe('What are they called?');
  expect((await refusalOf({ text: 'add' })).message).toMatch(/^What are they called\? Write it like: add /);
});
