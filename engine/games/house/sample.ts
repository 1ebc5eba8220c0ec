import { pickOne, type Random } from '../../dice/random.ts';
import { remove, reveal } from '../../kit/index.ts';
import { move } from '../../parts/index.ts';
import type { Move } from '../../screen/index.ts';
import { add } from './characters/adding.ts';
import { deathRollTrack, HOURS_IN_A_DAY, isGone, restableWounds } from './characters/character.ts';
import { READY } from './characters/ready.ts';
import { attack } from './combat/attacks.ts';
import { set } from './correcting.ts';
import { addFoe } from './foes/commands.ts';
import { isStanding } from './foes/foe.ts';
import { rest, wait } from './healing/rest.ts';
import { roll } from './rolls/actions.ts';
import { askToRoll } from './rolls/asking.ts';
import type { HouseRules } from './settings.ts';
import type { Character, Foe, State } from './state.ts';
import { act } from './the-house/acts.ts';
import { spend } from './the-house/doom.ts';
import { death, wake } from './wounds/wounds.ts';

const TASKS = [
  'force the cellar door',
  'read the scorched letter',
  'listen at the keyhole',
  'cross the rotten landing',
  'search the nursery',
];
const SHOCKS = ['the portrait turns its head', 'a voice from the drain'];
const FOES = ['Crawler', 'The Lodger', 'Pale Child'];

export const party = READY.map(({ name }) => move(add, { name, ready: true }));

function fight(hero: Character, foe: Foe, random: Random): Move {
  if (!isStanding(foe)) return move(remove, { who: [foe.id] });
  if (foe.seen === 'named') return move(reveal, { who: [foe.id] });
  if (random(5) > 2) return move(attack, { targets: [foe.id], as: hero.id });
  return move(askToRoll, { who: [hero.id], defend: true, foe: foe.id });
}

export function next(state: State, _rules: HouseRules, random: Random): Move {
  const gone = state.characters.find(isGone);
  if (gone) return move(set, { who: gone.id, status: 'ok', doom: 0, physical: [], mental: [] });
  const fallen = state.characters.find(({ status }) => status === 'unconscious');
  if (fallen) return move(deathRollTrack(fallen) ? death : wake, { who: fallen.id });
  if (state.untoldActs.length) return move(act, { how: 'reveal' });

  const hero = pickOne(state.characters, random);
  const who = [hero.id];
  if (state.foes[0]) return fight(hero, state.foes[0], random);
  if (hero.wounds.length > 1)
    return restableWounds(hero, state.hour).length ? move(rest, { who }) : move(wait, { amount: HOURS_IN_A_DAY });
  if (hero.doom > 4 && random(2) > 1) return move(spend, { as: hero.id });

  const scene = random(8);
  if (scene === 1) return move(addFoe, { name: pickOne(FOES, random), rating: 2 + random(2) });
  if (scene === 2) return move(askToRoll, { who, defend: true, mental: true, vs: 4, label: pickOne(SHOCKS, random) });
  return move(roll, { as: hero.id, vs: hero.rating + random(3) - 1, label: pickOne(TASKS, random) });
}
