import type { DiceColour } from '../../../screen/index.ts';
import type { Npc, Person, Weapon } from '../state.ts';
import { type Skill, WEAPON_STATS } from '../stats.ts';

/** All of these people and things are our own. */
export interface Preset {
  name: string;
  about: string;
  /** A number that is left out is the usual one. */
  numbers: Partial<Record<Skill | 'max' | 'armor', number>>;
  weapons: Weapon[];
}

const weapon = (name: string, skill: Weapon['skill'], damage: number, more: Partial<Weapon> = {}): Weapon => ({
  name,
  skill,
  ...WEAPON_STATS.starting({ damage, ...more }),
});

export const READY_INVESTIGATORS: (Preset & {
  insight: number;
  knack: string;
  drawback: Person['drawback'];
  colour: DiceColour;
})[] = [
  {
    name: 'Nell Garrity',
    about: 'Crime reporter',
    insight: 2,
    numbers: { athletics: 5, intuition: 3, lore: 6, melee: 5, presence: 3, wits: 2 },
    weapons: [weapon('Derringer', 'ranged', 2, { range: 25 })],
    knack: 'Second look: once a scene, reroll the misses of a Wits roll.',
    drawback: { text: 'Must see what it is, and walks toward it.', lasts: 'turn' },
    colour: 'rose',
  },
  {
    name: 'Amos Thibault',
    about: 'Dock hand and prizefighter',
    insight: 1,
    numbers: { athletics: 2, knowledge: 6, lore: 6, melee: 3, ranged: 5, resolve: 3, wits: 5, armor: 1 },
    weapons: [weapon('Boathook', 'melee', 2)],
    knack: 'Ring craft: one additional die when fighting unarmed.',
    drawback: { text: 'Lashes out at whatever stands nearest.', lasts: 'turn' },
    colour: 'brass',
  },
  {
    name: 'Ida Voss',
    about: 'Army surgeon',
    insight: 2,
    numbers: { agility: 5, athletics: 5, knowledge: 2, lore: 5, melee: 5, ranged: 3, resolve: 3 },
    weapons: [weapon('Revolver', 'ranged', 2, { range: 50 }), weapon('Scalpel', 'melee', 1, { extra: 1 })],
    knack: 'Field dressing: one additional die to heal wounds or treat an injury.',
    drawback: { text: 'Denies what she saw, and will act on no word of it.', lasts: 'scene' },
    colour: 'sky',
  },
  {
    name: 'Lucian Okoro',
    about: 'Dealer in rare books',
    insight: 3,
    numbers: { agility: 5, athletics: 6, intuition: 3, knowledge: 3, lore: 2, melee: 5, ranged: 6 },
    weapons: [weapon('Unmaking word', 'lore', 2, { range: 30 }), weapon('Cane', 'melee', 1)],
    knack: 'Marginalia: once a scene, reroll one die of a Lore roll.',
    drawback: { text: 'Hears the books whisper, and answers them aloud.', lasts: 'scene' },
    colour: 'bone',
  },
];

export const READY_NPCS: (Preset & { stance?: Npc['stance'] })[] = [
  {
    name: 'Tide Cultist',
    about: 'Weak, and never alone',
    numbers: { max: 3, agility: 5, melee: 4, ranged: 5, resolve: 5 },
    weapons: [weapon('Gutting knife', 'melee', 1), weapon('Shotgun', 'ranged', 2, { range: 25 })],
  },
  {
    name: 'Cellar Gnawer',
    about: 'Quick, with a bad bite',
    numbers: { max: 4, agility: 3, athletics: 3, melee: 3, knowledge: 6, presence: 6 },
    weapons: [weapon('Bite', 'melee', 2)],
  },
  {
    name: 'Drowned Choir',
    about: 'Its song deals horror',
    numbers: { max: 5, agility: 6, melee: 5, lore: 3, resolve: 2 },
    weapons: [weapon('Dirge', 'lore', 0, { horror: 2, range: 60 }), weapon('Cold hands', 'melee', 1, { horror: 1 })],
  },
  {
    name: 'The Lamplighter',
    about: 'Armoured, and a match for a whole party',
    numbers: { max: 8, armor: 1, agility: 5, athletics: 2, melee: 3, lore: 3, resolve: 2 },
    weapons: [weapon('Iron pole', 'melee', 3), weapon('Green flame', 'lore', 1, { horror: 1, range: 40 })],
  },
  {
    name: 'Constable Pruitt',
    about: 'An ally',
    stance: 'ally',
    numbers: { max: 4, knowledge: 5, lore: 6, resolve: 5 },
    weapons: [weapon('Revolver', 'ranged', 2, { range: 50 }), weapon('Nightstick', 'melee', 1)],
  },
];
