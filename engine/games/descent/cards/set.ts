import { z } from 'zod';
import { bounded } from '../../../kit/index.ts';
import { inQuotes, MOST_FAULTS } from '../../../play/index.ts';
import { didYouMean, fold, nearest } from '../../../text.ts';
import { DYNAMITE } from '../rooms/map.ts';
import { HUMANS } from './humans.ts';
import { ITEMS } from './items.ts';
import { MONSTERS } from './monsters.ts';
import { BLOOD_MOON_SCENES } from './scenes-blood-moon.ts';
import { NORMAL_SCENES } from './scenes-normal.ts';
import { byName, humanCard, MOST_CARDS, monsterCard, PHYSICAL, power, sceneCard } from './schema.ts';
import { fields } from './values.ts';

export function cardCalled<T>(cards: Record<string, T>, name: string): [name: string, card: T] | undefined {
  return Object.entries(cards).find(([each]) => fold(each) === fold(name));
}

const cards = fields({
  title: z.string({ error: 'A set needs a title.' }).trim().min(1, 'A set needs a title.').max(200),
  humans: byName(humanCard),
  monsters: byName(monsterCard),
  items: byName(power),
  scenes: byName(sceneCard),
});

export type CardSet = z.infer<typeof cards>;

type Faults = Generator<[path: PropertyKey[], message: string], undefined>;

/** The faults that show only when the cards are taken together. */
function* setFaults({ humans, monsters, items, scenes }: CardSet): Faults {
  if (Object.keys(humans).length < 2) yield [['humans'], 'A set needs at least two Humans.'];
  const taken = new Set(['all', 'everyone', ...Object.keys(monsters).map(fold)]);
  for (const [name, { called = name }] of Object.entries(humans)) {
    if (taken.has(fold(called))) yield [['humans', name, 'called'], `The name ${called} is taken.`];
    taken.add(fold(called));
  }
  if (!Object.values(monsters).some(({ room }) => room === 'escape'))
    yield [['monsters'], 'A set needs a monster whose room is "escape", for the last fight.'];
  const itemNames = new Set(Object.keys(items).map(fold));
  if (!itemNames.has(fold(DYNAMITE))) yield [['items', DYNAMITE], 'The Attic gives this item, so a set needs it.'];
  for (const [name, { room, options }] of Object.entries(scenes)) {
    if (room === 'escape') yield [['scenes', name, 'room'], 'The exit has no scenes.'];
    for (const [at, option] of options.entries()) {
      for (const way of ['success', 'failure'] as const) {
        const item = option[way]?.item;
        if (!item || itemNames.has(fold(item))) continue;
        const message = `No item is called ${inQuotes(item)}.${didYouMean(item, Object.keys(items))}`;
        yield [['scenes', name, 'options', at, way, 'item'], message];
      }
    }
  }
}

/** A typo in a type of damage, on either card, makes a Resistance that stops nothing. */
function* typeFaults({ humans, monsters, items }: CardSet): Faults {
  const powers = [
    ...Object.entries(humans).flatMap(([human, { specials }]) =>
      Object.entries(specials).map(([name, card]) => ({ path: ['humans', human, 'specials', name], card })),
    ),
    ...Object.entries(items).map(([name, card]) => ({ path: ['items', name], card })),
  ].filter(({ card }) => card.damage);
  for (const { path, card } of powers) {
    if (card.type && fold(card.type) !== PHYSICAL && nearest(card.type, [PHYSICAL]))
      yield [[...path, 'type'], `Did you mean ${PHYSICAL}, and not ${card.type}?`];
  }
  const types = [PHYSICAL, ...powers.flatMap(({ card }) => card.type ?? [])];
  const dealt = new Set(types.map(fold));
  for (const [name, { resistance }] of Object.entries(monsters)) {
    for (const [at, type] of (resistance?.against ?? []).entries()) {
      if (dealt.has(fold(type))) continue;
      const message = `No card deals ${type} damage, so this would stop nothing.${didYouMean(type, types)}`;
      yield [['monsters', name, 'resistance', 'against', at], message];
    }
  }
}

/** Finding what each was meant to be is slow, so no more faults are looked for than a refusal names. */
const without = (faultsOf: (set: CardSet) => Faults, schema: z.ZodType<CardSet>): z.ZodType<CardSet> =>
  schema.superRefine((set, context) => {
    for (const [path, message] of faultsOf(set)) {
      context.addIssue({ code: 'custom', path, message });
      if (context.issues.length > MOST_FAULTS) break;
    }
  });

/** Reads a stored set, which may have been accepted under looser checks than an upload gets. */
export const cardSet = without(setFaults, cards);

/** Reads a set that is being uploaded. */
export const newCardSet = bounded(without(typeFaults, cardSet), MOST_CARDS);

export const OUR_CARDS: CardSet = {
  title: "Doomcast's own cards, not those of the game's authors",
  humans: HUMANS,
  monsters: MONSTERS,
  items: ITEMS,
  scenes: { ...NORMAL_SCENES, ...BLOOD_MOON_SCENES },
};
