import { banner } from '../../../kit/index.ts';
import { type Part, required, several } from '../../../parts/index.ts';
import { isFoe, isHere, isHidden, notNow, unmask } from '../../../play/index.ts';
import type { BannerBeat } from '../../../screen/index.ts';
import { limitOf } from '../pool.ts';
import type { Investigator, Person, Side, State } from '../state.ts';
import { type ArkhamTurn, anyone } from '../types.ts';

export const sideOf = (person: Person): Side => (isFoe(person) && person.stance !== 'ally' ? 'gm' : 'investigators');

export const isGone = ({ fate }: Person): boolean => fate !== 'ok';

export const isWounded = (person: Person): boolean => limitOf(person) === 0;

export const isStanding = (person: Person): boolean => !isGone(person) && !isWounded(person);

export const isPresent = (person: Person): boolean => !isGone(person) && isHere(person);

export const insightOf = (person: Person): number => (isFoe(person) ? 0 : person.insight);

export const fateText = ({ name, fate }: Person): string => `${name} is ${fate === 'lost' ? 'lost forever' : 'dead'}`;

export function mustBeInPlay<T extends Person>(person: T): T {
  return isGone(person) ? notNow('out-of-play', `${fateText(person)}.`) : person;
}

export function mustHaveInsight(person: Person, cost: number): Investigator {
  if (isFoe(person)) notNow('no-insight', 'Only investigators have insight.');
  if (person.insight < cost)
    notNow('no-insight', `${person.name} has ${person.insight || 'no'} insight, and this takes ${cost}.`);
  return person;
}

export function spendInsight(person: Person, cost: number): void {
  mustHaveInsight(person, cost).insight -= cost;
}

/** Every pool is public, so a hidden NPC who acts or is acted on in the open comes on stream. */
export const expose = (turn: ArkhamTurn, person: Person): void => unmask(turn, person, 'revealed');

/** What passes between two hidden NPCs stays a secret, since nobody is there to see it. */
export function exposeBoth(turn: ArkhamTurn, person: Person, other: Person): void {
  if (person !== other && isHidden(person) && isHidden(other)) turn.secret = true;
  expose(turn, person);
  expose(turn, other);
}

/** Even a secret roll reaches its roller's seat, which must not learn a hidden NPC's name. */
export const nameKnownTo = (person: Person, other: Person): string =>
  isHidden(other) && !isHidden(person) ? 'something unseen' : other.name;

/** Shows what happens to one person as a banner or, if it is `quiet`, only in the log. */
export function announce(
  turn: ArkhamTurn,
  { id }: Person,
  { title, aside, text = `${title}.`, ...rest }: Omit<BannerBeat, 'kind' | 'text'> & { text?: string },
  quiet = false,
): void {
  if (quiet) turn.note(text, { subject: id, ...rest });
  else banner(turn, title, { text, aside, subject: id, ...rest });
}

export function leavePlay(turn: ArkhamTurn, person: Person, fate: 'dead' | 'lost'): void {
  person.fate = fate;
  const how = fate === 'lost' ? 'The horror was more than a mind can hold' : 'The injury was fatal';
  const end = isFoe(person) ? { moment: 'foe-defeated' } : { moment: 'death', aside: how };
  announce(turn, person, { title: fateText(person), tone: 'bad', ...end });
}

/** Whoever is brought back with a fatal injury gets a new hour to live, or the next scene would kill them again. */
export function revive({ minute }: State, person: Person): void {
  person.fate = 'ok';
  for (const injury of person.injuries) if (injury.rule === 'dying') injury.since = minute;
}

const MOST_BANNERS = 2;

/** Whether there are too many for a banner each. Hidden NPCs are not counted, since that would give them away. */
export const isCrowd = (people: Person[]): boolean =>
  people.filter((person) => !isHidden(person)).length > MOST_BANNERS;

/** The part `who` of a command that the GM aims at several people. `all` is the investigators who are here. */
export const targets = (question: string): Part<Person[], string[]> =>
  required(several(anyone, { all: (person) => !isFoe(person) && isPresent(person) }), question);

export function inPlay(people: Person[]): Person[] {
  return people.length ? people.map(mustBeInPlay) : notNow('nobody', 'No investigator is here.');
}
