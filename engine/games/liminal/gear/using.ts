import { maySetNumbers } from '../../../kit/index.ts';
import { nameOptions, offer, required, word } from '../../../parts/index.ts';
import { follow, isFoe, notNow, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { namesOf, sentence } from '../../../text.ts';
import { actionCost, awakeActor, isAwakeFor, mayAct, takeAction, unmaskAll } from '../common/acting.ts';
import { costing, itemName, targets } from '../common/parts.ts';
import { rollDice, showRoll } from '../common/showing.ts';
import { isAble, isGone, isKnown, isPresent, mustBeInPlay, othersPresent, upper } from '../common/status.ts';
import { type Effect, listingOf } from '../common/tables.ts';
import { stopToxins } from '../harm/conditions.ts';
import { harmWord, promptHarm } from '../harm/damage.ts';
import { isCastable } from '../magic/casting.ts';
import type { Character, Fighter, Harm, Item } from '../state.ts';
import { command, type LiminalContext, type LiminalScope, type LiminalTurn } from '../types.ts';
import { costOfUsing, expend, findItem, itemId, noSuchItem, unlike } from './inventory.ts';

/** A relic of the GM's own making has no listing: using it spends a charge, and no more. */
function effectOf(item: Item): Effect | undefined {
  const listing = listingOf(item.name);
  return listing ? listing.use : item.charges && {};
}

function revive(turn: LiminalTurn, who: Fighter, label: string): void {
  const roll = rollDice(turn, 'd4', 'stims');
  who.dex += roll.total;
  who.temporaryDex += roll.total;
  if (!isFoe(who)) who.critical = 'no';
  showRoll(turn, who, roll, { label, verdict: `+${roll.total} DEX`, tone: 'good', moment: 'healing' });
}

function apply(
  turn: LiminalTurn,
  who: Fighter,
  { save, harm, revives, cures, deprivesFor, mutates }: Effect,
  label: string,
): void {
  const subject = who.id;
  if (save) follow(turn, { kind: 'save', subject, save: { ...save, cause: 'risk', label, risk: harm } });
  else if (harm) promptHarm(turn, who, harm, label);
  if (revives) revive(turn, who, label);
  if (cures) stopToxins(turn, who);
  if (deprivesFor && !isFoe(who)) {
    who.deprivedFor = deprivesFor;
    turn.note(`${who.name} is deprived for ${deprivesFor} hours.`, { subject });
  }
  if (mutates) follow(turn, { kind: 'mutation', subject });
}

function useItem(turn: LiminalTurn, user: Character, item: Item, named: Fighter[] | undefined): void {
  const { name } = item;
  const effect = effectOf(item);
  if (!effect) {
    const way = item.attacks ? ' Attack with it.' : isCastable(item) ? ' Cast it.' : '';
    notNow('no-use', `${name} has no rule for using it.${way || ' Tell the Warden what you do with it.'}`);
  }
  if (effect.aimed && !named?.length) notUnderstood('missing-part', 'On whom?', sentence(`Name them after ${name}`));
  const relic = item.kind === 'relic';
  // A relic's price is its user's to pay, whoever it is turned on.
  const affected = (!relic && named?.map(mustBeInPlay)) || [user];
  if (affected.length > 1 && !effect.blast && !maySetNumbers(turn.caller, turn.rules))
    notUnderstood('not-a-blast', `${name} works on one at a time, so pick one.`);
  // Even someone who can only crawl can reach their own stims.
  const crawling = effect.revives && !isAble(user) && affected.every((who) => who === user);
  if (!crawling) takeAction(turn, user);
  unmaskAll(turn, [user], named ?? []);
  expend(user, item);
  const known = named?.filter(isKnown) ?? [];
  const text = sentence(`${user.name} uses ${name}${known.length ? ` on ${namesOf(known)}` : ''}`);
  const card = {
    kicker: `${user.name} wakes a relic`,
    title: name,
    body: sentence(item.about ?? 'It answers'),
    tone: 'mind',
    moment: 'relic',
  } as const;
  turn.show(relic ? { kind: 'card', text, subject: user.id, ...card } : { kind: 'note', text, subject: user.id });
  for (const who of affected) apply(turn, who, effect, name);
}

function rechargeRelic(turn: LiminalTurn, character: Character, item: Item): void {
  const { name, charges } = item;
  if (!charges) notNow('no-charges', `${name} holds no charges.`);
  if (charges.left === charges.max) notNow('fully-charged', `${name} is fully charged.`);
  charges.left = charges.max;
  item.recharged = (item.recharged ?? 0) + 1;
  turn.note(sentence(`${character.name} recharges ${name}`), { subject: character.id });
  const recharge = listingOf(name)?.recharge;
  if (item.recharged === recharge?.omenAt) follow(turn, { kind: 'omen', subject: character.id });
  if (recharge) apply(turn, character, recharge, name);
}

/** What a relic costs each hour, from when it is used until it is taken off. */
export function hourlyHarmOf({ name, charges }: Item): Harm | undefined {
  const listing = listingOf(name);
  return listing?.hourly && charges?.left === 0 ? listing.use?.harm : undefined;
}

/** A relic with an hourly price is recharged by taking it off, so parting with it does not dodge the price of that. */
export function takeOff(turn: LiminalTurn, character: Character, item: Item): void {
  if (!item.charges || !hourlyHarmOf(item)) return;
  if (isGone(character)) item.charges.left = item.charges.max;
  else rechargeRelic(turn, character, item);
}

const deprivation = (hours: number | undefined): string | undefined =>
  hours ? `deprived for ${hours} hours` : undefined;

/** What `takeOff` costs, for a button. */
export const partingCost = (item: Item): string | undefined =>
  hourlyHarmOf(item) && deprivation(listingOf(item.name)?.recharge?.deprivesFor);

/** A name stands for the later of two, and the one that was gained first is to be used first. */
const carriedIn = ({ acting }: LiminalScope): Item[] => (acting && !isFoe(acting) ? [...acting.items].reverse() : []);

/** A carried thing's name ends where it matches, so that a target can follow it. */
const carried = word('Item', carriedIn, {
  firstOnly: true,
  unknown: (text, scope: LiminalScope) =>
    scope.acting
      ? noSuchItem({ name: scope.acting.name, items: carriedIn(scope) }, text)
      : notUnderstood('unknown-item', 'Whose?', 'Add as=Name.'),
});

const use = command({
  name: 'use',
  about:
    'Use a relic, a drug, a taser or the like, on yourself or on those named. It spends a charge, or the thing itself.',
  who: 'anyone',
  parts: { item: required(carried, 'Use what?', 'Give its name.'), targets },
  run(turn, { item, targets }) {
    useItem(turn, awakeActor(turn), item, targets);
  },
});

const recharge = command({
  name: 'recharge',
  about: "Refill a relic's charges, once its condition is met, and pay what that costs.",
  who: 'anyone',
  parts: { item: itemName },
  run(turn, { item }) {
    const character = awakeActor(turn);
    rechargeRelic(turn, character, findItem(character, item));
  },
});

export const USING_COMMANDS = [use, recharge];

/** Whom a character could use this on just now. A thing that is not aimed and heals nobody is for its user. */
function reachOf(context: LiminalContext, user: Character, effect: Effect): Fighter[] {
  const others = othersPresent(context.state, user);
  if (!mayAct(context, user)) return effect.revives && !isAble(user) ? [user] : [];
  if (effect.aimed) return [...context.state.foes.filter(isPresent), ...others];
  return effect.revives || effect.cures ? [user, ...others] : [user];
}

export function useOffer(context: LiminalContext, character: Character, item: Item): Offer | undefined {
  const effect = effectOf(item);
  if (!effect || item.charges?.left === 0 || !isAwakeFor(context, character)) return undefined;
  const reach = reachOf(context, character, effect);
  if (!reach.length) return undefined;
  const { aimed, blast, revives, cures, harm, save } = effect;
  const price = !aimed && !save && harm && `${harm.dice} ${harmWord(harm.kind)}`;
  return offer(use, {
    label: 'Use',
    verb: costing(`Use ${item.name}`, isAble(character) && actionCost(context.state), costOfUsing(item), price),
    note: item.about,
    // Any other dice are for a prompt that follows.
    odds: revives,
    args: { item: itemId(item) },
    fields: [
      (aimed || revives || cures) && {
        part: 'targets',
        label: 'On',
        options: nameOptions(reach),
        several: aimed && blast,
        optional: false,
        first: !aimed,
      },
      'secret',
    ],
  });
}

export const useOffers = (context: LiminalContext, character: Character): Offer[] =>
  unlike(character.items).flatMap((item) => {
    const use = useOffer(context, character, item);
    return use ? { ...use, id: `use ${itemId(item)}`, label: `Use ${item.name}`, extra: true } : [];
  });

export function rechargeOffer(item: Item): Offer | undefined {
  const { name, charges } = item;
  if (!charges || charges.left >= charges.max) return undefined;
  const { how = 'Meet its condition', mutates, save, deprivesFor } = listingOf(name)?.recharge ?? {};
  return offer(recharge, {
    label: 'Recharge',
    verb: costing(
      'Recharge',
      mutates && 'a mutation',
      save && `a ${upper(save.ability)} save`,
      deprivation(deprivesFor),
    ),
    args: { item: itemId(item) },
    confirm: `${how}. Is it done?`,
  });
}
