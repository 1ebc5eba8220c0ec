import { offer, required, word } from '../../../parts/index.ts';
import { notNow } from '../../../play/index.ts';
import type { Offer, Widget } from '../../../screen/index.ts';
import { fold, namesOf } from '../../../text.ts';
import { disabledOf, isArm, livingActor } from '../body/pools.ts';
import { isBetweenRooms, mustBeBetweenRooms } from '../phase.ts';
import { type Human, LIMBS, type State } from '../state.ts';
import { LONG_NAMES, SCORES, type Score, scoreName } from '../stats.ts';
import { command, type DescentTurn } from '../types.ts';

const PRICES = { leg: 1, arm: 2, dex: 3, int: 3, arc: 3, dodge: 5, stamina: 5 };
const HIGHEST_SCORE = 8;

interface Upgrade {
  /** The `what` of `upgrade`. */
  what: string;
  label: string;
  price: number;
  apply(): void;
}

/** All that a Human could buy, given the XP. */
function upgradesFor(human: Human): Upgrade[] {
  const limbs = disabledOf(human).map((limb) => ({
    what: limb.name,
    label: `${limb.name} restored`,
    price: isArm(limb) ? PRICES.arm : PRICES.leg,
    apply(): void {
      limb.hp = limb.max;
    },
  }));
  const scores = SCORES.filter((score) => human[score] < HIGHEST_SCORE).map((score) => ({
    what: score,
    label: `${scoreName(score)} to ${human[score] + 1}`,
    price: PRICES[score],
    apply(): void {
      human[score]++;
    },
  }));
  return [...limbs, ...scores];
}

export const affordable = (human: Human): Upgrade[] => upgradesFor(human).filter(({ price }) => price <= human.xp);

const isScore = (what: string): what is Score => SCORES.some((score) => score === what);

export const upgrade = command({
  name: 'upgrade',
  aliases: ['buy', 'restore'],
  about: 'Spend XP between rooms: a disabled leg costs 1, an arm 2, +1 DEX, INT or ARC 3, +1 Dodge or Stamina 5.',
  who: 'anyone',
  parts: {
    what: required(
      word<string>('upgrade', [...SCORES, ...LIMBS, 'arm', 'leg'], { spellings: LONG_NAMES }),
      'Upgrade what?',
      'Write it like: upgrade dex',
    ),
  },
  run(turn, { what }) {
    const human = livingActor(turn);
    mustBeBetweenRooms(turn.state, 'XP is spent');
    // `arm` and `leg` stand for whichever one is disabled.
    const bought = upgradesFor(human).find((each) => fold(each.what).endsWith(fold(what)));
    if (!bought) {
      if (isScore(what)) notNow('at-highest', `${scoreName(what)} cannot be raised above ${HIGHEST_SCORE}.`);
      return notNow(
        'not-disabled',
        `${human.name} has no disabled ${what.toLowerCase()}. XP restores only a limb at 0 HP.`,
      );
    }
    const { label, price } = bought;
    if (price > human.xp) notNow('too-little-xp', `That costs ${price} XP, and ${human.name} has ${human.xp}.`);
    human.xp -= price;
    bought.apply();
    turn.note(`${human.name} spends ${price} XP: ${label}.`, {
      subject: human.id,
      tone: 'good',
      moment: 'upgrade',
    });
  },
});

export function gainXp(turn: DescentTurn, humans: Human[]): void {
  for (const human of humans) human.xp++;
  if (humans.length)
    turn.note(`${namesOf(humans)} ${humans.length > 1 ? 'each gain' : 'gains'} 1 XP.`, { tone: 'good' });
}

/** Every price, so that a Human knows what to save for. */
export const priceList = (human: Human): Widget => ({
  kind: 'list',
  id: 'prices',
  label: `What XP buys between rooms (you have ${human.xp})`,
  rows: [
    { text: 'A disabled leg, restored', detail: `${PRICES.leg} XP` },
    { text: 'A disabled arm, restored', detail: `${PRICES.arm} XP` },
    { text: '+1 DEX, INT or ARC', detail: `${PRICES.dex} XP` },
    { text: '+1 Dodge or Stamina', detail: `${PRICES.dodge} XP` },
  ],
});

/** A phone has room for no more than this above the form for the next room. */
export const PRICES_IN_BRIEF = `${PRICES.leg} XP restores a leg, and ${PRICES.arm} an arm. ${PRICES.dex} raise DEX, INT or ARC, and ${PRICES.dodge} Dodge or Stamina.`;

export function upgradeOffer(state: State, human: Human): Offer | undefined {
  const options = affordable(human).map(({ what, label, price }) => ({ label: `${label} · ${price} XP`, value: what }));
  if (!options.length || !isBetweenRooms(state)) return undefined;
  return offer(upgrade, { label: 'Spend XP', fields: [{ part: 'what', label: 'Upgrade', options }] });
}
