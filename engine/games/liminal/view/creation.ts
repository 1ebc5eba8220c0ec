import { rolling } from '../../../kit/legacy-forms.ts';
import type { PromptContent } from '../../../play/game.ts';
import { choice, firstOf, nameOptions, number } from '../../../screen/fields.ts';
import { dotted } from '../../../text.ts';
import { upper } from '../rules/body.ts';
import { ABILITIES, type Character } from '../state.ts';
import { CREATION } from '../tables.ts';

export function swapStep(character: Character): PromptContent {
  const pairs = ABILITIES.flatMap((a, at) =>
    ABILITIES.slice(at + 1).map((b) => ({ label: `${upper(a)}↔${upper(b)}`, text: `${a} ${b}` })),
  );
  return {
    kicker: 'Step 2 of 4',
    title: 'Swap two abilities?',
    lines: [dotted(...ABILITIES.map((each) => `${upper(each)} ${character[each]}`))],
    waiting: 'abilities',
    offers: [
      {
        id: 'swap',
        label: 'Go on',
        command: 'swap',
        fields: [firstOf('pair', 'Swap', [{ label: 'None', text: '' }, ...pairs])],
      },
    ],
  };
}

const CHOSEN = { optional: true, extra: true };
const STORY_FIELDS = [
  choice(
    'background',
    'Choose a background',
    nameOptions(
      CREATION.backgrounds.map((name) => ({ name })),
      'background=',
    ),
    CHOSEN,
  ),
  choice(
    'encounter',
    'Choose a first encounter',
    CREATION.encounters.map((label, at) => ({ label, text: `encounter=${at + 1}` })),
    CHOSEN,
  ),
  number('age', 'Choose an age', [16, 120], null, CHOSEN),
];

export const STORY_STEP: PromptContent = {
  kicker: 'Step 3 of 4',
  title: 'Who are you?',
  lines: ['Background, first encounter, traits and age'],
  waiting: 'a past',
  offers: [rolling('Roll your story', 'story', { fields: STORY_FIELDS })],
};

export const GEAR_STEP: PromptContent = {
  kicker: 'Step 4 of 4',
  title: 'What do you carry?',
  lines: ['Phone, cash, weapon, gear and a memento'],
  waiting: 'gear',
  offers: [rolling('Roll your gear', 'pack')],
};

export function weaponStep(options: string[]): PromptContent {
  const fields = [firstOf('weapon', 'Weapon', nameOptions(options.map((name) => ({ name }))))];
  return {
    kicker: 'Starting gear',
    title: 'Pick a weapon',
    lines: [],
    waiting: 'a weapon',
    offers: [{ id: 'pick', label: 'Take it', command: 'pick', fields }],
  };
}
