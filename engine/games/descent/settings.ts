import { type Content, onOrOff, type RulesFrom } from '../../play/index.ts';
import { type CardSet, cardSet, newCardSet, OUR_CARDS } from './cards/set.ts';

export const settings = {
  sceneXpForActiveOnly: onOrOff("A scene's XP goes to the Active Human alone"),
};

const cards: Content<CardSet> = {
  label: 'The cards',
  about:
    "Humans, monsters, items and scenes. Those that come with Doomcast are its own, not the authors'. Save them to see the format. Cards that are already in play stay as they were dealt.",
  schema: cardSet,
  upload: newCardSet,
  initial: OUR_CARDS,
  editor: { kind: 'file' },
};

export const content = { cards };

export type DescentRules = RulesFrom<typeof settings, typeof content>;
