import type { Random } from '../../../dice/random.ts';
import { lapse } from '../../../play/prompts.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { namesOf, sentence } from '../../../text.ts';
import type { Outcome, SceneCard } from '../cards/schema.ts';
import type { DescentTurn } from '../kit.ts';
import type { Human, Scene, State } from '../state.ts';
import { isAlive, partyOf } from './body.ts';
import { randomHuman, rollAgainst } from './checks.ts';
import { hurtHuman, offerHealing } from './harm.ts';
import { findItem } from './items.ts';
import { askOpenly, narrate, waitingFor } from './telling.ts';

export const chosenOption = ({ card, chosen }: Scene): SceneCard['options'][number] | undefined =>
  chosen === null ? undefined : card.options[chosen];

export function gainXp(turn: DescentTurn, humans: Human[]): void {
  for (const human of humans) human.xp++;
  if (humans.length)
    turn.note(`${namesOf(humans)} ${humans.length > 1 ? 'each gain' : 'gains'} 1 XP.`, { tone: 'good' });
}

/** To the left of the last Active Human or, at first, of the House. */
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

function conclude(turn: DescentTurn, human: Human, title: string, outcome: Outcome, roll: Random): void {
  const { state } = turn;
  const { text, who, damage, heal, item } = outcome;
  state.scene = null;
  state.script = [];
  // The log has just named the option.
  narrate(turn, { kicker: human.name, title, lead: '', subject: human.id, tone: damage ? 'bad' : 'ink' }, text);
  if (item) findItem(turn, item, human);
  if (!damage && !heal) return;
  for (const each of who === 'all' ? partyOf(state) : [who === 'random' ? randomHuman(turn, roll) : human]) {
    if (damage) hurtHuman(turn, each, each.torso, damage);
    if (heal && isAlive(each)) offerHealing(turn, each, heal);
  }
}

export function choose(turn: DescentTurn, human: Human, scene: Scene, number: number): void {
  const { options } = scene.card;
  const option = options[number - 1];
  if (!option) notUnderstood('unknown-option', `This scene has options 1 to ${options.length}.`);
  scene.chosen = number - 1;
  turn.note(sentence(`${human.name} chooses: ${option.label}`), { subject: human.id });
  if (option.roll) askOpenly(turn, { kind: 'check', subject: human.id });
  // A choice takes no entered dice, or a refusal that counts them would tell the options apart.
  else conclude(turn, human, option.label, option.success, turn.random);
}

export function rollScene(turn: DescentTurn, human: Human): void {
  const option = turn.state.scene && chosenOption(turn.state.scene);
  if (!option?.roll || !option.failure) return;
  const success = rollAgainst(turn, human, option.roll, { label: option.label });
  conclude(turn, human, option.label, success ? option.success : option.failure, turn.roll);
  if (!success) return;
  const living = turn.state.characters.filter(isAlive);
  gainXp(turn, turn.rules.settings.sceneXpForActiveOnly ? living.filter((each) => each === human) : living);
}

/** A scene passes on from a Human who is gone, and ends if the House dismisses its prompt. */
export function tidyScene(turn: DescentTurn): void {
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
