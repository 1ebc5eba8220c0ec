import { rollOffer } from '../../../kit/forms.ts';
import { choiceOfParts, offer } from '../../../parts/offer.ts';
import type { PromptContent } from '../../../play/game.ts';
import { dotted } from '../../../text.ts';
import { pack, pick, story, swap } from '../commands/creation.ts';
import { upper } from '../rules/body.ts';
import { ABILITIES, type Character } from '../state.ts';
import { CREATION } from '../tables.ts';

export function swapPrompt(character: Character): PromptContent {
  const pairs = ABILITIES.flatMap((a, at) =>
    ABILITIES.slice(at + 1).map((b) => ({ label: `${upper(a)}↔${upper(b)}`, value: { abilities: [a, b] } })),
  );
  return {
    kicker: 'Step 2 of 4',
    title: 'Swap two abilities?',
    lines: [dotted(...ABILITIES.map((each) => `${upper(each)} ${character[each]}`))],
    waiting: 'abilities',
    offers: [
      offer(swap, {
        label: 'Go on',
        fields: [choiceOfParts('pair', 'Swap', [{ label: 'None', value: null }, ...pairs])],
      }),
    ],
  };
}

export const STORY_PROMPT: PromptContent = {
  kicker: 'Step 3 of 4',
  title: 'Who are you?',
  lines: ['Background, first encounter, traits and age'],
  waiting: 'a past',
  offers: [
    rollOffer(story, {
      label: 'Roll your story',
      fields: [
        { part: 'background', kind: 'choice', options: CREATION.backgrounds.map((value) => ({ label: value, value })) },
        {
          part: 'encounter',
          kind: 'choice',
          options: CREATION.encounters.map((label, at) => ({ label, value: at + 1 })),
        },
        { part: 'age', min: 16 },
      ],
    }),
  ],
};

export const GEAR_PROMPT: PromptContent = {
  kicker: 'Step 4 of 4',
  title: 'What do you carry?',
  lines: ['Phone, cash, weapon, gear and a memento'],
  waiting: 'gear',
  offers: [rollOffer(pack, { label: 'Roll your gear' })],
};

export function weaponPrompt(weapons: string[]): PromptContent {
  const options = weapons.map((value) => ({ label: value, value }));
  return {
    kicker: 'Starting gear',
    title: 'Pick a weapon',
    lines: [],
    waiting: 'a weapon',
    offers: [offer(pick, { label: 'Take it', fields: [{ part: 'weapon', kind: 'choice', options, first: true }] })],
  };
}
