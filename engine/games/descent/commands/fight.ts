import { word } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { one } from '../../../parts/names.ts';
import { required } from '../../../parts/part.ts';
import { isFoe } from '../../../play/cast.ts';
import { answering } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { calledSo, namesOf } from '../../../text.ts';
import { STATISTICS } from '../cards/schema.ts';
import { anyone, characters, command, type DescentTurn } from '../kit.ts';
import { monstersOf, partyOf, spentOf } from '../rules/body.ts';
import { recharge, takeTurn, whoIsUp } from '../rules/fight.ts';
import { type Aim, basicAttack, makeMove } from '../rules/human-turn.ts';
import { heldItem } from '../rules/items.ts';
import { monsterStrikes } from '../rules/monster-turn.ts';
import { proclaim } from '../rules/telling.ts';
import type { Human } from '../state.ts';
import { anyPool, cardFrom, itemNames, LONG_NAMES, limb, specialNames } from './parts.ts';

const AIM = { pool: anyPool(), who: one(anyone) };

function ownSpecial(human: Human, name: string | undefined): Human['specials'][number] {
  const special = calledSo(human.specials, name ?? '');
  return (
    special ?? notUnderstood('unknown-special', `${human.name}’s specials are ${namesOf(human.specials)}. Name one.`)
  );
}

const attack = command({
  name: 'attack',
  about: 'Your basic attack: a d8 plus your best statistic, or the one you name. Naming a pool makes a Called Shot.',
  who: 'anyone',
  bareInChat: true,
  parts: { ...AIM, statistic: word('statistic', STATISTICS, { spellings: LONG_NAMES }) },
  run(turn, { statistic, ...aim }) {
    if (turn.acting && isFoe(turn.acting)) notUnderstood('not-a-character', 'A monster attacks with: strike');
    const human = turn.actor();
    makeMove(turn, takeTurn(turn, human), human, basicAttack(human, statistic), aim);
  },
});

function useSpecial(turn: DescentTurn, name: string | undefined, aim: Aim): void {
  const human = turn.actor();
  const used = ownSpecial(human, name);
  const fight = takeTurn(turn, human);
  if (!used.charged) notNow('special-spent', `${used.name} is spent, until a Stamina roll recovers it.`);
  makeMove(turn, fight, human, { kind: 'special', ...used }, aim);
  used.charged = false;
}

const special = command({
  name: 'special',
  about: 'Use one of your specials, on your turn. It is spent until a Stamina roll recovers it.',
  who: 'anyone',
  bareInChat: true,
  parts: { name: cardFrom('special', specialNames), ...AIM },
  run: (turn, { name, ...aim }) => useSpecial(turn, name, aim),
});

const use = command({
  name: 'use',
  about: 'Use an item that you hold, on your turn. It works once. This takes the name of a special, too.',
  who: 'anyone',
  bareInChat: true,
  parts: { name: required(cardFrom('item', itemNames, specialNames), 'Use which item?'), ...AIM },
  run(turn, { name, ...aim }) {
    if (!itemNames(turn.state).includes(name)) return useSpecial(turn, name, aim);
    const human = turn.actor();
    const item = heldItem(turn.state, human, name);
    makeMove(turn, takeTurn(turn, human), human, { kind: 'item', ...item }, aim);
    item.holder = null;
  },
});

const recover = command({
  name: 'recover',
  about: 'After a good Stamina roll with both specials spent, pick the one that comes back.',
  who: 'anyone',
  parts: { name: cardFrom('special', specialNames) },
  run(turn, { name }) {
    const human = turn.actor();
    answering(turn, 'recover', 'choice of special');
    const picked = ownSpecial(human, name);
    if (!spentOf(human).includes(picked)) notNow('special-charged', `${picked.name} is charged already.`);
    recharge(turn, human, picked);
  },
});

const strike = command({
  name: 'strike',
  about: "The monster's attack or special, on its turn. With no name, it goes for the marked Human or a random one.",
  who: 'gm',
  bareInChat: true,
  parts: { who: one(characters), pool: limb(), special: flag(), random: flag() },
  run(turn, { who, pool, special, random }) {
    const { state } = turn;
    const monster = [turn.acting, whoIsUp(state), ...monstersOf(state)].find((each) => each && isFoe(each));
    if (!monster || !isFoe(monster)) return notNow('no-fight', 'There is no fight on.');
    if (who && random) notUnderstood('given-twice', `Both ${who.name} and random are given. Pick one.`);
    monsterStrikes(turn, monster, { who: random ? 'random' : who, pool, special });
  },
});

const target = command({
  name: 'target',
  about: "Mark a Human for the monster's next attack on one target. This is what chat votes for.",
  who: 'gm',
  parts: { who: required(one(characters), 'Mark which Human?') },
  run(turn, { who }) {
    const { state } = turn;
    if (!state.fight) return notNow('no-fight', 'There is no fight on.');
    if (!partyOf(state).includes(who)) notNow('not-fighting', `${who.name} is not in this fight.`);
    state.fight.quarry = who.id;
    proclaim(turn, `${who.name} is marked`, 'The next blow is meant for them.', { subject: who.id, tone: 'bad' });
  },
});

export const FIGHT_COMMANDS = [attack, special, use, recover, strike, target];
