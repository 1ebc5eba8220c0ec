import { pickOne, type Random } from '../../dice/random.ts';
import { remove, reveal } from '../../kit/index.ts';
import { move } from '../../parts/index.ts';
import { everyone } from '../../play/index.ts';
import type { Move } from '../../screen/index.ts';
import { attack } from './combat/attack.ts';
import { round } from './combat/rounds.ts';
import type { LiminalRules } from './common/settings.ts';
import { isAble, isDeprived, isGone, isPresent, statusOf } from './common/status.ts';
import { foe } from './foes/adding.ts';
import { take } from './gear/getting.ts';
import { deprive } from './harm/conditions.ts';
import { stress } from './harm/dealing.ts';
import { aid, rest, whyNoRest } from './harm/healing.ts';
import { add, create } from './investigators/creation.ts';
import { cast, isCastable } from './magic/casting.ts';
import { roll } from './saves/calling.ts';
import { ABILITIES, type Character, type Foe, type State } from './state.ts';
import { wait } from './warden/time.ts';

const NEWCOMERS = ['Ada', 'Milo', 'June', 'Otis', 'Wren', 'Priya', 'Dev'];
const RISKS = { str: 'force the fire door', dex: 'slip past the night guard', ctrl: 'ignore the ringing phone' };
const SHOCKS = ['the corridor repeats', 'the lift opens on a field', 'your own voice answers'];
const FOES = ['Cultist', 'Drone', 'Child of the Spoor', 'Frog-Men'];
const PARTY_SIZE = 3;

const taking = (as: string, ...items: string[]): Move[] => items.map((item) => move(take, { item, as }));

const READY_PARTY = [
  move(add, { name: 'Ada', str: 12, dex: 9, ctrl: 14, hp: 4, cash: 240 }),
  ...taking('Ada', 'Pistol', 'Armored vest'),
  move(add, { name: 'Milo', str: 14, dex: 11, ctrl: 8, hp: 6, cash: 90 }),
  ...taking('Milo', 'Shotgun', 'Stims'),
  move(add, { name: 'June', str: 8, dex: 13, ctrl: 12, hp: 3, cash: 410, magic: true }),
  ...taking('June', 'Dagger', 'Lockpicks'),
];

function fight(state: State, hero: Character, enemy: Foe, random: Random): Move {
  const who = [enemy.id];
  if (enemy.seen !== 'revealed') return move(reveal, { who });
  if (!state.round || hero.stance === 'acted') return move(round);
  if (!isAble(hero) || (isAble(enemy) && random(3) === 1))
    return isAble(enemy) ? move(attack, { who: [hero.id], as: enemy.id }) : move(remove, { who });
  const spell = hero.items.find(isCastable);
  return spell ? move(cast, { spell: spell.name, targets: who, as: hero.id }) : move(attack, { who, as: hero.id });
}

function next(state: State, _rules: LiminalRules, random: Random): Move {
  const gone = everyone(state).find(isGone);
  if (gone) return move(remove, { who: [gone.id] });
  const dying = state.characters.find((character) => statusOf(character) === 'dying');
  if (dying) return move(aid, { who: dying.id });
  const present = state.characters.filter(isPresent);
  const unused = NEWCOMERS.filter((name) => !state.characters.some((character) => character.name === name));
  if (present.length < PARTY_SIZE && unused.length) return move(create, { name: pickOne(unused, random) });

  const hero = pickOne(present.length ? present : state.characters, random);
  const who = [hero.id];
  const [enemy] = state.foes;
  if (enemy) return fight(state, hero, enemy, random);
  if (state.round) return move(round, { end: true });
  if (!isAble(hero) || hero.str * 2 < hero.max.str || hero.ctrl * 2 < hero.max.ctrl)
    return isDeprived(hero) ? move(deprive, { who, end: true }) : move(wait, { span: 'week' });

  // Foes and rest come without dice, so they wait until the dice have hurt someone.
  const scene = hero.hp < hero.max.hp ? random(8) : 2 + random(6);
  if (scene === 1) return move(foe, { name: pickOne(FOES, random) });
  if (scene === 2)
    return hero.fatigue || hero.magic || whyNoRest(hero) ? move(wait, { span: 'night' }) : move(rest, { who });
  if (scene < 5)
    return move(stress, { who, grade: pickOne(['contact', 'exposure'], random), label: pickOne(SHOCKS, random) });
  const ability = pickOne(ABILITIES, random);
  return move(roll, { ability, label: RISKS[ability], as: hero.id });
}

export const sample = { party: READY_PARTY, next };
