import { offer } from '../../../parts/index.ts';
import { notNow, whoActs } from '../../../play/index.ts';
import type { Die, Offer, PoolDice } from '../../../screen/index.ts';
import { promptTrauma } from '../harm/traumas.ts';
import { pickDice, sizeOf } from '../pool.ts';
import type { Action, Person } from '../state.ts';
import { type ArkhamContext, command } from '../types.ts';
import { effectiveSuccesses, gainsByMore, latestRoll, takeEffect } from './action.ts';
import { actionBeat } from './beat.ts';
import { isHit, isHorrorOne, oddsOf, successesOf } from './dice.ts';
import { poolField } from './fields.ts';
import { labelFor } from './labels.ts';
import { FROM_POOL } from './parts.ts';

/** A horror 1 is never rerolled, and a dropped die stays dropped. */
const missesOf = ({ dice, face }: Action, role: Die['role']): Die[] =>
  dice.filter((die) => die.role === role && die.kept && !isHit(die, face) && !isHorrorOne(die));

const rerollable = (action: Action): PoolDice => ({
  ordinary: missesOf(action, 'normal').length,
  horror: missesOf(action, 'horror').length,
});

export const reroll = command({
  name: 'reroll',
  about: 'When a knack allows it, roll the misses of your latest roll again: all, or so many. A horror 1 stays.',
  who: 'anyone',
  bareInChat: true,
  parts: FROM_POOL,
  run(turn, { count, horror }) {
    const person = whoActs(turn);
    const action = latestRoll(turn, person);
    if (action.rerolled && turn.caller.role !== 'gm')
      notNow('rerolled', 'That roll has been rerolled once. Only the GM may reroll it again.');
    const open = rerollable(action);
    const has = (held: string): string =>
      `${action.dice.some(isHorrorOne) ? 'A horror 1 is never rerolled. ' : ''}${person.name} has ${held} to reroll`;
    if (!sizeOf(open)) notNow('nothing-open', `${has('no miss')}.`);
    const taken = pickDice(open, count ?? open.ordinary + (horror ?? open.horror), horror, has);
    const toRoll = { ...taken, advantage: false, disadvantage: false };
    turn.odds(() => ({ odds: oddsOf(toRoll, action.face, action.difficulty - successesOf(action), turn.rules) }));

    const before = effectiveSuccesses(action);
    const again = [
      ...missesOf(action, 'normal').slice(0, taken.ordinary),
      ...missesOf(action, 'horror').slice(0, taken.horror),
    ];
    for (const die of again) die.value = turn.roll(6, die.role === 'horror' ? 'horror' : 'pool');
    action.rerolled = true;
    action.label = labelFor(turn.state, person, action.purpose) ?? action.label;
    const beat = actionBeat(turn.rules, person, action, 'rerolls');
    const lying = action.dice.map((die) => !again.includes(die));
    const dice = beat.dice.map((die, at) => (lying[at] ? { ...die, motion: 'still' as const } : die));
    turn.show({ ...beat, dice, label: `${beat.label} · Reroll`, group: undefined });
    takeEffect(turn, action, before);
    promptTrauma(turn, person, action.id, again.filter(isHorrorOne).length);
  },
});

export function rerollOffers({ latest }: Person, { state, audience }: ArkhamContext): Offer[] {
  if (!latest || (latest.rerolled && audience.role !== 'gm') || !gainsByMore(state, latest)) return [];
  const misses = rerollable(latest);
  if (!sizeOf(misses)) return [];
  const note = 'Only when a knack or the GM allows it. A horror 1 stays.';
  return [
    offer(reroll, { label: 'Reroll', odds: true, extra: true, note, fields: [poolField(misses, 'Misses'), 'secret'] }),
  ];
}
