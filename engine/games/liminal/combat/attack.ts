import type { OpenPart } from '../../../parts/index.ts';
import { choiceOfParts, eachNamed, flag, named, nameOptions, offer, words } from '../../../parts/index.ts';
import { isFoe, notNow, notUnderstood, whoActs } from '../../../play/index.ts';
import type { Offer, Option } from '../../../screen/index.ts';
import { didYouMean, dotted, listed, namesOf, sentence } from '../../../text.ts';
import { actionCost, takeAction } from '../common/acting.ts';
import { costing, EMBODY, fearField, hiddenWarning, mannerField, targets } from '../common/parts.ts';
import { falloutOf, hasEscaped, isAble, isKnown, isPresent } from '../common/status.ts';
import { FALLOUT, listingOf } from '../common/tables.ts';
import { dronesIn } from '../foes/powers.ts';
import { costOfUsing, describeAttack, refuseGoneItem } from '../gear/inventory.ts';
import { harmWord } from '../harm/damage.ts';
import type { Character, Fighter, Foe, State } from '../state.ts';
import { anyone, command, foes, type LiminalScope, type LiminalTurn } from '../types.ts';
import { isDetachment, type Strike, strike, strikesOf, UNARMED } from './strikes.ts';

const weaponOf = ({ attack: { name }, item }: Strike): { id: string; name: string } => ({
  id: item?.id ? `${item.id}/${name}` : name,
  name,
});

/** A name stands for the later of two, so the best comes last. */
const weaponsIn = ({ acting }: LiminalScope): { id: string; name: string }[] =>
  acting ? strikesOf(acting).map(weaponOf).reverse() : [];

const weapons = words('Weapon', weaponsIn, {
  takesUnknown: true,
  leadIns: ['with', 'and'],
  unknown(text, scope: LiminalScope) {
    if (!scope.acting) notUnderstood('no-actor', 'Who attacks?', 'Add as=Name.');
    refuseGoneItem(scope.acting, text);
    const known = strikesOf(scope.acting).map(({ attack }) => attack.name);
    const help = didYouMean(text, [...known, ...anyone.of(scope).map(({ name }) => name)]);
    const what = text === 'with' ? 'There is no such weapon' : `${text} is neither a target nor a weapon`;
    return notUnderstood('unknown-weapon', `${what} here.${help || sentence(` The attacker has: ${listed(known)}`)}`);
  },
});

/** A weapon that is given twice stands for two of its name. */
function inHand(attacker: Fighter, [one, other, third]: { id: string; name: string }[]): [Strike, ...Strike[]] {
  if (third) notUnderstood('too-many-weapons', 'At most two weapons can be used at once.');
  const held = strikesOf(attacker);
  const first = held.find((each) => weaponOf(each).id === one?.id) ?? held[0];
  if (!other) return [first];
  const left = held.filter((each) => each !== first && each.attack.name === other.name);
  const second =
    left.find((each) => weaponOf(each).id === other.id) ??
    left[0] ??
    notNow('no-second', sentence(`${attacker.name} has only one ${other.name}`));
  if (second.item && (second.item === first.item || [first, second].some(({ item }) => item?.slots === 2))) {
    notNow('two-handed', 'A bulky weapon takes both hands, so it cannot be used with another.');
  }
  return [first, second];
}

function onlyFoe({ state }: LiminalTurn, attacker: Fighter): Fighter[] {
  const others = (isFoe(attacker) ? state.characters : state.foes).filter((who) => isPresent(who) && !hasEscaped(who));
  if (others.length > 1) notUnderstood('missing-part', `Attack whom: ${namesOf(others, 'or')}?`);
  return others;
}

export const attack = command({
  name: 'attack',
  about:
    'Roll a weapon die as damage. Of all the dice against a target in a round, the highest counts. A blast rolls for each target; scatter rolls for how many. through is the drone for a delegated spell.',
  who: 'anyone',
  bareInChat: true,
  parts: {
    who: targets,
    weapons,
    ally: eachNamed(anyone, { label: 'Together with', extra: true }),
    impaired: flag(),
    enhanced: flag(),
    blast: flag(),
    scatter: flag({ label: 'Roll for how many the blast reaches', extra: true }),
    through: named(foes, { label: 'Cast through', extra: true }),
    ...EMBODY,
  },
  run(turn, { who, weapons, ally = [], ...manner }) {
    const attacker = whoActs(turn);
    const helpers = ally.filter((each) => each !== attacker);
    const stranger = helpers.find((each) => isFoe(each) !== isFoe(attacker));
    if (stranger) notUnderstood('not-an-ally', `${stranger.name} is not on ${attacker.name}'s side.`);
    for (const each of [attacker, ...helpers]) takeAction(turn, each);
    const own = inHand(attacker, weapons);
    const joining = helpers.map((helper) => {
      const held = strikesOf(helper);
      return (isFoe(helper) && held.find(({ attack }) => attack.name === own[0].attack.name)) || held[0];
    });
    strike(turn, [...own, ...joining], who ?? onlyFoe(turn, attacker), manner);
  },
});

function weaponLabel({ attack, item }: Strike): string {
  const toll = item && listingOf(item.name)?.toll;
  const price = toll && `${toll.dice} ${harmWord(toll.kind)}`;
  return costing(
    `${attack.name} ${describeAttack(attack)}`,
    item && costOfUsing(item),
    price,
    attack.delegated && 'a drone',
  );
}

const weaponOptions = (strikes: Strike[]): Option[] =>
  strikes
    .map((strike) => ({ label: weaponLabel(strike), value: { weapons: [weaponOf(strike).id] } }))
    .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at);

/** A detachment on either side changes the die, whatever the weapon's label says. */
function sizeHint(attacker: Fighter, target: Fighter): string | undefined {
  if (isDetachment(attacker)) return isDetachment(target) ? undefined : 'A detachment attacks enhanced, with a d12';
  return isDetachment(target) ? 'A detachment: any attack but a blast is impaired, a d4' : undefined;
}

const targetOptions = (attacker: Fighter, targets: Fighter[]): Option[] =>
  targets.flatMap((target) => nameOptions([target]).map((option) => ({ ...option, hint: sizeHint(attacker, target) })));

function attackFields(
  attacker: Fighter,
  targets: Fighter[],
  allies: Fighter[],
  strikes: Strike[],
): OpenPart<typeof attack.parts>[] {
  const oneHanded = strikes.filter(({ attack, item }) => attack !== UNARMED && item?.slots !== 2);
  const hasBlast = strikes.some(({ attack }) => attack.blast);
  return [
    {
      part: 'who',
      options: targetOptions(attacker, targets),
      first: true,
      several: hasBlast || isDetachment(attacker),
    },
    choiceOfParts('weapon', 'With', weaponOptions(strikes)),
    mannerField(falloutOf(attacker, FALLOUT.hunt) ? undefined : 'An unarmed attack stays a d4'),
    fearField(attacker),
    oneHanded.length > 1 &&
      choiceOfParts('second', 'Second weapon', weaponOptions(oneHanded), { initial: [], optional: true, extra: true }),
    allies.length > 0 && { part: 'ally', label: 'Together with (their action too)', options: nameOptions(allies) },
    hasBlast && 'scatter',
    'secret',
  ];
}

export function attackOffer(state: State, character: Character, foes: Foe[], allies: Character[]): Offer {
  const strikes = strikesOf(character).filter(({ item }) => item?.charges?.left !== 0);
  return offer(attack, {
    label: 'Attack',
    verb: costing('Attack', actionCost(state), hasEscaped(character) && 'rejoins the fight'),
    odds: true,
    fields: attackFields(character, foes, allies, strikes),
  });
}

export function foeAttackOffer(state: State, foe: Foe): Offer | undefined {
  const fighting = (who: Fighter): number => Number(isAble(who) && !hasEscaped(who));
  const party = state.characters.filter(isPresent).sort((a, b) => fighting(b) - fighting(a));
  if (!party.length) return undefined;
  const allies = state.foes.filter((other) => other !== foe && isPresent(other) && isAble(other));
  const delegates = foe.attacks.some(({ delegated }) => delegated);
  const drones = delegates ? dronesIn(state).filter(isKnown) : [];
  const strikes = strikesOf(foe).filter(({ attack }) => drones.length > 0 || !attack.delegated);
  return offer(attack, {
    label: 'Attacks…',
    verb: 'Attack',
    note:
      dotted(hiddenWarning(foe), delegates && !drones.length && 'His spells need a drone in the scene') || undefined,
    odds: true,
    args: { as: foe.id },
    fields: [
      ...attackFields(foe, party, allies, strikes),
      drones.length > 1 && { part: 'through', options: nameOptions(drones) },
    ],
  });
}
