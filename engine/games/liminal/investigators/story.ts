import { pickOne } from '../../../dice/random.ts';
import { drawing, rollOffer, showCard } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { text, whole } from '../../../parts/index.ts';
import { answering, follow, type PromptContent } from '../../../play/index.ts';
import { rollDice, rollOnTable, showRoll } from '../common/showing.ts';
import { CREATION, rowAt } from '../common/tables.ts';
import type { Character, Story } from '../state.ts';
import { command, type LiminalTurn } from '../types.ts';

const TRAITS = Object.values(CREATION.traits);

/** These traits read well by themselves. Any other is followed by its kind: "braided hair". */
const SAID_ALONE = ['physique', 'virtue', 'vice', 'misfortune'];

const describeTraits = (traits: string[]): string =>
  Object.keys(CREATION.traits)
    .map((kind, at) => (SAID_ALONE.includes(kind) ? traits[at] : `${traits[at]} ${kind}`))
    .join(', ');

export const describeStory = ({ encounter, traits }: Story): string => `${encounter}. ${describeTraits(traits)}.`;

/** What the player has not chosen is rolled: background, first encounter, nine traits, age. */
function rollStory(
  turn: LiminalTurn,
  character: Character,
  chosen: { background?: string; encounter?: number; age?: number },
): void {
  const { name } = character;
  const group = turn.id();
  const background =
    chosen.background ||
    rollOnTable(turn, character, CREATION.backgrounds, 'background', { label: 'background', group });
  const encounter = chosen.encounter
    ? rowAt(CREATION.encounters, chosen.encounter)
    : rollOnTable(turn, character, CREATION.encounters, 'encounter', { label: 'first encounter', group, verdict: '' });
  const looks = rollDice(turn, `${TRAITS.length}d10`, 'traits');
  const traits = looks.dice.map(({ value }, at) => rowAt(rowAt(TRAITS, at + 1), value));
  const text = `${name} rolls traits: ${describeTraits(traits)}.`;
  showRoll(turn, character, looks, { label: 'traits', apart: true, text, group });
  const years = chosen.age ? undefined : rollDice(turn, '2d20+16', 'age');
  if (years) showRoll(turn, character, years, { label: 'age', group });
  const age = chosen.age ?? years?.total ?? 0;

  character.story = { background, encounter, traits, age };
  const [kicker, body] = [`${background}, ${age}`, describeStory(character.story)];
  showCard(turn, character, `${name}, ${age}: ${background}. ${encounter}.`, {
    kicker,
    title: name,
    body,
    moment: 'arrival',
  });
  follow(turn, { kind: 'gear', subject: character.id });
}

/** An associate's story comes from the same tables, with no dice on stream. */
export const unseenStory = (turn: LiminalTurn): Story => ({
  background: pickOne(CREATION.backgrounds, drawing(turn, 'background')),
  encounter: pickOne(CREATION.encounters, drawing(turn, 'encounter')),
  traits: TRAITS.map((trait) => pickOne(trait, drawing(turn, 'traits'))),
  age: turn.draw(20, 'age') + turn.draw(20, 'age') + 16,
});

export const story = command({
  name: 'story',
  about: "Roll a new investigator's background, first encounter, nine traits and age, but for what you choose.",
  who: 'anyone',
  parts: {
    background: text(LIMITS.nameLength, { label: 'Choose a background', extra: true }),
    encounter: whole({ min: 1, max: CREATION.encounters.length }, { label: 'Choose a first encounter', extra: true }),
    age: whole({ min: 1, max: 150 }, { label: 'Choose an age', extra: true }),
  },
  run(turn, chosen) {
    answering(turn, 'story', 'story');
    rollStory(turn, turn.actor(), chosen);
  },
});

export const STORY_PROMPT: PromptContent = {
  kicker: 'Step 3 of 4',
  title: 'Who are you?',
  lines: ['Background, first encounter, traits and age'],
  waiting: 'a past',
  offers: [
    rollOffer(story, {
      label: 'Roll your story',
      fields: [
        { part: 'background', options: CREATION.backgrounds.map((value) => ({ label: value, value })) },
        {
          part: 'encounter',
          options: CREATION.encounters.map((label, at) => ({ label, value: at + 1 })),
        },
        { part: 'age', min: 16 },
      ],
    }),
  ],
};
