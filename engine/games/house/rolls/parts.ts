import { maySetNumbers } from '../../../kit/index.ts';
import type { Args, FieldFor, OpenPart, Parts } from '../../../parts/index.ts';
import { flag, label, several, whole, word } from '../../../parts/index.ts';
import { type Command, isFoe, notUnderstood, notYours, type Scope } from '../../../play/index.ts';
import { capitalised, didYouMean, listed, sentence } from '../../../text.ts';
import { isPresent, specialtiesOf } from '../characters/character.ts';
import type { HouseRules } from '../settings.ts';
import type { Approach, Character, State, Track } from '../state.ts';
import { anyone, characters } from '../types.ts';
import { BOON_PARTS, netBoons } from './boons.ts';

const ANY_RATING = { min: 0, max: 99 };

/** Characters or foes by name. `all` is the party. */
export const anyOrAll = several(anyone, { all: (someone) => !isFoe(someone) && isPresent(someone) });

export const vs = whole(ANY_RATING, { aliases: ['versus'] });

export const mental = flag({ aliases: ['mind'] });

export const trackOf = (mental: boolean): Track => (mental ? 'mental' : 'physical');

/** The acting character's specialties, or the whole party's when the GM asks. */
function specialtyNames(scope: Scope): string[] {
  const party = characters.of(scope).filter((character) => !scope.acting || character === scope.acting);
  return [...new Set(party.flatMap(specialtiesOf).map(({ name }) => name))];
}

function noSuchSpecialty(name: string, scope: Scope): never {
  const names = specialtyNames(scope);
  const advice = didYouMean(name, names).trim() || (names.length ? sentence(`It can be ${listed(names, 'or')}`) : '');
  return notUnderstood('unknown-word', sentence(`There is no specialty called ${name}`), advice);
}

export const APPROACH_PARTS = {
  specialty: word('specialty', specialtyNames, { label: 'With', unknown: noSuchSpecialty }),
  rating: whole(ANY_RATING),
  ...BOON_PARTS,
};

/** A roll against a sample danger is labelled by its name, unless it has a label of its own. */
export const approachOf = (
  args: Args<typeof APPROACH_PARTS> & { label: string; danger?: { name: string } },
): Approach => ({
  label: args.label || (args.danger?.name ?? ''),
  boons: netBoons(args),
  specialty: args.specialty,
  rating: args.rating,
});

/** The parts of every action roll. */
export const ROLL_PARTS = {
  ...APPROACH_PARTS,
  call: flag({ label: 'Call upon the house first (+1 Doom)', extra: true }),
  label: label({ extra: true }),
};

/** A command with which anyone rolls. */
export const rollCommand = <P extends Parts & typeof ROLL_PARTS>(
  declared: Omit<Command<State, HouseRules, P>, 'who'>,
): Command<State, HouseRules, P> => ({
  ...declared,
  who: 'anyone',
  bareInChat: true,
  run(turn, args) {
    if (args.rating !== undefined && !maySetNumbers(turn.caller, turn.rules))
      notYours('gm-only', 'At this table only the GM may give a Rating. Roll with one from your sheet.');
    declared.run(turn, args);
  },
});

/** What the offers that roll at once have in common. */
export const ROLL_BUTTON = { verb: 'Roll', odds: true };

/** A field with a button for each Rating. */
export const ratingRow = <Key extends string>(part: Key, initial: number): FieldFor<Key> => ({
  part,
  label: 'Rating',
  min: 1,
  max: 10,
  look: 'row',
  initial,
});

/** A choice between the `usual` Rating and each specialty. A character with no specialty gets no field. */
export function specialtyField({ specialties }: Character, usual: string): OpenPart<typeof ROLL_PARTS> {
  const options = specialties.map(({ name, rating }) => ({ label: `${capitalised(name)} ${rating}`, value: name }));
  return options.length > 0 && { part: 'specialty', options: [{ label: usual, value: null }, ...options], first: true };
}
