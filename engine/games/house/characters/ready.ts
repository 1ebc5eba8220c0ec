import type { Sheet } from '../../../play/index.ts';
import type { Numbers } from './numbers.ts';

const uses = (counters: Record<string, number>): Sheet['uses'] =>
  Object.entries(counters).map(([name, max]) => ({ name, left: max, max }));

/** The guide's three converted characters. */
export const READY: { name: string; numbers: Numbers; sheet: Sheet }[] = [
  {
    name: 'Tacha',
    numbers: {
      rating: 2,
      attack: 3,
      defense: 3,
      armor: 1,
      specialties: Object.entries({ swiftness: 3, swimming: 3, climbing: 3 }),
    },
    sheet: {
      notes: ['Healing touch: one try for each wound or condition, rolled as Treat.'],
      gear: ['Light armour'],
      uses: uses({ 'Cypher: see through walls': 1, 'Cypher: slippery ground': 1 }),
      colour: 'teal',
    },
  },
  {
    name: 'Arduk',
    numbers: {
      rating: 3,
      attack: 4,
      defense: 4,
      resist: 4,
      armor: 2,
      attackBoon: 1,
      defenseBoon: 1,
      specialties: Object.entries({ perception: 4, athletics: 4, dexterity: 2, charm: 2 }),
    },
    sheet: {
      notes: ['Sees in the dark.'],
      gear: ['Magic warhammer (Boon to attack)', 'Shield (Boon to defend)', 'Plate armour'],
      uses: [],
      colour: 'brass',
    },
  },
  {
    name: 'Stevin',
    numbers: { rating: 3, defense: 2, resist: 2, specialties: Object.entries({ stealth: 4, social: 4, shield: 3 }) },
    sheet: {
      notes: [
        'Witch bolt is an attack. Magic missile is a sure hit. Fireball attacks several foes, with a Boon to hit and to damage.',
        'Shield defends with its specialty and a Boon. Dispel magic is an action against the spell. Invisibility and levitate need no roll.',
      ],
      gear: [],
      uses: uses({ 'First-level spells': 4, 'Second-level spells': 3, 'Third-level spells': 2 }),
      colour: 'bone',
    },
  },
];
