import { describe, expect, test } from 'vitest';
import { withAda } from './table.ts';

/** Ada takes a blow from this creature that reaches her STR, and rolls this face for her save. */
const struckBy = (creature, face, ...before) =>
  withAda(
    `foe ${creature}`,
    'set Ada hp=0',
    ...before,
    `attack Ada as="${creature}" dice=1`,
    `roll as=Ada dice=${face}`,
  );

describe("a creature's critical damage", () => {
  test.each([
    ['Special Agent', 'In custody'],
    ['Child of the Spoor', 'Spores'],
    ['Corporate Analyst', 'Test subject'],
    ['Witch', "Witch's sigil"],
    ['The Swarm', 'Infested'],
    ['Fleshsmith', 'Warped limb'],
  ])('%s leaves "%s" on the nameplate, until the Warden lifts it', (creature, mark) => {
    expect(struckBy(creature, 1).values('Ada').marks).toEqual([]);
    const table = struckBy(creature, 20);
    for (const text of ['aid Ada', 'wait week']) table.gm(text);
    expect(table.view('everyone').characters[0].widgets.at(-1).chips).toContainEqual({ text: mark, tone: 'bad' });
    table.gm('set Ada marks=none');
    expect(table.values('Ada').marks).toEqual([]);
  });
});
