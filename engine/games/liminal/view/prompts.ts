import { rollOffer, some } from '../../../kit/forms.ts';
import { offer } from '../../../parts/offer.ts';
import { isFoe } from '../../../play/cast.ts';
import type { PromptContent } from '../../../play/game.ts';
import { subjectOf } from '../../../play/prompts.ts';
import { capitalised } from '../../../text.ts';
import { fallout, grow } from '../commands/fallout.ts';
import { suffer } from '../commands/harm.ts';
import { dropItem } from '../commands/items.ts';
import { backlash, mutate, omen, pass } from '../commands/magic.ts';
import { falloutOf, isLaden, slotsUsed, upper } from '../rules/body.ts';
import { openFallouts } from '../rules/fallout.ts';
import { growthDice } from '../rules/growth.ts';
import { harmWord, toneOf } from '../rules/harm.ts';
import type { Character, Harm, Prompt, State } from '../state.ts';
import { SLOTS } from '../stats.ts';
import { growthOf } from '../tables.ts';
import type { LiminalTable } from '../types.ts';
import { prepareOffer } from './actions.ts';
import { GEAR_PROMPT, STORY_PROMPT, swapPrompt, weaponPrompt } from './creation.ts';
import { optionsByName } from './fields.ts';
import { savePrompt } from './save-prompt.ts';

function falloutPrompt(character: Character, table: LiminalTable): PromptContent {
  const options = openFallouts(table, character).map(({ number, title, text }) => ({
    label: `${number}. ${title}`,
    value: String(number),
    hint: text,
  }));
  return {
    kicker: 'The stress changes you',
    title: 'Choose a fallout',
    lines: ['It fills a slot for good. 1 to 10 are minor, the rest major.'],
    waiting: 'fallout',
    tone: 'doom',
    offers: [
      offer(fallout, {
        id: 'choose',
        label: 'Take this fallout',
        tone: 'doom',
        fields: [{ part: 'fallout', options, optional: false }],
      }),
      rollOffer(fallout, { label: 'Roll for it instead', args: { roll: true } }),
    ],
  };
}

function growthPrompt(character: Character, number: number): PromptContent {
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
    offers: [rollOffer(grow, { label: 'Roll' })],
  };
}

const MUTATION_PROMPT: PromptContent = {
  kicker: 'Magical fallout',
  title: 'Roll a mutation',
  lines: [],
  waiting: 'a mutation',
  tone: 'doom',
  offers: [rollOffer(mutate, { label: 'Roll' })],
};

const OMEN_PROMPT: PromptContent = {
  kicker: 'Magical fallout',
  title: 'Roll an omen',
  lines: [],
  waiting: 'an omen',
  tone: 'doom',
  offers: [rollOffer(omen, { label: 'Roll' })],
};

const BACKLASH_PROMPT: PromptContent = {
  kicker: 'The spell got loose',
  title: 'The Warden sets the price',
  lines: [],
  waiting: 'backlash',
  tone: 'doom',
  offers: [],
  gmOffers: [offer(backlash, { label: 'Choose its cost', fields: [{ part: 'cost', first: true }] })],
};

function dropPrompt(character: Character): PromptContent {
  const options = optionsByName(character.items.filter(({ slots }) => slots));
  return {
    kicker: `${slotsUsed(character)} of ${SLOTS} slots`,
    title: 'Drop something',
    lines: [],
    waiting: 'dropping gear',
    tone: 'bad',
    offers: [
      offer(dropItem, {
        label: 'Drop it',
        fields: [{ part: 'item', kind: 'choice', label: 'What goes', options, first: true }],
      }),
    ],
  };
}

function spellPrompt(state: State, character: Character): PromptContent {
  const full = isLaden(character);
  return {
    kicker: 'Chaos magic',
    title: "The day's spell",
    lines: [full ? 'It needs an empty slot, and you have none' : 'It fills a slot'],
    waiting: 'a spell',
    tone: 'mind',
    offers: some(!full && prepareOffer(state, character), offer(pass, { label: 'Not now' })),
  };
}

const harmPrompt = ({ kind, dice }: Harm, label: string): PromptContent => ({
  kicker: capitalised(label),
  title: `Take ${dice} ${harmWord(kind)}`,
  lines: [],
  waiting: harmWord(kind),
  tone: toneOf(kind),
  offers: [rollOffer(suffer, { label: 'Roll' })],
});

export function promptOf(prompt: Prompt, table: LiminalTable): PromptContent {
  const who = subjectOf(table.state, prompt);
  if (prompt.kind === 'save') return savePrompt(prompt.save, who, table);
  if (prompt.kind === 'harm') return harmPrompt(prompt.harm, prompt.label);
  if (isFoe(who)) throw new Error('A foe answers only saves and harm.');
  switch (prompt.kind) {
    case 'swap':
      return swapPrompt(who);
    case 'story':
      return STORY_PROMPT;
    case 'gear':
      return GEAR_PROMPT;
    case 'pick':
      return weaponPrompt(prompt.options);
    case 'fallout':
      return falloutPrompt(who, table);
    case 'growth':
      return growthPrompt(who, prompt.fallout);
    case 'mutation':
      return MUTATION_PROMPT;
    case 'omen':
      return OMEN_PROMPT;
    case 'drop':
      return dropPrompt(who);
    case 'spell':
      return spellPrompt(table.state, who);
    case 'backlash':
      return BACKLASH_PROMPT;
  }
}
