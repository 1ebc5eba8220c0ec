import { pickOne, type Random } from '../../dice/random.ts';
import { everyone } from '../../play/cast.ts';
import { quote } from '../../screen/compose.ts';
import { isAble, isDeprived, isGone, isPresent, statusOf } from './rules/body.ts';
import { isCastable } from './rules/casting.ts';
import { restBar } from './rules/recovery.ts';
import type { LiminalRules } from './settings.ts';
import { ABILITIES, type Character, type Foe, type State } from './state.ts';

const NEWCOMERS = ['Ada', 'Milo', 'June', 'Otis', 'Wren', 'Priya', 'Dev'];
const RISKS = { str: 'force the fire door', dex: 'slip past the night guard', ctrl: 'ignore the ringing phone' };
const SHOCKS = ['the corridor repeats', 'the lift opens on a field', 'your own voice answers'];
const FOES = ['Cultist', 'Drone', 'Child of the Spoor', 'Frog-Men'];
const PARTY_SIZE = 3;

export const party = [
  'add Ada str=12 dex=9 ctrl=14 hp=4 cash=240',
  'take Pistol as=Ada',
  'take "Armored vest" as=Ada',
  'add Milo str=14 dex=11 ctrl=8 hp=6 cash=90',
  'take Shotgun as=Milo',
  'take Stims as=Milo',
  'add June str=8 dex=13 ctrl=12 hp=3 cash=410 magic=yes',
  'take Dagger as=June',
  'take Lockpicks as=June',
];

function fight({ round }: State, hero: Character, foe: Foe, random: Random): string {
  const [name, enemy] = [quote(hero.name), quote(foe.name)];
  if (foe.seen !== 'revealed') return `reveal ${enemy}`;
  if (!round || hero.stance === 'acted') return 'round';
  if (!isAble(hero) || (isAble(foe) && random(3) === 1))
    return isAble(foe) ? `attack ${name} as=${enemy}` : `remove ${enemy}`;
  const spell = hero.items.find(isCastable);
  return spell ? `cast ${quote(spell.name)} ${enemy} as=${name}` : `attack ${enemy} as=${name}`;
}

export function next(state: State, _rules: LiminalRules, random: Random): string {
  const spent = everyone(state).find(isGone);
  if (spent) return `remove ${quote(spent.name)}`;
  const dying = state.characters.find((character) => statusOf(character) === 'dying');
  if (dying) return `aid ${quote(dying.name)}`;
  const present = state.characters.filter(isPresent);
  const unused = NEWCOMERS.filter((name) => !state.characters.some((character) => character.name === name));
  if (present.length < PARTY_SIZE && unused.length) return `create ${pickOne(unused, random)}`;

  const hero = pickOne(present.length ? present : state.characters, random);
  const name = quote(hero.name);
  const [foe] = state.foes;
  if (foe) return fight(state, hero, foe, random);
  if (state.round) return 'round end';
  if (!isAble(hero) || hero.str * 2 < hero.max.str || hero.ctrl * 2 < hero.max.ctrl)
    return isDeprived(hero) ? `deprive ${name} end` : 'wait week';

  // Foes and rest come without dice, so they wait until the dice have hurt someone.
  const scene = hero.hp < hero.max.hp ? random(8) : 2 + random(6);
  if (scene === 1) return `foe ${quote(pickOne(FOES, random))}`;
  if (scene === 2) return hero.fatigue || hero.magic || restBar(hero) ? 'wait night' : `rest ${name}`;
  if (scene < 5)
    return `stress ${name} ${pickOne(['contact', 'exposure'], random)} label=${quote(pickOne(SHOCKS, random))}`;
  const ability = pickOne(ABILITIES, random);
  return `roll ${ability} as=${name} label=${quote(RISKS[ability])}`;
}
