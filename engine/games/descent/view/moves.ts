import { quote } from '../../../screen/compose.ts';
import { firstOf, nameOptions, SECRET_FIELD } from '../../../screen/fields.ts';
import type { Field, Offer, Option } from '../../../screen/offers.ts';
import { capitalised } from '../../../text.ts';
import { type MonsterAttack, type Power, STATISTICS } from '../cards/schema.ts';
import { powerInWords } from '../describe.ts';
import { bestStatistic, healable, monstersOf, partyOf, poolsOf, readySpecial, scoreName } from '../rules/body.ts';
import { itemsOf } from '../rules/items.ts';
import { allowsCalledShot } from '../rules/monster-turn.ts';
import { type Human, LIMBS, type Monster, type State, TORSO } from '../state.ts';

const CALLED_SHOT = 'Called Shot: +1 to its Dodge';

function aimField(state: State, called: boolean): Field[] {
  const monsters = monstersOf(state);
  const options = monsters.flatMap((monster) =>
    (called ? poolsOf(monster).filter(({ hp }) => hp) : [monster.torso]).map(
      (pool): Option => ({
        label: monsters.length > 1 ? `${monster.name}: ${pool.name}` : pool.name,
        text: monsters.length > 1 ? `${quote(pool.name)} ${quote(monster.name)}` : quote(pool.name),
        hint: pool === monster.torso ? undefined : CALLED_SHOT,
      }),
    ),
  );
  return options.length > 1 ? [firstOf('aim', 'Aim at', options)] : [];
}

/** The worst hurt comes first. */
const patients = (state: State): Option[] =>
  partyOf(state)
    .flatMap((human) => healable(human).map((pool) => ({ human, pool })))
    .sort((a, b) => b.pool.max - b.pool.hp - (a.pool.max - a.pool.hp))
    .map(({ human, pool }) => ({
      label: `${human.name}: ${pool.name} ${pool.hp}/${pool.max}`,
      text: `${quote(pool.name)} ${quote(human.name)}`,
    }));

function powerOffer(state: State, verb: 'special' | 'use', { name, card }: { name: string; card: Power }): Offer[] {
  const hurt = card.heal ? patients(state) : [];
  if (card.heal && !hurt.length && !card.guard && !card.recharge) return [];
  const aimed =
    card.damage || card.stun ? aimField(state, Boolean(card.damage) && !card.everyPool && !card.undodgeable) : [];
  const rolls = Boolean(card.damage || card.heal);
  const fields = [...(hurt.length ? [firstOf('patient', 'Heal', hurt)] : aimed), ...(rolls ? [SECRET_FIELD] : [])];
  const words = `${capitalised(powerInWords(card))}.`;
  return [
    {
      id: `${verb}-${name}`,
      label: name,
      verb: `Use ${name}`,
      command: `${verb} ${quote(name)}`,
      tone: verb === 'use' ? 'good' : 'mind',
      odds: rolls,
      // A question opens the form, so that nothing is spent before its card has been read.
      confirm: `${words} ${verb === 'use' ? 'It works once.' : 'It is then spent.'}`,
      fields,
    },
  ];
}

export function humanMoves(state: State, human: Human): Offer[] {
  const best = bestStatistic(human);
  const statistics = [best, ...STATISTICS.filter((each) => each !== best)].map((each) => ({
    label: `${scoreName(each)} ${human[each]}`,
    text: each,
  }));
  const fields = [...aimField(state, true), firstOf('statistic', 'Add', statistics, { extra: true }), SECRET_FIELD];
  return [
    { id: 'attack', label: 'Attack', command: 'attack', odds: true, fields },
    ...human.specials.filter(({ charged }) => charged).flatMap((special) => powerOffer(state, 'special', special)),
    ...itemsOf(state, human).flatMap((item) => powerOffer(state, 'use', item)),
  ];
}

function strikeFields(state: State, attack: MonsterAttack): Field[] {
  const party = partyOf(state);
  const marked = party.filter(({ id }) => id === state.fight?.quarry);
  const others = party.filter((human) => !marked.includes(human));
  const whom = [...nameOptions(marked), { label: 'A random Human', text: 'random' }, ...nameOptions(others)];
  const pools = [TORSO, ...LIMBS].map((label) => ({ label, text: quote(label) }));
  return [
    ...((attack.targets ?? 'one') === 'one' ? [firstOf('whom', 'Whom', whom)] : []),
    ...(allowsCalledShot(attack) ? [firstOf('pool', 'Where', pools)] : []),
  ];
}

/** These stay on the GM's page while secrets are covered, so they name no ability. */
export function monsterMoves(state: State, monster: Monster): Offer[] {
  const offer = (id: string, label: string, command: string, attack: MonsterAttack): Offer => ({
    id,
    label,
    command,
    odds: true,
    fields: strikeFields(state, attack),
  });
  const special = readySpecial(monster);
  return [
    offer('strike', 'Attack', 'strike', monster.attack),
    ...(special ? [offer('special', 'Special attack', 'strike special', special)] : []),
  ];
}
