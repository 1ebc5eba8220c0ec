import { keepHarm, partyField } from '../../../kit/index.ts';
import { amount, flag, offer, one, required } from '../../../parts/index.ts';
import { isFoe } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { dotted } from '../../../text.ts';
import { injuryInTheWay, type Obstacle, refuse } from '../actions/obstacles.ts';
import { announce, inPlay, isCrowd, isWounded, mustBeInPlay, sideOf, targets } from '../cast/person.ts';
import { damageOf, diceText, limitOf, setLimit } from '../pool.ts';
import type { Person } from '../state.ts';
import { LARGEST_POOL } from '../stats.ts';
import { type ArkhamTurn, anyone, command } from '../types.ts';

/** `moment` is what the recap counts the loss as. */
export function lowerLimit(turn: ArkhamTurn, person: Person, most: number, moment?: string): void {
  const amount = Math.min(most, limitOf(person));
  setLimit(person, limitOf(person) - amount);
  if (!isFoe(person)) keepHarm(turn, person, { part: 'pool', amount, moment });
}

/** `dealt` is the damage before armour. */
export function takeDamage(
  turn: ArkhamTurn,
  person: Person,
  dealt: number,
  { piercing = false, quiet = false } = {},
): void {
  const { name } = person;
  const stopped = piercing ? 0 : Math.min(dealt, person.armor);
  const damage = dealt - stopped;
  if (!damage) {
    announce(turn, person, { title: `${name}'s armour holds`, tone: 'muted' }, quiet);
    return;
  }
  const wasWounded = isWounded(person);
  lowerLimit(turn, person, damage, 'wound');
  const title = `${name} takes ${damage} damage`;
  const takes = stopped ? `${title} (armour stops ${stopped})` : title;
  if (isWounded(person) && !wasWounded) {
    const status = sideOf(person) === 'gm' ? 'defeated' : 'wounded';
    const fall = {
      title: `${name} is ${status}`,
      aside: 'Every die is struck out',
      text: `${takes}, and is ${status}.`,
    };
    const forRecap = isFoe(person) ? { moment: 'foe-defeated' } : { moment: 'wounded', counts: { wound: 1 } };
    announce(turn, person, { ...fall, tone: 'bad', ...forRecap }, quiet);
    return;
  }
  const limit = wasWounded ? 'Every die was struck out already' : `The pool's limit is ${diceText(limitOf(person))}`;
  const aside = dotted(stopped > 0 && `Armour stops ${stopped}`, limit);
  const moment = isFoe(person) ? 'foe-wounded' : 'wound';
  announce(turn, person, { title, aside, text: `${takes}. ${limit}.`, tone: 'bad', moment }, quiet);
}

/** Says why someone's damage cannot be healed by any means. */
export function healingObstacle(patient: Person): Obstacle | undefined {
  const injury = injuryInTheWay(patient);
  if (!damageOf(patient)) return { code: 'unhurt', message: `${patient.name} has no damage to heal.` };
  return injury && { code: 'cannot-heal', message: `${patient.name} heals no damage until ${injury.name} is treated.` };
}

/** The pool's limit rises at once, and the dice come with the next refill. */
export function healDamage(turn: ArkhamTurn, patient: Person, most: number): void {
  if (healingObstacle(mustBeInPlay(patient))) return;
  const healed = Math.min(most, damageOf(patient));
  setLimit(patient, limitOf(patient) + healed);
  const aside = `The pool holds ${diceText(limitOf(patient))} from the next refill`;
  announce(turn, patient, { title: `${patient.name} heals ${healed} damage`, aside, tone: 'good', moment: 'healing' });
}

const hurt = command({
  name: 'hurt',
  aliases: ['damage'],
  about: 'Deal damage, less armour unless it is piercing.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: targets('Hurt whom?'),
    amount: required(amount({ min: 1, max: 99 }), 'How much damage?', 'Write it like: hurt Rita 2'),
    piercing: flag({ label: 'Ignores armour' }),
  },
  run(turn, { who, amount, piercing }) {
    for (const person of inPlay(who)) takeDamage(turn, person, amount, { piercing, quiet: isCrowd(who) });
  },
});

export const mend = command({
  name: 'mend',
  about: 'Heal damage with no roll: so much, or all of it.',
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(anyone), 'Mend whom?'), amount: amount({ min: 1, max: LARGEST_POOL }) },
  run(turn, { who, amount = LARGEST_POOL }) {
    refuse(healingObstacle(mustBeInPlay(who)));
    healDamage(turn, who, amount);
  },
});

export const DAMAGE_COMMANDS = [hurt, mend];

const DAMAGE_FIELD = { part: 'amount', label: 'Damage', max: 6, initial: 1, look: 'row' } as const;

export const hurtOffer = ({ id }: Person): Offer =>
  offer(hurt, { label: 'Hurt', args: { who: [id] }, fields: [DAMAGE_FIELD, 'piercing'] });

export const hurtPartyOffer = (party: Person[]): Offer =>
  offer(hurt, { label: 'Damage', verb: 'Deal damage', fields: [partyField(party), DAMAGE_FIELD, 'piercing'] });

export const mendOffer = ({ id }: Person): Offer =>
  offer(mend, { label: 'Heal with no roll', verb: 'Heal', args: { who: id }, fields: [DAMAGE_FIELD] });
