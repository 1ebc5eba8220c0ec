import { notNow } from '../../../play/refusal.ts';
import { fold } from '../../../text.ts';
import type { DescentTurn } from '../kit.ts';
import { type Human, SCORES, type Score } from '../state.ts';
import { disabledOf, isArm, scoreName } from './body.ts';

const PRICES = { leg: 1, arm: 2, dex: 3, int: 3, arc: 3, dodge: 5, stamina: 5 };
const HIGHEST_SCORE = 8;

interface Upgrade {
  /** As `upgrade` takes it. */
  word: string;
  label: string;
  price: number;
  apply(): void;
}

/** All that a Human could buy, given the XP. */
function upgradesFor(human: Human): Upgrade[] {
  const limbs = disabledOf(human).map((limb) => ({
    word: limb.name,
    label: `${limb.name} restored`,
    price: isArm(limb) ? PRICES.arm : PRICES.leg,
    apply(): void {
      limb.hp = limb.max;
    },
  }));
  const scores = SCORES.filter((score) => human[score] < HIGHEST_SCORE).map((score) => ({
    word: score,
    label: `${scoreName(score)} to ${human[score] + 1}`,
    price: PRICES[score],
    apply(): void {
      human[score]++;
    },
  }));
  return [...limbs, ...scores];
}

export const affordable = (human: Human): Upgrade[] => upgradesFor(human).filter(({ price }) => price <= human.xp);

const isScore = (word: string): word is Score => SCORES.some((score) => score === word);

/** `arm` and `leg` stand for whichever one is disabled. */
export function buy(turn: DescentTurn, human: Human, word: string): void {
  const upgrade = upgradesFor(human).find((each) => fold(each.word).endsWith(fold(word)));
  if (!upgrade) {
    if (isScore(word)) notNow('at-highest', `${scoreName(word)} cannot be raised above ${HIGHEST_SCORE}.`);
    notNow('not-disabled', `${human.name} has no disabled ${word.toLowerCase()}. XP restores only a limb at 0 HP.`);
  }
  const { label, price } = upgrade;
  if (price > human.xp) notNow('too-little-xp', `That costs ${price} XP, and ${human.name} has ${human.xp}.`);
  human.xp -= price;
  upgrade.apply();
  turn.note(`${human.name} spends ${price} XP: ${label}.`, { subject: human.id, tone: 'good', moment: 'upgrade' });
}
