import { keepHarm } from '../../../kit/corrected.ts';
import { isFoe } from '../../../play/cast.ts';
import { dotted } from '../../../text.ts';
import type { ArkhamTurn } from '../kit.ts';
import type { Person } from '../state.ts';
import { fateOf, isWounded, sideOf } from './person.ts';
import { dice, limitOf, setLimit } from './pool.ts';
import { announce } from './telling.ts';

/** `moment` is what the recap counts it as. */
export function lowerLimit(turn: ArkhamTurn, person: Person, most: number, moment?: string): void {
  const amount = Math.min(most, limitOf(person));
  setLimit(person, limitOf(person) - amount);
  if (!isFoe(person)) keepHarm(turn, person, { part: 'pool', amount, moment });
}

/** `dealt` is before armour. */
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
  const takes = `${name} takes ${damage} damage`;
  const armour = stopped ? ` (armour stops ${stopped})` : '';
  if (isWounded(person) && !wasWounded) {
    const state = sideOf(person) === 'gm' ? 'defeated' : 'wounded';
    const moment = isFoe(person) ? 'foe-defeated' : 'wounded';
    const text = `${takes}${armour}, and is ${state}.`;
    announce(
      turn,
      person,
      {
        title: `${name} is ${state}`,
        aside: 'Every die is struck out',
        text,
        tone: 'bad',
        moment,
        ...(!isFoe(person) && { counts: { wound: 1 } }),
      },
      quiet,
    );
    return;
  }
  const limit = `The pool's limit is ${dice(limitOf(person))}`;
  const moment = isFoe(person) ? 'foe-wounded' : 'wound';
  announce(
    turn,
    person,
    {
      title: takes,
      aside: dotted(stopped > 0 && `Armour stops ${stopped}`, limit),
      text: `${takes}${armour}. ${limit}.`,
      tone: 'bad',
      moment,
    },
    quiet,
  );
}

/** The limit rises at once. The dice come with the next refill. */
export function sufferHorror(turn: ArkhamTurn, person: Person, dealt: number, quiet = false): void {
  const gained = Math.min(dealt, person.maximum - person.horror);
  if (gained <= 0) {
    turn.note(`${person.name} can hold no more horror.`, { subject: person.id });
    return;
  }
  person.horror += gained;
  const aside = `${dice(person.horror, 'horror')} from the next refill`;
  announce(
    turn,
    person,
    { title: `${person.name} suffers ${gained} horror`, aside, tone: 'doom', moment: 'horror' },
    quiet,
  );
}

export function meetFate(turn: ArkhamTurn, person: Person, fate: 'dead' | 'lost'): void {
  person.fate = fate;
  const text = fateOf(person);
  announce(turn, person, {
    title: text.slice(0, -1),
    text,
    tone: 'bad',
    moment: isFoe(person) ? 'foe-defeated' : 'death',
  });
}
