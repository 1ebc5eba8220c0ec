import { rollBeat, rolling, tellGm } from '../../../kit/index.ts';
import { choiceOfParts, flag, type OpenPart, offer, one, required } from '../../../parts/index.ts';
import { ask, GM_ONLY, isFoe, notNow, notUnderstood, type PromptContent } from '../../../play/index.ts';
import type { BannerBeat, Offer } from '../../../screen/index.ts';
import { namesOf, sentence } from '../../../text.ts';
import { hurtHuman } from '../body/harm.ts';
import { restore } from '../body/healing.ts';
import { changeIn, hasSpecial, monstersOf, partyOf, readySpecial } from '../body/pools.ts';
import { HUMAN_POOL_PART } from '../cards/parts.ts';
import type { MonsterAttack } from '../cards/schema.ts';
import { fitsAside, narrate, proclaim } from '../narration/narrate.ts';
import { HOUSE_DICE, hasDice, randomHuman, throwFor } from '../rolls/dice.ts';
import { type Fight, type Human, LIMBS, type Monster, type Prompt, type State, TORSO } from '../state.ts';
import { characters, command, type DescentTurn } from '../types.ts';
import { stamina } from './stamina.ts';
import { takeTurn, whoIsUp } from './turns.ts';

export const allowsCalledShot = ({ targets, undodgeable }: MonsterAttack): boolean => targets !== 'all' && !undodgeable;

function specialOf(monster: Monster): MonsterAttack {
  if (!monster.special || !hasSpecial(monster)) notNow('no-special', `${monster.name} has no special attack left.`);
  if (!monster.charged) notNow('special-spent', `${monster.name}’s special is spent until it recovers its Stamina.`);
  monster.charged = false;
  return monster.special;
}

/** With no `who`, an attack on one target goes for the marked Human, or else a random one. */
function victimsOf(
  turn: DescentTurn,
  fight: Fight,
  { targets = 'one' }: MonsterAttack,
  who?: Human | 'random',
): Human[] {
  const party = partyOf(turn.state);
  const named = who === 'random' ? undefined : who;
  if (named && targets !== 'one') {
    notUnderstood(
      'no-target',
      `That attack strikes ${targets === 'all' ? 'every' : 'a random'} Human.`,
      'Name nobody.',
    );
  }
  if (named && !party.includes(named)) notNow('not-fighting', `${named.name} is not in this fight.`);
  if (targets === 'all') return party;
  if (targets === 'random') return [randomHuman(turn)];
  const marked = who ? undefined : party.find(({ id }) => id === fight.quarry);
  fight.quarry = null;
  return [named ?? marked ?? randomHuman(turn)];
}

/** The table hears how hard the blow is. Its name, dice and bonus stay with the House. */
function rollDamage(turn: DescentTurn, monster: Monster, attack: MonsterAttack, at: string): number {
  const thrown = throwFor(rolling(turn, 'damage'), attack.damage, { value: changeIn(monster, 'damage') });
  const verdict = `${thrown.total} damage`;
  const aside = fitsAside(attack.text) ? attack.text : undefined;
  turn.state.script = aside ? [aside] : [];
  if (!aside)
    narrate(turn, { kicker: 'It attacks', title: monster.name, subject: monster.id, tone: 'bad' }, attack.text);
  const text = `${monster.name} attacks ${at}: ${verdict}.${aside ? ` ${sentence(aside)}` : ''}`;
  const common = { subject: monster.id, tone: 'bad', moment: 'foe-attacks', aside, text } as const;
  const roll = rollBeat(monster, {
    ...thrown,
    ...common,
    label: `${attack.name} · ${at}`,
    verdict,
    colour: HOUSE_DICE,
  });
  const standIn: BannerBeat = { kind: 'banner', ...common, title: `${verdict} coming for ${at}` };
  turn.show(roll, monster.known.includes('attacks') ? undefined : { ...GM_ONLY, standIn });
  return thrown.total;
}

export const strike = command({
  name: 'strike',
  about: "The monster's attack or special, on its turn. With no name, it goes for the marked Human or a random one.",
  who: 'gm',
  bareInChat: true,
  parts: { who: one(characters), pool: HUMAN_POOL_PART, special: flag(), random: flag() },
  run(turn, { who, pool = TORSO, special, random }) {
    const { state } = turn;
    const monster = [turn.acting, whoIsUp(state), ...monstersOf(state)].find((each) => each && isFoe(each));
    if (!monster || !isFoe(monster)) return notNow('no-fight', 'There is no fight on.');
    if (who && random) notUnderstood('given-twice', `Both ${who.name} and random are given. Pick one.`);
    const fight = takeTurn(turn, monster);
    const attack = special ? specialOf(monster) : monster.attack;
    if (pool !== TORSO && !allowsCalledShot(attack)) {
      const why = attack.undodgeable ? 'cannot be dodged' : 'strikes every Human';
      notUnderstood('no-called-shot', `That attack ${why}, so it makes no Called Shot.`);
    }
    const victims = victimsOf(turn, fight, attack, random ? 'random' : who);
    const whom = victims.length > 1 ? 'everyone' : namesOf(victims);
    const damage = rollDamage(turn, monster, attack, pool === TORSO ? whom : `${whom}’s ${pool.toLowerCase()}`);
    const group = turn.id();
    for (const human of victims) {
      if (attack.undodgeable) hurtHuman(turn, human, human.torso, damage);
      else ask(turn, { kind: 'dodge', subject: human.id, by: monster.id, attacker: monster.name, damage, pool, group });
    }
    if (attack.heal) tellGm(turn, `${monster.name} regains ${restore(monster.torso, attack.heal)} HP.`);
  },
});

export const target = command({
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

const POOL_OPTIONS = [
  { label: TORSO, value: TORSO },
  ...LIMBS.map((limb) => ({ label: limb, value: limb, hint: 'Called Shot: +1 to their Dodge' })),
];

function strikeFields(state: State, attack: MonsterAttack): OpenPart<typeof strike.parts>[] {
  const party = partyOf(state).map(({ id, name }) => ({ label: name, value: { who: id } }));
  const marked = party.filter(({ value }) => value.who === state.fight?.quarry);
  const others = party.filter((option) => !marked.includes(option));
  const whom = [...marked, { label: 'A random Human', value: { random: true } }, ...others];
  return [
    (attack.targets ?? 'one') === 'one' && choiceOfParts('whom', 'Whom', whom),
    allowsCalledShot(attack) && { part: 'pool', options: POOL_OPTIONS, first: true },
  ];
}

/** These stay on the GM's page while secrets are covered, so they name no ability. */
function strikeOffers(state: State, monster: Monster): Offer[] {
  const plain = offer(strike, {
    label: 'Attack',
    odds: hasDice(monster.attack.damage),
    fields: strikeFields(state, monster.attack),
  });
  const special = readySpecial(monster);
  if (!special) return [plain];
  const fields = strikeFields(state, special);
  const args = { special: true };
  return [
    plain,
    offer(strike, {
      id: 'special',
      label: 'Special attack',
      verb: 'Special attack (spends it)',
      odds: hasDice(special.damage),
      args,
      fields,
    }),
  ];
}

export function monsterPrompt(state: State, monster: Monster, { kind }: Prompt): PromptContent {
  const common = { kicker: 'The House', waiting: 'the House', tone: 'bad' } satisfies Partial<PromptContent>;
  return kind === 'stamina'
    ? { ...common, title: 'Its Stamina', offers: [offer(stamina, { id: 'roll', label: 'Roll Stamina' })] }
    : { ...common, title: 'Your turn', offers: strikeOffers(state, monster) };
}
