import { expect, test } from 'vitest';
import { OUR_CARDS } from '../../../../engine/games/descent/cards/set.ts';
import { descent } from '../../../../engine/games/descent/index.ts';
import { EVERYONE, tell } from '../../../../engine/play/audience.ts';
import { rulesOf } from '../../../../engine/play/rules.ts';
import { viewOf } from '../../../../engine/view/view.ts';
import { wholeGame } from '../../../../scripts/descent/whole-game.ts';
import { previewInput } from '../../../support/playing.ts';

const RULES = rulesOf(descent);
const HUMANS = Object.keys(OUR_CARDS.humans);
const ABILITIES = Object.values(OUR_CARDS.monsters).flatMap(({ attack, special }) => [attack.name, special.name]);
const PROBES = [
  'roll',
  'attack',
  'attack dice=8,8,8',
  'attack nothing',
  'choose 1',
  'choose 2',
  'choose 1 dice=3',
  'strike',
  'go escape',
];

/** The same table with every secret changed, and nothing that the rules reveal. */
function withOtherSecrets(state) {
  const other = structuredClone(state);
  other.deck = [];
  for (const monster of other.foes) {
    for (const pool of [monster.torso, ...monster.limbs]) Object.assign(pool, { hp: pool.hp * 3, max: pool.max * 3 });
    for (const limb of monster.limbs) limb.card = { hp: 1, disabled: limb.hp ? 'Other.' : limb.card.disabled };
    const attack = { name: 'Other', text: 'Other.', damage: '9d4' };
    Object.assign(monster, { attack, special: attack, charged: !monster.charged, resistance: { amount: 77 } });
    Object.assign(monster, { dodge: monster.dodge + 1, stamina: monster.stamina + 1, defeat: 'Other.' });
  }
  for (const [at, option] of other.scene?.card.options.entries() ?? []) {
    if (at === other.scene.chosen) continue;
    const outcome = { text: 'Other.', damage: 1 };
    Object.assign(option, { roll: option.roll === 'dex' ? 'int' : 'dex', success: outcome, failure: outcome });
  }
  return other;
}

function allThatIsSeen(table, audience) {
  const previews =
    audience.role === 'seat' ? PROBES.map((text) => previewInput(table, { input: text, caller: audience })) : [];
  return JSON.stringify([viewOf(table, audience), previews]);
}

function expectNoSecretIn({ beats, summary }, { foes, deck }) {
  const said = JSON.stringify(beats) + summary;
  expect([...ABILITIES, ...deck.map(({ name }) => name)].filter((secret) => said.includes(secret))).toEqual([]);
  expect(said).not.toContain('Resistance');
  for (const { id, name } of foes) {
    expect(said).not.toMatch(new RegExp(`${name} (takes|regains)`));
    for (const beat of beats.filter(({ subject }) => subject === id)) {
      // Of numbers, a monster gives away a die's face and the damage that a Human must dodge.
      const allowed = beat.kind === 'roll' ? `rolls ${beat.total} ` : /\d+ damage/g;
      expect(
        `${beat.text} ${beat.label} ${beat.title} ${beat.aside} ${beat.sum} ${beat.needs}`.replaceAll(allowed, ''),
      ).not.toMatch(/\d/);
      if (beat.kind === 'roll') expect(beat).toMatchObject({ target: null, dice: [{ sides: 8 }] });
    }
  }
}

test.each([
  [3, HUMANS],
  [2, HUMANS.slice(1)],
])('seeded games of %i Humans all reach an ending, both occur, and no entry tells a secret', (_, humans) => {
  const endings = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    let last;
    for (const { table, told } of wholeGame(RULES, humans, seed)) {
      last = table.state;
      expectNoSecretIn(tell(told, { role: 'seat', character: last.characters[seed % 2]?.id }), last);
      expectNoSecretIn(tell(told, EVERYONE), last);
    }
    expect(descent.state.parse(last)).toEqual(last);
    endings.add(last.ending);
  }
  expect(endings).toEqual(new Set(['escaped', 'lost']));
});

test.each([1, 2])('all through game %i, no view, offer, odds or refusal depends on a secret', (seed) => {
  for (const { table } of wholeGame(RULES, HUMANS, seed)) {
    const { state } = table;
    const other = { ...table, state: withOtherSecrets(state) };
    const up = state.characters.find(({ id }) => id === state.prompts[0]?.subject) ?? state.characters[0];
    for (const audience of [EVERYONE, { role: 'seat', character: up.id }]) {
      expect(allThatIsSeen(other, audience)).toBe(allThatIsSeen(table, audience));
    }
  }
});
