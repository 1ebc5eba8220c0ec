import { pickOne, type Random } from '../../dice/random.ts';
import { everyone } from '../../play/cast.ts';
import { quote } from '../../screen/compose.ts';
import { INVESTIGATORS, NPCS } from './presets.ts';
import { healingObstacle } from './rules/healing.ts';
import { strainObstacle } from './rules/injury.ts';
import { isGone, isPresent, isStanding, obstacle, sideOf } from './rules/person.ts';
import { diceLeft, limitOf } from './rules/pool.ts';
import type { ArkhamRules } from './settings.ts';
import type { Person, State } from './state.ts';

const TASKS = [
  'wits label="search the customs house"',
  'lore label="read the tide tables backwards"',
  'presence label="talk past the night porter"',
  'athletics vs=2 label="force the crypt gate"',
  'intuition label="sense what the widow hides"',
];
const ENEMIES = NPCS.filter(({ stance }) => !stance);

export const party = INVESTIGATORS.map(({ name }) => `add ${quote(name)} ready`);

const as = ({ name }: Person): string => `as=${quote(name)}`;
const handful = (person: Person, random: Random): string =>
  `${Math.min(diceLeft(person), 2 + random(2))} ${as(person)}`;

function inFight(state: State, able: Person[], random: Random): string {
  const standing = everyone(state).filter((person) => isPresent(person) && isStanding(person));
  if (new Set(standing.map(sideOf)).size < 2) return 'scene';
  const spent = state.characters.find((person) => limitOf(person) < 3 && !strainObstacle(state, person));
  if (spent) return `strain ${as(spent)}`;
  if (!able.length) return 'next';
  const person = pickOne(able, random);
  if (diceLeft(person) <= 2 && person.acted) return `pass ${as(person)}`;
  const target = pickOne(
    standing.filter((other) => sideOf(other) !== sideOf(person)),
    random,
  );
  return `attack ${quote(target.name)} ${handful(person, random)}`;
}

function inStory(state: State, able: Person[], random: Random): string {
  const [npc] = state.foes;
  if (npc)
    return isStanding(npc) && state.characters.some((each) => isPresent(each) && isStanding(each))
      ? `fight ${pickOne(['investigators', 'gm'], random)}`
      : `remove ${quote(npc.name)}`;
  const injured = state.characters.find(({ injuries }) => injuries.length > 1 || injuries.some(({ rule }) => rule));
  if (injured) return `cure ${quote(injured.name)} ${quote(injured.injuries[0]?.name ?? '')}`;
  const hurt = state.characters.find((person) => !healingObstacle(person));
  if (hurt && !able.length) return `mend ${quote(hurt.name)}`;
  if (able.length < Math.min(2, state.characters.filter(isStanding).length) || !able.length) return 'scene';
  const person = pickOne(able, random);
  if (hurt) return `heal ${quote(hurt.name)} ${handful(person, random)}`;
  if (person.horror > 3) return `calm ${handful(person, random)}`;
  // Foes and horror come without dice, so they wait until someone has rolled.
  const twist = person.acted ? random(5) : 0;
  if (twist === 1) return `foe ${quote(pickOne(ENEMIES, random).name)} ready count=${random(2)}`;
  if (twist === 2 || twist === 3) return `horror ${quote(person.name)} ${random(2)}`;
  return `roll ${handful(person, random)} ${pickOne(TASKS, random)}`;
}

export function next(state: State, _rules: ArkhamRules, random: Random): string {
  const gone = state.characters.find(isGone);
  if (gone) return `set ${quote(gone.name)} status=ok horror=0 trauma=0`;
  const able = everyone(state).filter((person) => isPresent(person) && !obstacle(state, person, 'action'));
  return state.fight ? inFight(state, able, random) : inStory(state, able, random);
}
