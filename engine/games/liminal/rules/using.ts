import { isFoe } from '../../../play/cast.ts';
import { follow } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { namesOf, sentence } from '../../../text.ts';
import type { Character, Fighter, Harm, Item } from '../state.ts';
import { type Effect, listingOf } from '../tables.ts';
import type { LiminalTurn } from '../types.ts';
import { isTrusted, takeAction, unmaskAll } from './acting.ts';
import { isAble, isGone, isKnown, mustBeInPlay } from './body.ts';
import { isCastable } from './casting.ts';
import { stopToxins } from './conditions.ts';
import { threaten } from './harm.ts';
import { expend } from './inventory.ts';
import { rollDice, showRoll } from './showing.ts';

/** A relic of the GM's own making has no listing: using it spends a charge, and no more. */
export function effectOf(item: Item): Effect | undefined {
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
  else if (harm) threaten(turn, who, harm, label);
  if (revives) revive(turn, who, label);
  if (cures) stopToxins(turn, who);
  if (deprivesFor && !isFoe(who)) {
    who.deprivedFor = deprivesFor;
    turn.note(`${who.name} is deprived for ${deprivesFor} hours.`, { subject });
  }
  if (mutates) follow(turn, { kind: 'mutation', subject });
}

export function useItem(turn: LiminalTurn, user: Character, item: Item, named: Fighter[] | undefined): void {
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
  if (affected.length > 1 && !effect.blast && !isTrusted(turn))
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

export function rechargeRelic(turn: LiminalTurn, character: Character, item: Item): void {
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

/** Taking such a relic off is what recharges it, so its price cannot be dodged by parting with it. */
export function takeOff(turn: LiminalTurn, character: Character, item: Item): void {
  if (!item.charges || !hourlyHarmOf(item)) return;
  if (isGone(character)) item.charges.left = item.charges.max;
  else rechargeRelic(turn, character, item);
}
