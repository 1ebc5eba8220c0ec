import { choiceOfParts, offer, one, required, word } from '../../../parts/index.ts';
import { isFoe, notNow, notUnderstood, type PromptContent } from '../../../play/index.ts';
import type { Field, Offer, Option } from '../../../screen/index.ts';
import { capitalised, namesOf } from '../../../text.ts';
import { bestStatistic, disabledOf, healable, isHalved, monstersOf, partyOf, poolsOf, spentOf } from '../body/pools.ts';
import { powerInWords } from '../cards/describe.ts';
import { ANY_POOL_PART, itemNames, SPECIAL_PART, specialNames } from '../cards/parts.ts';
import { heldItem, itemsOf } from '../items.ts';
import { hasDice } from '../rolls/dice.ts';
import type { Human, Monster, State } from '../state.ts';
import { LONG_NAMES, STATISTICS, scoreName } from '../stats.ts';
import { anyone, command, type DescentScope, type DescentTurn } from '../types.ts';
import { type Action, type Aim, basicAttack, takeAction } from './actions.ts';
import { ownSpecial } from './stamina.ts';
import { takeTurn } from './turns.ts';

/** The pool comes first, since a monster's name may share a word with it. */
const AIM = { pool: ANY_POOL_PART, who: one(anyone) };

export const attack = command({
  name: 'attack',
  about: 'Your basic attack: a d8 plus your best statistic, or the one you name. Naming a pool makes a Called Shot.',
  who: 'anyone',
  bareInChat: true,
  parts: { ...AIM, statistic: word('statistic', STATISTICS, { spellings: LONG_NAMES, label: 'Add', extra: true }) },
  run(turn, { statistic, ...aim }) {
    if (turn.acting && isFoe(turn.acting))
      notUnderstood('not-a-character', 'That attack is for a Human.', 'A monster attacks with: strike');
    const human = turn.actor();
    takeAction(turn, takeTurn(turn, human), human, basicAttack(human, statistic), aim);
  },
});

function useSpecial(turn: DescentTurn, name: string | undefined, aim: Aim): void {
  const human = turn.actor();
  const used = ownSpecial(human, name);
  const fight = takeTurn(turn, human);
  if (!used.charged) notNow('special-spent', `${used.name} is spent, until a Stamina roll recovers it.`);
  takeAction(turn, fight, human, { kind: 'special', ...used }, aim);
  used.charged = false;
}

export const special = command({
  name: 'special',
  about: 'Use one of your specials, on your turn. It is spent until a Stamina roll recovers it.',
  who: 'anyone',
  bareInChat: true,
  parts: { special: SPECIAL_PART, ...AIM },
  run: (turn, { special, ...aim }) => useSpecial(turn, special, aim),
});

const itemsAndSpecials = ({ state }: DescentScope): string[] => [...itemNames(state), ...specialNames(state)];

export const use = command({
  name: 'use',
  about: 'Use an item that you hold, on your turn. It works once. This takes the name of a special, too.',
  who: 'anyone',
  bareInChat: true,
  parts: { item: required(word('item', itemsAndSpecials), 'Use which item?'), ...AIM },
  run(turn, { item: name, ...aim }) {
    if (!itemNames(turn.state).includes(name)) return useSpecial(turn, name, aim);
    const human = turn.actor();
    const item = heldItem(turn.state, human, name);
    takeAction(turn, takeTurn(turn, human), human, { kind: 'item', ...item }, aim);
    item.holder = null;
  },
});

function aimField(state: State, monsters: Monster[], calledShots: boolean): Field[] {
  const several = monstersOf(state).length > 1;
  const options = monsters.flatMap((monster) =>
    (calledShots ? poolsOf(monster).filter(({ hp }) => hp) : [monster.torso]).map((pool) => ({
      label: several ? `${monster.name}: ${pool.name}` : pool.name,
      value: { pool: pool.name, who: monster.id },
      hint: pool === monster.torso ? undefined : 'Called Shot: +1 to its Dodge',
    })),
  );
  return several || options.length > 1 ? [choiceOfParts('aim', 'Aim at', options)] : [];
}

/** The pools that can be healed, with the worst hurt first. */
const patients = (state: State): Option[] =>
  partyOf(state)
    .flatMap((human) => healable(human).map((pool) => ({ human, pool })))
    .sort((a, b) => b.pool.max - b.pool.hp - (a.pool.max - a.pool.hp))
    .map(({ human, pool }) => ({
      label: `${human.name}: ${pool.name} ${pool.hp}/${pool.max}`,
      value: { pool: pool.name, who: human.id },
    }));

function powerOffer(state: State, human: Human, { kind, name, card }: Action): Offer[] {
  const hurt = card.heal ? patients(state) : [];
  const monsters = monstersOf(state).filter(({ stunned }) => card.damage || (card.stun && !stunned));
  const recharges = card.recharge && spentOf(human).length > 0;
  if (!hurt.length && !monsters.length && !card.guard && !recharges) return [];
  const calledShots = Boolean(card.damage) && !card.everyPool && !card.undodgeable;
  const aimed = monsters.length ? aimField(state, monsters, calledShots) : [];
  const rolls = Boolean(card.damage || card.heal);
  const fields = [...(hurt.length ? [choiceOfParts('patient', 'Heal', hurt)] : aimed), rolls && ('secret' as const)];
  // A question opens the form, so that nothing is spent before its card has been read.
  const confirm = `${capitalised(powerInWords(card))}. It takes your turn.`;
  const verb = `Use ${name} (${kind === 'item' ? 'works once' : 'spends it'})`;
  const form = { label: name, verb, odds: hasDice(card.damage ?? card.heal), confirm, fields };
  return kind === 'item'
    ? [offer(use, { ...form, id: `use-${name}`, tone: 'good', args: { item: name } })]
    : [offer(special, { ...form, id: `special-${name}`, tone: 'mind', args: { special: name } })];
}

function attackOffer(state: State, human: Human): Offer {
  const best = bestStatistic(human);
  const options = [best, ...STATISTICS.filter((each) => each !== best)].map((value) => ({
    label: `${scoreName(value)} ${human[value]}`,
    value,
  }));
  return offer(attack, {
    label: 'Attack',
    verb: 'Attack (ends turn)',
    odds: true,
    fields: [...aimField(state, monstersOf(state), true), { part: 'statistic', options, first: true }, 'secret'],
  });
}

const turnOffers = (state: State, human: Human): Offer[] => [
  attackOffer(state, human),
  ...human.specials.flatMap((each) => (each.charged ? powerOffer(state, human, { kind: 'special', ...each }) : [])),
  ...itemsOf(state, human).flatMap((item) => powerOffer(state, human, { kind: 'item', ...item })),
];

export function turnPrompt(state: State, human: Human): PromptContent {
  const monsters = monstersOf(state);
  const news = monsters.flatMap((monster) => [
    ...(isHalved(monster) ? [`${monster.name} is at half health`] : []),
    ...(disabledOf(monster).length ? [`${monster.name} has lost: ${namesOf(disabledOf(monster))}`] : []),
  ]);
  return {
    kicker: `Round ${state.fight?.round} · ${monsters.length > 2 ? `${monsters.length} monsters` : namesOf(monsters)}`,
    title: 'Your turn',
    lines: news.slice(0, 4),
    waiting: 'a move',
    tone: 'good',
    offers: turnOffers(state, human),
  };
}
