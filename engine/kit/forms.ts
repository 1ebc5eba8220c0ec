import { LIMITS } from '../limits.ts';
import { flag } from '../parts/flags.ts';
import { ALL_OPTION, nameOptions } from '../parts/names.ts';
import { whole } from '../parts/numbers.ts';
import { type FieldFor, type OfferOf, offer } from '../parts/offer.ts';
import { type Part, type Parts, required } from '../parts/part.ts';
import { newName } from '../parts/texts.ts';
import type { Field, Offer, Option } from '../screen/offers.ts';

// The offers and fields that more than one game shows.

/** The items that are not false, so that a list can hold conditions. */
export const some = <T>(...items: (T | false | undefined)[]): T[] => items.filter((item): item is T => Boolean(item));

/** The same offers or fields, put away in a menu. */
export const folded = <T extends Offer | Field>(items: T[]): T[] => items.map((item) => ({ ...item, extra: true }));

/** In a fight, attacking comes first, and so is the big button. */
export const attackFirst = (offers: Offer[]): Offer[] =>
  [...offers].sort((a, b) => Number(b.id === 'attack') - Number(a.id === 'attack'));

/** Without the options that repeat an earlier one's value. */
export const distinct = (options: Option[]): Option[] => [
  ...new Map(options.map((option) => [JSON.stringify(option.value), option])).values(),
];

/** Options that stand for things without ids, such as items, by their names. */
export const optionsByName = (named: readonly { name: string }[]): Option[] =>
  distinct(named.map(({ name }) => ({ label: name, value: name })));

/** The big button that rolls for a prompt. */
export const rollOffer = <P extends Parts>(command: { name: string; parts: P }, button: OfferOf<P>): Offer =>
  offer(command, { id: 'roll', odds: true, ...button });

/** A form for a game's `set`, put away in a menu. */
export const correction = <P extends Parts>(
  set: { name: string; parts: P },
  { id: who }: { id: string },
  { args, ...form }: OfferOf<P>,
): Offer =>
  offer(set, { verb: 'Correct', extra: true, corrects: true, ...form, args: { ...args, who } as OfferOf<P>['args'] });

export const renameOffer = (set: { name: string; parts: Parts }, someone: { id: string; name: string }): Offer =>
  correction(set, someone, {
    id: 'rename',
    label: 'Rename',
    verb: 'Save',
    fields: [{ part: 'name', initial: someone.name }],
  });

/** The field for a part `who` that takes some of the party, or all. */
export const partyField = (party: readonly { id: string; name: string }[]): FieldFor<'who'> => ({
  part: 'who',
  options: [ALL_OPTION, ...nameOptions(party)],
});

/** The `name` of an `add` or a `foe`. `example` is a whole command, and `placeholder` a name. */
export const newcomerName = (kind: 'character' | 'foe', placeholder: string, example: string): Part<string> =>
  kind === 'foe'
    ? required(newName('Foe', { placeholder }), 'What is it called?', `Write it like: ${example}`)
    : required(newName('Name', { placeholder }), 'What are they called?', `Write it like: ${example}`);

/** The parts that every game's `foe` has. */
export const FOE_PARTS = {
  count: whole({ min: 1, max: LIMITS.foes }, { label: 'How many', initial: 1 }),
  hidden: flag({ label: 'Keep it secret for now' }),
};

/** For a game in which a new foe is only named, until it is revealed. */
export const REVEALED = flag({ label: 'On stream at once' });
