import { several } from '../../../parts/names.ts';
import { type Part, required } from '../../../parts/part.ts';
import { isFoe, isHidden } from '../../../play/cast.ts';
import { notNow } from '../../../play/refusal.ts';
import type { Person } from '../state.ts';
import { anyone } from '../types.ts';
import { isPresent, mustBeInPlay } from './person.ts';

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
