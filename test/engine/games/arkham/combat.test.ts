import { describe, expect, test } from 'vitest';
import { compose } from '../../../../engine/screen/compose.ts';
import { offersOf } from '../../../support/offers.ts';
import { horrified, withRita } from './table.ts';

const ARMED = ['arm Rita Revolver skill=ranged damage=2', 'foe Ghoul pool=4 damage=2 agility=5 melee=3'];

describe('damage', () => {
  test('lowers the limit, and discards only the dice that no longer fit', () => {
    const table = withRita();
    table.rita('roll wits 1');
    table.gm('hurt Rita 1');
    expect(table.values('Rita')).toMatchObject({ pool: 5, limit: 5 });
    table.gm('hurt Rita 2');
    expect(table.poolOf('Rita')).toBe('ready ready ready struck struck struck');
  });

  test('takes ordinary dice before horror dice', () => {
    expect(withRita(...horrified(2), 'hurt Rita 3').poolOf('Rita')).toBe('horror horror ready struck struck struck');
    expect(withRita(...horrified(2), 'hurt Rita 5').values('Rita')).toMatchObject({ pool: 1, horrorDice: 1 });
  });
});

describe('a reaction', () => {
  test("is Agility against a ranged attack, and an NPC's is the GM's to answer", () => {
    const table = withRita(...ARMED, 'fight');
    table.rita('attack Ghoul 1 dice=6');
    const [prompt] = table.prompts('Ghoul');
    expect(table.why(`react prompt=${prompt.id}`)).toBe('prompt-gone');
    expect(table.gm(compose(prompt.offers[0], { dice: '4' })).summary).toMatch(
      /^Ghoul rolls Agility 5\+.*Struck\. Ghoul takes 2 damage/,
    );
  });
});

test('one button clears defeated enemies, and leaves a fallen ally', () => {
  const table = withRita('foe Ghoul count=3', 'foe Pruitt ally', 'hurt "Ghoul 1" "Ghoul 3" Pruitt 6');
  table.gm(offersOf(table.view()).find(({ id }) => id === 'clear').move);
  expect(table.state.foes.map(({ name }) => name)).toEqual(['Ghoul 2', 'Pruitt']);
});

describe("an NPC's pool", () => {
  test('is public, and its skills are not', () => {
    const table = withRita('foe Ghoul pool=3', 'act as=Ghoul');
    expect(table.plate('Ghoul')).toMatchObject({ onStream: true, values: { pool: 2, limit: 3 }, details: [] });
    expect(table.poolOf('Ghoul')).toBe('ready ready spent');
    expect(table.plate('Ghoul').values).not.toHaveProperty('agility');
  });

  test('stays secret while it is hidden, and comes on stream when it acts openly', () => {
    const table = withRita();
    const unseen = ['foe Lurker hidden', 'hurt Lurker 1', 'fight gm', 'attack Rita 1 secret as=Lurker dice=6'];
    const told = unseen.map((text) => table.gm(text).for('Rita'));
    expect(JSON.stringify([told, table.view('Rita'), table.view('everyone')])).not.toContain('Lurker');
    table.gm('attack Rita 1 as=Lurker');
    expect(table.plate('Lurker').onStream).toBe(true);
  });
});
