import { rolling } from '../../../kit/legacy-forms.ts';
import { isFoe } from '../../../play/cast.ts';
import type { PromptContent } from '../../../play/game.ts';
import { subjectOf } from '../../../play/prompts.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, nameOptions, SECRET_FIELD } from '../../../screen/fields.ts';
import { percent } from '../../../screen/odds.ts';
import type { Offer } from '../../../screen/offers.ts';
import { namesOf } from '../../../text.ts';
import type { SceneCard } from '../cards/schema.ts';
import { rollInWords } from '../describe.ts';
import type { Table } from '../kit.ts';
import { disabledOf, healable, isHalved, monstersOf, scoreName, scoreOf, spentOf } from '../rules/body.ts';
import { chanceUnder } from '../rules/checks.ts';
import { quartered } from '../rules/harm.ts';
import { chosenOption } from '../rules/scene.ts';
import { type Human, type Monster, type Prompt, type Scene, type State, TORSO } from '../state.ts';
import { humanMoves, monsterMoves } from './moves.ts';

const rollButton = (label: string): Offer => rolling(label, 'roll', { fields: [SECRET_FIELD] });

const needs = (target: number): string => `Roll ${target} or less on a d8`;

/** An option's statistic is told only if the House has revealed it. */
function optionLabel({ open }: Scene, option: SceneCard['options'][number], human: Human): string {
  if (!open) return option.label;
  return `${option.label} (${rollInWords(option)}${option.roll ? `, ${percent(chanceUnder(human[option.roll]))}` : ''})`;
}

function scenePrompt(scene: Scene, human: Human): PromptContent {
  const chosen = chosenOption(scene);
  if (chosen?.roll) {
    const lines = [`${needs(human[chosen.roll])}: your ${scoreName(chosen.roll)}`];
    return {
      kicker: scene.name,
      title: chosen.label,
      lines,
      waiting: 'a roll',
      offers: [rollButton(`Roll ${scoreName(chosen.roll)}`)],
    };
  }
  const options = scene.card.options.map((option, at) => ({
    label: optionLabel(scene, option, human),
    text: `${at + 1}`,
  }));
  return {
    kicker: 'You are the Active Human',
    title: scene.name,
    lines: [scene.card.text],
    waiting: 'a choice',
    offers: [
      { id: 'choose', label: 'Choose', command: 'choose', fields: [choice('option', 'What do you do?', options)] },
    ],
  };
}

function dodgePrompt(
  state: State,
  human: Human,
  { attacker, damage, pool }: Prompt & { kind: 'dodge' },
): PromptContent {
  const called = pool !== TORSO;
  return {
    kicker: `${attacker} attacks`,
    title: `${damage} damage to your ${pool.toLowerCase()}`,
    lines: [
      `${needs(scoreOf(state, human, 'dodge') + Number(called))} to take only ${quartered(damage)}`,
      ...(called ? ['A Called Shot adds 1 to your Dodge'] : []),
    ],
    waiting: 'a dodge',
    tone: 'bad',
    offers: [rollButton('Dodge')],
  };
}

function turnPrompt(state: State, human: Human): PromptContent {
  const monsters = monstersOf(state);
  const news = monsters.flatMap((monster) => [
    ...(isHalved(monster) ? [`${monster.name} is at half health`] : []),
    ...(disabledOf(monster).length ? [`Disabled: ${namesOf(disabledOf(monster))}`] : []),
  ]);
  return {
    kicker: `Round ${state.fight?.round} · ${monsters.length > 2 ? `${monsters.length} monsters` : namesOf(monsters)}`,
    title: 'Your turn',
    lines: news.slice(0, 4),
    waiting: 'a move',
    tone: 'good',
    offers: humanMoves(state, human),
  };
}

function humanPrompt(state: State, human: Human, prompt: Prompt): PromptContent {
  if (prompt.kind === 'dodge') return dodgePrompt(state, human, prompt);
  if (prompt.kind === 'mend') {
    const pools = healable(human).map(({ name, hp, max }) => ({ label: `${name} ${hp}/${max}`, text: quote(name) }));
    const offers = [{ id: 'mend', label: 'Mend', command: 'mend', fields: [firstOf('pool', 'Where', pools)] }];
    const lines = ['It all goes to one pool'];
    return {
      kicker: 'A respite',
      title: `Regain ${prompt.amount} HP`,
      lines,
      waiting: 'healing',
      tone: 'good',
      offers,
    };
  }
  if (prompt.kind === 'stamina') {
    const lines = [`${needs(human.stamina)} to recover ${namesOf(spentOf(human), 'or')}`];
    return {
      kicker: 'Your turn',
      title: 'Catch your breath',
      lines,
      waiting: 'Stamina',
      offers: [rollButton('Roll Stamina')],
    };
  }
  if (prompt.kind === 'recover') {
    const fields = [firstOf('special', 'Which', nameOptions(spentOf(human)))];
    const offers = [{ id: 'recover', label: 'Recover', command: 'recover', fields }];
    return { kicker: 'Your turn', title: 'Recover a special', lines: [], waiting: 'a special', tone: 'good', offers };
  }
  return prompt.kind !== 'turn' && state.scene ? scenePrompt(state.scene, human) : turnPrompt(state, human);
}

function monsterPrompt(state: State, monster: Monster, { kind }: Prompt): PromptContent {
  const common = { kicker: 'The House', lines: [], waiting: 'the House', tone: 'bad' } satisfies Partial<PromptContent>;
  return kind === 'stamina'
    ? { ...common, title: 'Its Stamina', offers: [{ id: 'roll', label: 'Roll Stamina', command: 'roll' }] }
    : { ...common, title: 'Your turn', offers: monsterMoves(state, monster) };
}

export function promptOf(prompt: Prompt, { state }: Table): PromptContent {
  const who = subjectOf(state, prompt);
  return isFoe(who) ? monsterPrompt(state, who, prompt) : humanPrompt(state, who, prompt);
}
