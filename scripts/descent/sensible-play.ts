import { pickOne, type Random } from '../../engine/dice/random.ts';
import type { Power } from '../../engine/games/descent/cards/schema.ts';
import {
  bestStatistic,
  isArm,
  isHalved,
  monstersOf,
  partyOf,
  readySpecial,
  spentOf,
} from '../../engine/games/descent/rules/body.ts';
import { lacking, waysOn } from '../../engine/games/descent/rules/explore.ts';
import { itemsOf } from '../../engine/games/descent/rules/items.ts';
import { allowsCalledShot } from '../../engine/games/descent/rules/monster-turn.ts';
import { affordable } from '../../engine/games/descent/rules/upgrades.ts';
import type { Human, Monster, Prompt, State } from '../../engine/games/descent/state.ts';
import { isFoe } from '../../engine/play/cast.ts';
import { subjectOf } from '../../engine/play/prompts.ts';
import { quote } from '../../engine/screen/compose.ts';

/** A command, and the Human who sends it. Without one, it is the House's. */
export interface Step {
  text: string;
  by?: Human;
}

const WORTH_HEALING = 10;

const weakest = (state: State): Human | undefined => partyOf(state).sort((a, b) => a.torso.hp - b.torso.hp)[0];

/** The Humans use nothing that the rules hide from them. */
function humanTurn(state: State, human: Human, random: Random): string {
  const [monster] = monstersOf(state);
  const powers = [
    ...human.specials.filter(({ charged }) => charged).map((special) => ({ ...special, verb: 'special' })),
    ...itemsOf(state, human).map((item) => ({ ...item, verb: 'use' })),
  ];
  const using = (fits: (card: Power, verb: string) => unknown, aim = ''): string | undefined => {
    const power = powers.find(({ card, verb }) => fits(card, verb));
    return power && `${power.verb} ${quote(power.name)} ${aim}`;
  };
  const patient = weakest(state);
  const hurt = patient && patient.torso.max - patient.torso.hp >= WORTH_HEALING;
  const fresh = monster && !isHalved(monster);
  const limbs = fresh ? monster.limbs.filter(({ hp }) => hp) : [];
  return (
    (hurt ? using(({ heal }) => heal, quote(patient.name)) : undefined) ??
    using(({ damage }, verb) => damage && (verb === 'special' || state.room === 'escape')) ??
    using(({ stun }) => stun && !monster?.stunned) ??
    using(({ guard }) => guard && fresh && !state.fight?.guard) ??
    `attack ${limbs.length && random(3) === 1 ? quote(pickOne(limbs, random).name) : ''}`
  );
}

function houseTurn(state: State, monster: Monster, random: Random): string {
  const special = readySpecial(monster);
  const attack = special ?? monster.attack;
  const victim = weakest(state);
  const prey = victim && isHalved(victim) ? victim : pickOne(partyOf(state), random);
  const arm = prey.limbs.find((limb) => isArm(limb) && limb.hp);
  const named = (attack.targets ?? 'one') === 'one';
  const called = named && allowsCalledShot(attack) && arm && !isHalved(prey) && random(3) === 1;
  return ['strike', special && 'special', named && quote(prey.name), called && arm.name].filter(Boolean).join(' ');
}

function answer(state: State, prompt: Prompt, random: Random): Step {
  const { kind } = prompt;
  const who = subjectOf(state, prompt);
  if (isFoe(who)) return { text: kind === 'turn' ? houseTurn(state, who, random) : `roll as=${quote(who.name)}` };
  if (kind === 'turn') return { by: who, text: humanTurn(state, who, random) };
  if (kind === 'choice') return { by: who, text: `choose ${random(state.scene?.card.options.length ?? 1)}` };
  if (kind === 'recover') return { by: who, text: `recover ${quote(pickOne(spentOf(who), random).name)}` };
  return { by: who, text: 'roll' };
}

function betweenRooms(state: State, random: Random): Step {
  for (const human of partyOf(state)) {
    const wanted = [...human.limbs.map(({ name }) => name), bestStatistic(human)];
    if (human[bestStatistic(human)] >= 8) wanted.push('dodge');
    const upgrade = affordable(human).find(({ word }) => wanted.includes(word));
    if (upgrade) return { by: human, text: `upgrade ${upgrade.word}` };
  }
  // They search every room, since they cannot know which are worth it, and leave the locked one for last.
  const open = waysOn(state).filter((id) => !lacking(state, id).length);
  const unsearched = open.filter((id) => id !== 'cellar' && id !== 'escape');
  return { by: partyOf(state)[0], text: `go ${pickOne(unsearched.length ? unsearched : open, random)}` };
}

export function sensibleStep(state: State, random: Random): Step {
  const [prompt] = state.prompts;
  if (prompt) return answer(state, prompt, random);
  return state.room ? { text: 'next' } : betweenRooms(state, random);
}
