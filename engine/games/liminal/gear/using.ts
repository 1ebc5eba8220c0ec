import { maySetNumbers } from '../../../kit/index.ts';
import { type FieldFor, nameOptions, offer, required, word } from '../../../parts/index.ts';
import { follow, isFoe, notNow, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { didYouMean, namesOf, sentence } from '../../../text.ts';
import { awakeActor, takeAction, unmaskAll } from '../common/acting.ts';
import { itemName, targets } from '../common/parts.ts';
import { rollDice, showRoll } from '../common/showing.ts';
import { isAble, isGone, isKnown, isPresent, mustBeInPlay, othersPresent } from '../common/status.ts';
import { type Effect, listingOf } from '../common/tables.ts';
import { stopToxins } from '../harm/conditions.ts';
import { promptHarm } from '../harm/damage.ts';
import { isCastable } from '../magic/casting.ts';
import type { Character, Fighter, Harm, Item, State } from '../state.ts';
import { command, type LiminalScope, type LiminalTurn } from '../types.ts';
import { expend, findItem } from './inventory.ts';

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
  if (effect.aimed && !named?.length) notUnderstood('missing-part', `On whom? Name them after ${name}.`);
  const relic = item.kind === 'relic';
  // A relic's price is its user's to pay, whoever it is turned on.
  const affected = (!relic && named?.map(mustBeInPlay)) || [user];
  if (affected.length > 1 && !effect.blast && !maySetNumbers(turn.caller, turn.rules))
    notUnderstood('not-a-blast', `${name} works on one at a time. Name one.`);
  // Even someone who can only crawl can reach their own stims.
  const crawling = effect.revives && !isAble(user) && affected.every((who) => who === user);
  if (!crawling) takeAction(turn, user);
  unmaskAll(turn, [user], named ?? []);
  expend(user, item);
  const known = named?.filter(isKnown) ?? [];
  const text = `${user.name} uses ${name}${known.length ? ` on ${namesOf(known)}` : ''}.`;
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
  turn.note(`${character.name} recharges ${name}.`, { subject: character.id });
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

const carriedIn = ({ acting }: LiminalScope): string[] =>
  acting && !isFoe(acting) ? acting.items.map(({ name }) => name) : [];

/** A carried thing's name ends where it matches, so that a target can follow it. */
const carried = word('Item', carriedIn, {
  firstOnly: true,
  unknown: (text, scope: LiminalScope) =>
    notUnderstood(
      'unknown-item',
      scope.acting
        ? `${scope.acting.name} has no ${text}.${didYouMean(text, carriedIn(scope))}`
        : 'Whose? Add as=Name.',
    ),
});

const use = command({
  name: 'use',
  about:
    'Use a relic, a drug, a taser or the like, on yourself or on those named. It spends a charge, or the thing itself.',
  who: 'anyone',
  parts: { item: required(carried, 'Use what? Give its name.'), targets },
  run(turn, { item, targets }) {
    const character = awakeActor(turn);
    useItem(turn, character, findItem(character, item), targets);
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

export function useOffer(state: State, character: Character, item: Item): Offer | undefined {
  const effect = effectOf(item);
  if (!effect || item.charges?.left === 0 || isGone(character)) return undefined;
  const others = othersPresent(state, character);
  const on = (among: Fighter[]): FieldFor<'targets'> => ({
    part: 'targets',
    label: 'On',
    options: nameOptions(among),
    several: effect.aimed && effect.blast,
    optional: false,
  });
  return offer(use, {
    label: 'Use',
    verb: `Use ${item.name}`,
    note: item.about,
    odds: true,
    args: { item: item.name },
    fields: [
      effect.aimed && on([...state.foes.filter(isPresent), ...others]),
      (effect.revives || effect.cures) && { ...on([character, ...others]), first: true },
      'secret',
    ],
  });
}

/** Several things of one name share one offer. */
export function useOffers(state: State, character: Character): Offer[] {
  const byName = new Map<string, Offer>();
  for (const item of character.items) {
    const use = useOffer(state, character, item);
    if (use) byName.set(item.name, { ...use, id: `use ${item.name}`, label: `Use ${item.name}`, extra: true });
  }
  return [...byName.values()];
}

export function rechargeOffer(character: Character, { name, charges }: Item): Offer | undefined {
  if (!charges || charges.left >= charges.max || isGone(character)) return undefined;
  const how = listingOf(name)?.recharge?.how ?? 'Meet its condition';
  return offer(recharge, { label: 'Recharge', args: { item: name }, confirm: `${how}. Is it done?` });
}
