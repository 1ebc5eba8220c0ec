import { entersMoreThan } from '../../dice/entered.ts';
import { mustBeOpen, rollOffer } from '../../kit/index.ts';
import { amount, offer, required } from '../../parts/index.ts';
import type { PromptContent } from '../../play/index.ts';
import { answering, lapse, nextPrompt, notNow, notUnderstood, settle, whoIs } from '../../play/index.ts';
import { percent } from '../../screen/index.ts';
import { sentence } from '../../text.ts';
import { hurtHuman } from './body/harm.ts';
import { offerHealing } from './body/healing.ts';
import { isAlive, partyOf } from './body/pools.ts';
import { rollInWords } from './cards/describe.ts';
import type { Outcome, SceneCard } from './cards/schema.ts';
import { gainXp } from './humans/upgrades.ts';
import { findItem } from './items.ts';
import { narrate } from './narration/narrate.ts';
import { askOpenly, waitingFor } from './phase.ts';
import { chanceUnder, randomHuman, rollAgainst, rollNeeded } from './rolls/dice.ts';
import type { Human, Scene, State } from './state.ts';
import { scoreName } from './stats.ts';
import { command, type DescentTurn } from './types.ts';

export const chosenOption = ({ card, chosen }: Scene): SceneCard['options'][number] | undefined =>
  chosen === null ? undefined : card.options[chosen];

/** The next Active Human sits to the left of the last one or, at first, of the House. */
function nextActive(state: State): Human | undefined {
  const after = state.characters.findIndex(({ id }) => id === state.active) + 1;
  const party = partyOf(state);
  return state.characters.slice(after).find((human) => party.includes(human)) ?? party[0];
}

function passScene(turn: DescentTurn, scene: Scene): void {
  const human = nextActive(turn.state);
  if (!human) return;
  turn.state.active = human.id;
  askOpenly(turn, { kind: scene.chosen === null ? 'choice' : 'check', subject: human.id });
  turn.note(`${human.name} is the Active Human.`, { subject: human.id });
}

export function openScene(turn: DescentTurn, name: string, card: SceneCard): void {
  turn.state.scene = { name, card, chosen: null, open: false };
  narrate(turn, { kicker: 'A scene', title: name, moment: 'scene' }, card.text);
  passScene(turn, turn.state.scene);
}

function conclude(turn: DescentTurn, human: Human, title: string, outcome: Outcome, drawn: boolean): void {
  const { state } = turn;
  const { text, who, damage, heal, item } = outcome;
  state.scene = null;
  state.script = [];
  // The log has just named the option.
  narrate(turn, { kicker: human.name, title, lead: '', subject: human.id, tone: damage ? 'bad' : 'ink' }, text);
  if (item) findItem(turn, item, human);
  if (!damage && !heal) return;
  for (const each of who === 'all' ? partyOf(state) : [who === 'random' ? randomHuman(turn, drawn) : human]) {
    if (damage) hurtHuman(turn, each, each.torso, damage);
    if (heal && isAlive(each)) offerHealing(turn, each, heal);
  }
}

function takeOption(turn: DescentTurn, human: Human, scene: Scene, number: number): void {
  const { options } = scene.card;
  const option = options[number - 1];
  if (!option) notUnderstood('unknown-option', `This scene has options 1 to ${options.length}.`);
  scene.chosen = number - 1;
  turn.note(sentence(`${human.name} chooses: ${option.label}`), { subject: human.id });
  if (option.roll) askOpenly(turn, { kind: 'check', subject: human.id });
  // A choice takes no entered dice, or a refusal that counts them would tell the options apart.
  else conclude(turn, human, option.label, option.success, true);
}

export const choose = command({
  name: 'choose',
  aliases: ['option'],
  about: "The Active Human picks one of the scene's options, by its number.",
  who: 'anyone',
  parts: { option: required(amount({ min: 1, max: 9 }), 'Which option?', 'Write it like: choose 1') },
  run(turn, { option }) {
    const { state } = turn;
    const prompt = waitingFor(state, 'choice');
    const active = state.characters.find(({ id }) => id === prompt?.subject);
    mustBeOpen(turn, 'An option cannot be chosen');
    if (!state.scene) return notNow('no-scene', 'No scene is being played.');
    if (!prompt || !active)
      return notNow('chosen', `The choice is made. ${whoIs(state, state.active)?.name ?? 'Someone'} must roll.`);
    if ((turn.caller.role === 'seat' || turn.acting) && turn.actor() !== active) {
      notNow('not-your-turn', `${active.name} is the Active Human, and makes this choice.`);
    }
    nextPrompt(turn, 'choice');
    settle(turn, prompt);
    takeOption(turn, active, state.scene, option);
  },
});

export const attempt = command({
  name: 'try',
  about: 'Make the roll that your choice in a scene calls for.',
  who: 'anyone',
  bareInChat: true,
  run(turn) {
    answering(turn, 'check', 'roll for a scene');
    const human = turn.actor();
    const option = turn.state.scene && chosenOption(turn.state.scene);
    if (!option?.roll || !option.failure) return;
    const success = rollAgainst(turn, human, option.roll, { label: option.label });
    // A player who could enter the die for a random Human would learn from a preview which outcomes have one.
    const drawn = turn.caller.role !== 'gm' || !entersMoreThan(1, turn.move);
    conclude(turn, human, option.label, success ? option.success : option.failure, drawn);
    if (!success) return;
    const living = turn.state.characters.filter(isAlive);
    gainXp(turn, turn.rules.settings.sceneXpForActiveOnly ? living.filter((each) => each === human) : living);
  },
});

/** A scene passes on from a Human who is gone, and ends if the House dismisses its prompt. */
export function advanceScene(turn: DescentTurn): void {
  const { state } = turn;
  if (!state.scene) return;
  if (!partyOf(state).some(({ id }) => id === state.active)) {
    lapse(state, ({ kind }) => kind === 'choice' || kind === 'check');
    if (partyOf(state).length) passScene(turn, state.scene);
    else state.active = null;
  } else if (!waitingFor(state, 'choice', 'check')) {
    turn.note(`The party leaves ${state.scene.name} behind.`);
    state.scene = null;
  }
}

/** An option's statistic is told only if the House has revealed it. */
function optionLabel({ open }: Scene, option: SceneCard['options'][number], human: Human): string {
  if (!open) return option.label;
  return `${option.label} (${rollInWords(option)}${option.roll ? `, ${percent(chanceUnder(human[option.roll]))}` : ''})`;
}

/** An option takes about as much of a phone's screen as 100 characters of the text. */
const isLong = ({ text, options }: SceneCard): boolean => text.length + 100 * options.length > 650;

export function scenePrompt(scene: Scene, human: Human): PromptContent {
  const chosen = chosenOption(scene);
  if (chosen?.roll) {
    return {
      kicker: scene.name,
      title: chosen.label,
      lines: [`${rollNeeded(human[chosen.roll])}: your ${scoreName(chosen.roll)}`],
      waiting: 'a roll',
      offers: [rollOffer(attempt, { label: `Roll ${scoreName(chosen.roll)}`, fields: ['secret'] })],
    };
  }
  const options = scene.card.options.map((option, at) => ({ label: optionLabel(scene, option, human), value: at + 1 }));
  const field = { part: 'option', label: 'What do you do?', options } as const;
  return {
    kicker: 'You are the Active Human',
    title: isLong(scene.card) ? 'Your choice' : scene.name,
    // A long card stays among the latest rolls, where it scrolls, so that its options are in sight on a phone.
    lines: isLong(scene.card) ? [] : [scene.card.text],
    waiting: 'a choice',
    offers: [offer(choose, { label: 'Choose', fields: [field] })],
  };
}
