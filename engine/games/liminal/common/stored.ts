import { type Character, type Foe, HOURS_A_DAY, type State, stateSchema } from '../state.ts';
import { CRAVING_HOURS, isCraving } from './status.ts';
import { BESTIARY, listingOf } from './tables.ts';

/** Format 1 counts a craving in whole days, and stores its deprivation in the Warden's own `deprived`. */
function timeCravings(character: Character, today: number): void {
  const { deprived } = character;
  for (const fallout of character.fallouts.filter(isCraving)) {
    const days = today - (fallout.invokedOn ?? fallout.gainedOn);
    const starved = deprived && days > 1;
    fallout.hoursWithout = Math.min(days * HOURS_A_DAY, starved ? CRAVING_HOURS : CRAVING_HOURS - 1);
    if (starved) character.deprived = false;
  }
}

/** A foe in format 1 lacks some of its creature's fields. It gains them, unless the Warden changed its attacks. */
function completeCreature(foe: Foe): void {
  const listing = BESTIARY.find(({ attacks }) => foe.attacks.every(({ name }, at) => attacks[at]?.name === name));
  if (listing) foe.attacks = listing.attacks.map((attack, at) => ({ ...attack, ...foe.attacks[at] }));
  if (foe.shrugs !== undefined) foe.drone = true;
}

function fromFormatOne(state: State): State {
  for (const who of [...state.characters, ...state.foes]) who.temporaryDex = Math.max(0, who.dex - who.max.dex);
  for (const character of state.characters) timeCravings(character, state.day);
  for (const foe of state.foes) completeCreature(foe);
  for (const prompt of state.prompts) {
    if (prompt.kind !== 'save' || !prompt.save.failure) continue;
    const condition = listingOf(prompt.save.label)?.use?.save?.condition;
    if (condition) prompt.save.condition = condition;
  }
  return state;
}

/** A secret finds a thing that has no id by its name, so a thing that a secret is about is left as it is. */
function withItemIds(state: State): State {
  const isInSecret = (name: string): boolean => state.undisclosed.some(({ path }) => path.includes(name));
  for (const { id, items } of [...state.characters, ...state.vehicles]) {
    for (const [at, item] of items.entries()) if (!isInSecret(item.name)) item.id ??= `${id}-${at + 1}-${item.name}`;
  }
  return state;
}

/** Reads a state as any release stored it. One of format 1 is known by having no hour. */
export const storedState = stateSchema
  .partial({ hour: true })
  .transform(
    ({ hour, ...state }): State => (hour === undefined ? fromFormatOne({ ...state, hour: 0 }) : { ...state, hour }),
  )
  .transform(withItemIds);
