import { pickOne, type Random } from '../../dice/random.ts';
import { remove } from '../../kit/index.ts';
import { move } from '../../parts/index.ts';
import { everyone } from '../../play/index.ts';
import type { Move } from '../../screen/index.ts';
import { obstacle } from './actions/obstacles.ts';
import { roll } from './actions/roll.ts';
import { add, foe } from './cast/add.ts';
import { isGone, isPresent, isStanding, sideOf } from './cast/person.ts';
import { READY_INVESTIGATORS, READY_NPCS } from './cast/presets.ts';
import { set } from './cast/set.ts';
import { attack } from './combat/attack.ts';
import { healingObstacle, mend } from './harm/damage.ts';
import { calm, heal } from './harm/healing.ts';
import { horror } from './harm/horror.ts';
import { cure } from './harm/injuries.ts';
import { strain, strainObstacle } from './harm/strain.ts';
import { diceLeft, limitOf } from './pool.ts';
import { fight, next, pass, scene } from './scenes/scenes.ts';
import type { ArkhamRules } from './settings.ts';
import { type Person, SIDES, type State } from './state.ts';

const TASKS = [
  { skill: 'wits', label: 'search the customs house' },
  { skill: 'lore', label: 'read the tide tables backwards' },
  { skill: 'presence', label: 'talk past the night porter' },
  { skill: 'athletics', vs: 2, label: 'force the crypt gate' },
  { skill: 'intuition', label: 'sense what the widow hides' },
];
const ENEMIES = READY_NPCS.filter(({ stance }) => !stance);

export const READY_PARTY = READY_INVESTIGATORS.map(({ name }) => move(add, { name, ready: true }));

const withDice = (person: Person, random: Random): { as: string; count: number } => ({
  as: person.id,
  count: Math.min(diceLeft(person), 2 + random(2)),
});

function inFight(state: State, able: Person[], random: Random): Move {
  const standing = everyone(state).filter((person) => isPresent(person) && isStanding(person));
  if (new Set(standing.map(sideOf)).size < 2) return move(scene);
  const spent = state.characters.find((person) => limitOf(person) < 3 && !strainObstacle(state, person));
  if (spent) return move(strain, { as: spent.id });
  if (!able.length) return move(next);
  const person = pickOne(able, random);
  if (diceLeft(person) <= 2 && person.acted) return move(pass, { as: person.id });
  const opponents = standing.filter((other) => sideOf(other) !== sideOf(person));
  return move(attack, { target: pickOne(opponents, random).id, ...withDice(person, random) });
}

function inStory(state: State, able: Person[], random: Random): Move {
  const [npc] = state.foes;
  if (npc)
    return isStanding(npc) && state.characters.some((each) => isPresent(each) && isStanding(each))
      ? move(fight, { first: pickOne(SIDES, random) })
      : move(remove, { who: [npc.id] });
  const injured = state.characters.find(({ injuries }) => injuries.length > 1 || injuries.some(({ rule }) => rule));
  if (injured) return move(cure, { who: injured.id, injury: injured.injuries[0]?.name });
  const hurt = state.characters.find((person) => !healingObstacle(person));
  if (hurt && !able.length) return move(mend, { who: hurt.id });
  if (able.length < Math.min(2, state.characters.filter(isStanding).length) || !able.length) return move(scene);
  const person = pickOne(able, random);
  if (hurt) return move(heal, { who: hurt.id, ...withDice(person, random) });
  if (person.horror > 3) return move(calm, withDice(person, random));
  // Foes and horror come without dice, so they wait until someone has rolled.
  const twist = person.acted ? random(5) : 0;
  if (twist === 1) return move(foe, { name: pickOne(ENEMIES, random).name, ready: true, count: random(2) });
  if (twist === 2 || twist === 3) return move(horror, { who: [person.id], amount: random(2) });
  return move(roll, { ...withDice(person, random), ...pickOne(TASKS, random) });
}

export function nextSample(state: State, _rules: ArkhamRules, random: Random): Move {
  const gone = state.characters.find(isGone);
  if (gone) return move(set, { who: gone.id, status: 'ok', horror: 0, trauma: 0 });
  const able = everyone(state).filter((person) => isPresent(person) && !obstacle(state, person, 'action'));
  return state.fight ? inFight(state, able, random) : inStory(state, able, random);
}
