import { label } from '../../../parts/texts.ts';
import { doer, isFoe } from '../../../play/cast.ts';
import { answering, nextPrompt, promptsOf, settle } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { quote } from '../../../screen/compose.ts';
import { fold } from '../../../text.ts';
import { command, type DescentTurn } from '../kit.ts';
import { monstersOf } from '../rules/body.ts';
import { randomHuman, rollAgainst } from '../rules/checks.ts';
import { rollStamina } from '../rules/fight.ts';
import { rollDodge } from '../rules/monster-turn.ts';
import { chosenOption, rollScene } from '../rules/scene.ts';
import { type Fighter, LIMBS, type Prompt, type Score, type State } from '../state.ts';
import { anyScore, itemNames, specialNames } from './parts.ts';

function scoreAskedBy({ scene }: State, { kind }: Prompt): Score | undefined {
  if (kind === 'check') return (scene && chosenOption(scene)?.roll) ?? undefined;
  return kind === 'dodge' || kind === 'stamina' ? kind : undefined;
}

/** `roll` makes the plainest move, so a label that speaks of another is not passed over. */
function refuseOtherMove(state: State, who: Fighter, verb: string, label: string): void {
  const pools = monstersOf(state).flatMap(({ limbs }) => limbs.map(({ name }) => name));
  const victims = isFoe(who) ? state.characters.map(({ name }) => name) : [];
  const moves = [
    ...[...specialNames(state), ...itemNames(state)].map((name) => ({ name, move: `use ${name}` })),
    ...[...pools, ...victims, ...LIMBS].map((name) => ({ name, move: `${verb} ${name}` })),
    { name: 'special', move: isFoe(who) ? 'strike special' : 'special' },
  ];
  const meant = moves.find(({ name }) => fold(label).includes(fold(name).replace(/s$/, '')));
  if (meant) notUnderstood('other-move', `Did you mean: ${meant.move}? For a plain ${verb}, write: ${verb}`);
}

function answer(turn: DescentTurn, who: Fighter, prompt: Prompt, label: string): void {
  if (prompt.kind === 'choice') notNow('choose-first', `${who.name} first picks an option, as in: choose 1`);
  if (prompt.kind === 'recover') notNow('choose-first', `${who.name} first picks a special to recover: recover`);
  if (prompt.kind === 'turn' || prompt.kind === 'mend') {
    const verb = prompt.kind === 'mend' ? 'mend' : isFoe(who) ? 'strike' : 'attack';
    if (label) refuseOtherMove(turn.state, who, verb, label);
    turn.perform(verb);
    return;
  }
  settle(turn, prompt);
  if (prompt.kind === 'stamina') rollStamina(turn, who);
  else if (prompt.kind === 'dodge') rollDodge(turn, turn.actor(), prompt);
  else rollScene(turn, turn.actor());
}

const roll = command({
  name: 'roll',
  about: 'Answer your next prompt. With a statistic, roll a d8 against it at any time: at or under succeeds.',
  who: 'anyone',
  bareInChat: true,
  parts: { score: anyScore(), label: label() },
  run(turn, { score, label }) {
    const who = turn.acting;
    const prompt =
      who && score && !turn.promptId
        ? promptsOf(turn.state, who).find((each) => scoreAskedBy(turn.state, each) === score)
        : nextPrompt(turn);
    if (who && prompt) answer(turn, who, prompt, label);
    else if (score) rollAgainst(turn, who ?? turn.actor(), score, { label });
    else turn.perform(`roll d8 ${label && `label=${quote(label)}`}`);
  },
});

const dodge = command({
  name: 'dodge',
  about: "Roll against your Dodge when a monster attacks you. A success takes a quarter of the attack's damage.",
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run: (turn) => rollDodge(turn, turn.actor(), answering(turn, 'dodge', 'dodge')),
});

const stamina = command({
  name: 'stamina',
  about: 'Roll against your Stamina at the start of your turn, to recover a spent special.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run(turn) {
    answering(turn, 'stamina', 'Stamina roll');
    rollStamina(turn, doer(turn));
  },
});

const attempt = command({
  name: 'try',
  about: 'Make the roll that your choice in a scene calls for.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run(turn) {
    answering(turn, 'check', 'roll for a scene');
    rollScene(turn, turn.actor());
  },
});

const random = command({
  name: 'random',
  about: 'Pick a living Human with a d8.',
  who: 'gm',
  bareInChat: true,
  parts: {},
  run(turn) {
    turn.note(`It falls to ${randomHuman(turn).name}.`);
  },
});

export const ROLL_COMMANDS = [roll, dodge, stamina, attempt, random];
