import { distinct, rolling, some } from '../../../kit/legacy-forms.ts';
import { isFoe } from '../../../play/cast.ts';
import type { PromptContent } from '../../../play/game.ts';
import { subjectOf } from '../../../play/prompts.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, nameOptions } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import { capitalised } from '../../../text.ts';
import { BACKLASHES } from '../commands/magic.ts';
import type { Table } from '../kit.ts';
import { falloutOf, isLaden, SLOTS, slotsUsed, upper } from '../rules/body.ts';
import { openFallouts } from '../rules/fallout.ts';
import { growthDice } from '../rules/growth.ts';
import { harmWord, toneOf } from '../rules/harm.ts';
import type { Character, Prompt } from '../state.ts';
import { growthOf } from '../tables.ts';
import { prepareOffer } from './actions.ts';
import { GEAR_STEP, STORY_STEP, swapStep, weaponStep } from './creation.ts';
import { savePrompt } from './save-prompt.ts';

function fallout(character: Character, table: Table): PromptContent {
  const options = openFallouts(table, character).map(({ number, title, text }) => ({
    label: `${number}. ${title}`,
    text: String(number),
    hint: text,
  }));
  return {
    kicker: 'The stress changes you',
    title: 'Choose a fallout',
    lines: ['It fills a slot for good. 1 to 10 are minor, the rest major.'],
    waiting: 'fallout',
    tone: 'doom',
    offers: [
      {
        id: 'choose',
        label: 'Take this fallout',
        command: 'fallout',
        tone: 'doom',
        fields: [choice('fallout', 'Fallout', options)],
      },
      rolling('Roll for it instead', 'fallout roll'),
    ],
  };
}

function growth(character: Character, number: number): PromptContent {
  const rule = growthOf(number);
  const [score, now, max] = rule ? [upper(rule.score), character[rule.score], character.max[rule.score]] : [];
  const lines = {
    'above-max': `Above ${max}, it is your new max ${score}`,
    'above-current': `Above ${now}, it is your new ${score}`,
    added: `It is added to your max ${score}`,
    replaced: `It is your new max ${score}, for better or worse`,
  };
  return {
    kicker: falloutOf(character, number)?.title ?? 'Fallout',
    title: `Roll ${rule && growthDice(character, number, rule)}`,
    lines: some(rule && lines[rule.how]),
    waiting: 'a fallout roll',
    tone: 'doom',
    offers: [rolling('Roll', 'grow')],
  };
}

function characterPrompt(
  prompt: Exclude<Prompt, { kind: 'save' | 'harm' }>,
  character: Character,
  table: Table,
): PromptContent {
  switch (prompt.kind) {
    case 'swap':
      return swapStep(character);
    case 'story':
      return STORY_STEP;
    case 'gear':
      return GEAR_STEP;
    case 'pick':
      return weaponStep(prompt.options);
    case 'fallout':
      return fallout(character, table);
    case 'growth':
      return growth(character, prompt.fallout);
    case 'mutation':
      return {
        kicker: 'Magical fallout',
        title: 'Roll a mutation',
        lines: [],
        waiting: 'a mutation',
        tone: 'doom',
        offers: [rolling('Roll', 'mutate')],
      };
    case 'omen':
      return {
        kicker: 'Magical fallout',
        title: 'Roll an omen',
        lines: [],
        waiting: 'an omen',
        tone: 'doom',
        offers: [rolling('Roll', 'omen')],
      };
    case 'drop': {
      const fields = [
        firstOf('item', 'What goes', distinct(nameOptions(character.items.filter(({ slots }) => slots)))),
      ];
      return {
        kicker: `${slotsUsed(character)} of ${SLOTS} slots`,
        title: 'Drop something',
        lines: [],
        waiting: 'dropping gear',
        tone: 'bad',
        offers: [{ id: 'drop', label: 'Drop it', command: 'drop', fields }],
      };
    }
    case 'spell': {
      const full = isLaden(character);
      const offers = some<Offer>(!full && prepareOffer(table.state, character), {
        id: 'pass',
        label: 'Not now',
        command: 'pass',
      });
      return {
        kicker: 'Chaos magic',
        title: "The day's spell",
        lines: [full ? 'It needs an empty slot, and you have none' : 'It fills a slot'],
        waiting: 'a spell',
        tone: 'mind',
        offers,
      };
    }
    case 'backlash': {
      const costs = BACKLASHES.map((cost) => ({ label: capitalised(cost), text: quote(cost) }));
      const offer = {
        id: 'backlash',
        label: 'Choose its cost',
        command: 'backlash',
        fields: [firstOf('cost', 'Cost', costs)],
      };
      return {
        kicker: 'The spell got loose',
        title: 'The Warden sets the price',
        lines: [],
        waiting: 'backlash',
        tone: 'doom',
        offers: [],
        gmOffers: [offer],
      };
    }
  }
}

export function promptOf(prompt: Prompt, table: Table): PromptContent {
  const who = subjectOf(table.state, prompt);
  if (prompt.kind === 'save') return savePrompt(prompt.save, who, table);
  if (prompt.kind === 'harm') {
    const { harm, label } = prompt;
    const word = harmWord(harm.kind);
    return {
      kicker: capitalised(label),
      title: `Take ${harm.dice} ${word}`,
      lines: [],
      waiting: word,
      tone: toneOf(harm.kind),
      offers: [rolling('Roll', 'suffer')],
    };
  }
  if (isFoe(who)) throw new Error('A foe answers only saves and harm.');
  return characterPrompt(prompt, who, table);
}
