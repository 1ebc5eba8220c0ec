import { isFoe, unmask } from '../../../cast.ts';
import { follow } from '../../../prompts.ts';
import { notNow, notUnderstood } from '../../../refusal.ts';
import { namesOf, sentence } from '../../../text.ts';
import type { LiminalTurn } from '../kit.ts';
import type { Character, Fighter, Item } from '../state.ts';
import { type Effect, listingOf } from '../tables.ts';
import { takeAction } from './attack.ts';
import { mustBeInPlay } from './body.ts';
import { isCastable } from './casting.ts';
import { threaten } from './harm.ts';
import { expend } from './inventory.ts';
import { showRoll, thrown } from './showing.ts';

/** A relic of the GM's own making has no listing: using it spends a charge, and no more. */
export function effectOf(item: Item): Effect | undefined {
  const listing = listingOf(item.name);
  return listing ? listing.use : item.charges && {};
}

function revive(turn: LiminalTurn, who: Fighter, label: string): void {
  const roll = thrown(turn, 'd4');
  who.dex += roll.total;
  if (!isFoe(who)) who.critical = 'no';
  showRoll(turn, who, roll, { label, verdict: `+${roll.total} DEX`, tone: 'good', moment: 'healing' });
}

function apply(
  turn: LiminalTurn,
  who: Fighter,
  { save, harm, revives, deprives, mutates }: Effect,
  label: string,
): void {
  const subject = who.id;
  if (save) follow(turn, { kind: 'save', subject, save: { ...save, cause: 'risk', label, risk: harm } });
  else if (harm) threaten(turn, who, harm, label);
  if (revives) revive(turn, who, label);
  if (deprives && !isFoe(who)) who.deprived = true;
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
  // Even someone who can only crawl can reach their own stims.
  if (!effect.revives || affected.some((who) => who !== user)) takeAction(turn, user);
  for (const who of named ?? []) unmask(turn, who);
  expend(user, item);
  const text = `${user.name} uses ${name}${named?.length ? ` on ${namesOf(named)}` : ''}.`;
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
