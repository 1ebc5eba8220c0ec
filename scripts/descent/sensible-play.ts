import { pickOne, type Random } from '../../engine/dice/random.ts';
import {
  bestStatistic,
  isArm,
  isHalved,
  monstersOf,
  partyOf,
  readySpecial,
  spentOf,
} from '../../engine/games/descent/body/pools.ts';
import type { Power } from '../../engine/games/descent/cards/schema.ts';
import { attack, special, use } from '../../engine/games/descent/fight/human-turn.ts';
import { allowsCalledShot, strike } from '../../engine/games/descent/fight/monster-turn.ts';
import { recover } from '../../engine/games/descent/fight/stamina.ts';
import { affordable, upgrade } from '../../engine/games/descent/humans/upgrades.ts';
import { itemsOf } from '../../engine/games/descent/items.ts';
import { roll } from '../../engine/games/descent/rolls/roll.ts';
import { next } from '../../engine/games/descent/rooms/deck.ts';
import { go, lacking, waysOn } from '../../engine/games/descent/rooms/explore.ts';
import { choose } from '../../engine/games/descent/scenes.ts';
import type { Human, Monster, Prompt, State } from '../../engine/games/descent/state.ts';
import { move } from '../../engine/parts/offer.ts';
import { isFoe } from '../../engine/play/cast.ts';
import { subjectOf } from '../../engine/play/prompts.ts';
import type { Move } from '../../engine/screen/move.ts';

/** A move, and the Human who sends it. Without one, it is the House's. */
export interface Step {
  move: Move;
  by?: Human;
}

const WORTH_HEALING = 10;

const weakest = (state: State): Human | undefined => partyOf(state).sort((a, b) => a.torso.hp - b.torso.hp)[0];

/** The Humans use nothing that the rules hide from them. */
function humanTurn(state: State, human: Human, random: Random): Move {
  const [monster] = monstersOf(state);
  const powers = [
    ...human.specials.filter(({ charged }) => charged).map((each) => ({ ...each, isItem: false })),
    ...itemsOf(state, human).map((item) => ({ ...item, isItem: true })),
  ];
  const using = (fits: (card: Power, isItem: boolean) => unknown, who?: string): Move | undefined => {
    const power = powers.find(({ card, isItem }) => fits(card, isItem));
    if (!power) return undefined;
    return power.isItem ? move(use, { item: power.name, who }) : move(special, { special: power.name, who });
  };
  const patient = weakest(state);
  const hurt = patient && patient.torso.max - patient.torso.hp >= WORTH_HEALING;
  const fresh = monster && !isHalved(monster);
  const limbs = fresh ? monster.limbs.filter(({ hp }) => hp) : [];
  return (
    (hurt ? using(({ heal }) => heal, patient.id) : undefined) ??
    using(({ damage }, isItem) => damage && (!isItem || state.room === 'escape')) ??
    using(({ stun }) => stun && !monster?.stunned) ??
    using(({ guard }) => guard && fresh && !state.fight?.guard) ??
    move(attack, { pool: limbs.length && random(3) === 1 ? pickOne(limbs, random).name : undefined })
  );
}

function houseTurn(state: State, monster: Monster, random: Random): Move {
  const ready = readySpecial(monster);
  const blow = ready ?? monster.attack;
  const victim = weakest(state);
  const prey = victim && isHalved(victim) ? victim : pickOne(partyOf(state), random);
  const arm = prey.limbs.find((limb) => isArm(limb) && limb.hp);
  const named = (blow.targets ?? 'one') === 'one';
  const called = named && allowsCalledShot(blow) && arm && !isHalved(prey) && random(3) === 1;
  return move(strike, {
    special: Boolean(ready),
    who: named ? prey.id : undefined,
    pool: called ? arm.name : undefined,
  });
}

function answer(state: State, prompt: Prompt, random: Random): Step {
  const { kind } = prompt;
  const who = subjectOf(state, prompt);
  if (isFoe(who)) return { move: kind === 'turn' ? houseTurn(state, who, random) : move(roll, { as: who.id }) };
  if (kind === 'turn') return { by: who, move: humanTurn(state, who, random) };
  if (kind === 'choice')
    return { by: who, move: move(choose, { option: random(state.scene?.card.options.length ?? 1) }) };
  if (kind === 'recover') return { by: who, move: move(recover, { special: pickOne(spentOf(who), random).name }) };
  return { by: who, move: move(roll) };
}

function betweenRooms(state: State, random: Random): Step {
  for (const human of partyOf(state)) {
    const wanted = [...human.limbs.map(({ name }) => name), bestStatistic(human)];
    if (human[bestStatistic(human)] >= 8) wanted.push('dodge');
    const bought = affordable(human).find(({ what }) => wanted.includes(what));
    if (bought) return { by: human, move: move(upgrade, { what: bought.what }) };
  }
  // They search every room, since they cannot know which are worth it, and leave the locked one for last.
  const open = waysOn(state).filter((id) => !lacking(state, id).length);
  const unsearched = open.filter((id) => id !== 'cellar' && id !== 'escape');
  return { by: partyOf(state)[0], move: move(go, { room: pickOne(unsearched.length ? unsearched : open, random) }) };
}

export function sensibleStep(state: State, random: Random): Step {
  const [prompt] = state.prompts;
  if (prompt) return answer(state, prompt, random);
  return state.room ? { move: move(next) } : betweenRooms(state, random);
}
