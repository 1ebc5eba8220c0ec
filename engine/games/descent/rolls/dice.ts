import { parseDice } from '../../../dice/notation.ts';
import { toSucceed } from '../../../dice/odds.ts';
import type { Random } from '../../../dice/random.ts';
import { die, type Thrown, throwDice } from '../../../dice/throw.ts';
import { rollBeat } from '../../../kit/index.ts';
import { GM_ONLY, isFoe, notNow } from '../../../play/index.ts';
import { DICE_COLOURS, type RollBeat } from '../../../screen/index.ts';
import { sentence } from '../../../text.ts';
import { partyOf, scoreOf } from '../body/pools.ts';
import type { Fighter, Human } from '../state.ts';
import { type Score, scoreName } from '../stats.ts';
import { command, type DescentTurn } from '../types.ts';

const D8 = 8;
/** With no more than this share of their torso left, a Human dodges for their life. */
const NEAR_DEATH = 0.25;
export const HOUSE_DICE = DICE_COLOURS.crimson;

interface Check {
  label?: string;
  bonus?: number;
  verdicts?: [success: string, failure: string];
  /** What to add under a success. */
  aside?: string;
  /** The moment of a success, if not `success`. */
  moment?: string;
  group?: string;
  /** The die's role, if not `check`. */
  role?: string;
  /** Doomcast rolls the die, though the sender may have entered others. */
  drawn?: boolean;
}

export const chanceUnder = (target: number): number => Math.min(1, target / D8);

export const rollNeeded = (target: number): string => `Roll ${target} or less on a d8`;

/** Rolls a d8, which succeeds at or under the score. The table is not told a monster's score until it is revealed. */
export function rollAgainst(turn: DescentTurn, who: Fighter, score: Score, check: Check = {}): boolean {
  const {
    label,
    bonus = 0,
    verdicts = ['Success', 'Failure'],
    moment = 'success',
    group,
    role = 'check',
    drawn,
  } = check;
  const target = scoreOf(turn.state, who, score) + bonus;
  const hidden = isFoe(who) && !who.known.some((fact) => fact === score);
  // The odds would tell the target, and even the House's page may be on stream.
  turn.odds(() => ({ odds: hidden ? [] : [toSucceed(chanceUnder(target))] }));
  const face = (drawn ? turn.draw : turn.roll)(D8, role);
  const success = face <= target;
  const verdict = verdicts[success ? 0 : 1];
  const name = scoreName(score);
  const beat = (shown: number | null): RollBeat =>
    rollBeat(who, {
      text: `${who.name} rolls ${face} against ${name}${shown === null ? '' : ` ${shown}`}${label ? ` (${label})` : ''}: ${verdict.toLowerCase()}.`,
      label: label ? `${label} · ${name}` : role === 'dodge' ? 'tries to dodge' : `rolls against ${name}`,
      dice: [die(D8, face)],
      total: face,
      target: shown,
      outcome: success ? 'success' : 'failure',
      needs: shown === null ? '' : `needs ${shown} or less`,
      verdict,
      tone: success === isFoe(who) ? 'bad' : 'good',
      ...(success && check.aside && { aside: check.aside }),
      wants: 'low',
      ...(role === 'dodge' && !isFoe(who) && who.torso.hp <= who.torso.max * NEAR_DEATH && { slow: true }),
      group,
      ...(drawn && { entered: false }),
      ...(isFoe(who) ? { colour: HOUSE_DICE } : { moment: success ? moment : 'failure' }),
    });
  turn.show(beat(target), hidden ? { ...GM_ONLY, standIn: beat(null) } : undefined);
  return success;
}

/** Throws a card's dice and adds to them. The total is never below 0. */
export function throwFor(roll: Random, dice: string, plus?: { value: number; name?: string }): Thrown {
  const thrown = throwDice(parseDice(dice), roll);
  if (!plus?.value) return { ...thrown, total: Math.max(0, thrown.total) };
  const term = [plus.value < 0 ? '−' : '+', plus.name, Math.abs(plus.value)].filter(Boolean).join(' ');
  return { ...thrown, total: Math.max(0, thrown.total + plus.value), sum: `${thrown.sum || thrown.total} ${term}` };
}

/** A card may give a plain number, for which no real dice can be entered. */
export const hasDice = (dice: string | undefined): boolean => Boolean(dice?.includes('d'));

export function rangeOf(dice: string, plus = 0): [least: number, most: number] {
  const total = (roll: Random): number => throwFor(roll, dice, { value: plus }).total;
  return [total(() => 1), total((sides) => sides)];
}

/**
 * Two Humans share the d8 by where they sit. Three take two faces each, in the order of their cards, and a 7 or an 8
 * is rolled again.
 */
export function randomHuman(turn: DescentTurn, drawn = false): Human {
  const party = partyOf(turn.state);
  const [first] = party;
  if (!first) notNow('no-humans', 'No living Human is at the table.');
  if (party.length === 1) return first;
  if (party.length > 2) party.sort((a, b) => a.rank - b.rank);
  const dice: RollBeat['dice'] = [];
  for (;;) {
    const face = (drawn ? turn.draw : turn.roll)(D8, 'victim');
    const picked = party[Math.floor((face - 1) / Math.floor(D8 / party.length))];
    dice.push({ ...die(D8, face), kept: picked !== undefined });
    if (!picked) continue;
    const text = sentence(`The House rolls ${face} for a random Human: ${picked.name}`);
    const told = { text, label: 'picks a Human', verdict: picked.name, tone: 'bad', colour: HOUSE_DICE } as const;
    turn.show(rollBeat({ name: 'The House' }, { dice, total: face, ...told, ...(drawn && { entered: false }) }));
    return picked;
  }
}

export const random = command({
  name: 'random',
  about: 'Pick a living Human with a d8.',
  who: 'gm',
  bareInChat: true,
  run(turn) {
    turn.note(sentence(`It falls to ${randomHuman(turn).name}`));
  },
});
