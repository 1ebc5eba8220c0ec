import { pickOne } from '../../../dice/random.ts';
import { drawing } from '../../../kit/chance.ts';
import { LIMITS } from '../../../limits.ts';
import { newCharacter } from '../../../play/cast.ts';
import { follow, lapse } from '../../../play/prompts.ts';
import { ABILITIES, type Character, passing, type Score } from '../state.ts';
import { ARMOR_STATS, CHARACTER_STATS, SCORE_STATS } from '../stats.ts';
import { CREATION, rowAt } from '../tables.ts';
import type { LiminalTurn } from '../types.ts';
import { isGone, upper } from './body.ts';
import { consult, rollDice, showRoll } from './showing.ts';

const TRAITS = Object.values(CREATION.traits);

/** At a full table, the last of the dead in the list, who was replaced longest ago, gives up their place. */
function makeRoom(turn: LiminalTurn): void {
  const { state } = turn;
  const gone = state.characters.length >= LIMITS.characters && state.characters.filter(isGone).at(-1);
  if (!gone) return;
  state.characters = state.characters.filter((character) => character !== gone);
  lapse(state, ({ subject }) => subject === gone.id);
  turn.note(`${gone.name} is laid to rest.`);
}

export function enter(turn: LiminalTurn, name: string): Character {
  makeRoom(turn);
  const character: Character = {
    ...newCharacter(turn, name),
    ...SCORE_STATS.starting(),
    ...ARMOR_STATS.starting(),
    ...CHARACTER_STATS.starting(),
    ...passing.parse({}),
    max: SCORE_STATS.starting(),
    critical: 'no',
    deprived: false,
    deprivedFor: 0,
    hoursDeprived: 0,
    harms: [],
    items: [],
    fallouts: [],
    mutations: [],
    marks: [],
    spellMadeOn: null,
    lostSpells: [],
    spellTolls: [],
    story: null,
    hired: null,
    stance: 'ready',
  };
  turn.state.characters.push(character);
  return character;
}

/** 3d6 for each ability, in order, and d6 for HP. */
export function rollScores(
  turn: LiminalTurn,
  character: Character,
  scores: readonly Score[] = [...ABILITIES, 'hp'],
): void {
  const group = turn.id();
  for (const score of scores) {
    const roll = rollDice(turn, score === 'hp' ? 'd6' : '3d6', score);
    character[score] = character.max[score] = roll.total;
    showRoll(turn, character, roll, { label: upper(score), group });
  }
}

export const traitsOf = (traits: string[]): string[] =>
  Object.keys(CREATION.traits).map((kind, at) =>
    `${traits[at]} ${kind}`.replace(/ (physique|virtue|vice|misfortune)$/, ''),
  );

/** What the player has not chosen is rolled: background, first encounter, nine traits, age. */
export function rollStory(
  turn: LiminalTurn,
  character: Character,
  chosen: { background?: string; encounter?: number; age?: number },
): void {
  const group = turn.id();
  const background =
    chosen.background || consult(turn, character, CREATION.backgrounds, 'background', { label: 'background', group });
  const encounter = chosen.encounter
    ? rowAt(CREATION.encounters, chosen.encounter)
    : consult(turn, character, CREATION.encounters, 'encounter', { label: 'first encounter', group }, () => '');
  const looks = rollDice(turn, `${TRAITS.length}d10`, 'traits');
  const traits = looks.dice.map(({ value }, at) => rowAt(rowAt(TRAITS, at + 1), value));
  const text = `${character.name} rolls traits: ${traitsOf(traits).join(', ')}.`;
  showRoll(turn, character, looks, { label: 'traits', apart: true, text, group });
  const years = chosen.age ? undefined : rollDice(turn, '2d20+16', 'age');
  if (years) showRoll(turn, character, years, { label: 'age', group });
  const age = chosen.age ?? years?.total ?? 0;

  character.story = { background, encounter, traits, age };
  turn.show({
    kind: 'card',
    text: `${character.name}, ${age}: ${background}. ${encounter}.`,
    kicker: `${background}, ${age}`,
    title: character.name,
    body: `${encounter}. ${traitsOf(traits).join(', ')}.`,
    moment: 'arrival',
    subject: character.id,
  });
  follow(turn, { kind: 'gear', subject: character.id });
}

/** An associate's story comes from the same tables, with no dice on stream. */
export const unseenStory = (turn: LiminalTurn): Character['story'] => ({
  background: pickOne(CREATION.backgrounds, drawing(turn, 'background')),
  encounter: pickOne(CREATION.encounters, drawing(turn, 'encounter')),
  traits: TRAITS.map((trait) => pickOne(trait, drawing(turn, 'traits'))),
  age: turn.draw(20, 'age') + turn.draw(20, 'age') + 16,
});
