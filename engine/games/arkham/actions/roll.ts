import { plainRoll, rollOffer } from '../../../kit/index.ts';
import { type Args, label, matchInLabel, move, offer, whole } from '../../../parts/index.ts';
import { nextPrompt, notNow, notUnderstood, promptsOf, settle, whoActs } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { sentence } from '../../../text.ts';
import { reactionSkill } from '../combat/blows.ts';
import { reactTo } from '../combat/reactions.ts';
import { rollInjury } from '../harm/injuries.ts';
import { rollTrauma } from '../harm/traumas.ts';
import type { Person, Prompt } from '../state.ts';
import { SKILLS, type Skill } from '../stats.ts';
import { type ArkhamContext, type ArkhamTurn, command } from '../types.ts';
import { rollAction, spendDice } from './action.ts';
import { attemptTask } from './ask.ts';
import { actionFields, oneDieField, skillField, VS_FIELD } from './fields.ts';
import { unpromptedActor } from './obstacles.ts';
import type { RollArgs } from './parts.ts';
import { mostExtra, mustStateDice, noSkill, ROLL_PARTS, skillPart, taskLabel, taskOf, vs } from './parts.ts';

const PARTS = {
  skill: skillPart,
  ...ROLL_PARTS,
  vs,
  label: taskLabel,
  // An answer to a prompt has no label, so what a typed label says about the roll must not be lost.
  tableInLabel: matchInLabel(/\b(?:injury|trauma)\b/),
  skillInLabel: matchInLabel(new RegExp(`\\b(?:${SKILLS.join('|')})\\b`)),
  numberInLabel: matchInLabel(/\b\d\w*/),
};

const skillAskedBy = (prompt: Prompt): Skill | undefined =>
  prompt.kind === 'task' ? prompt.task.skill : prompt.kind === 'reaction' ? reactionSkill(prompt.blow) : undefined;

/** The prompt that a roll answers when it names none. */
function promptMeant(turn: ArkhamTurn, args: Args<typeof PARTS>): Prompt | undefined {
  const { skill, tableInLabel: table } = args;
  const waiting = turn.acting ? promptsOf(turn.state, turn.acting) : [];
  const prompt = waiting.find((each) => (skill ? skillAskedBy(each) === skill : !table || each.kind === table));
  if (table && !skill && !prompt) notNow('no-prompt', `${whoActs(turn).name} has no ${table} to roll.`);
  const stray = (!skill && args.skillInLabel) || (!args.count && args.numberInLabel);
  if (prompt && stray)
    notUnderstood('flag-in-label', `What is ${stray} for? The skill and the dice come first, like: roll agility 3`);
  return prompt;
}

const saysHowToRoll = (args: RollArgs): boolean => Object.keys(ROLL_PARTS).some((part) => args[part as keyof RollArgs]);

function answer(turn: ArkhamTurn, prompt: Prompt, args: RollArgs): void {
  const person = whoActs(turn);
  if (prompt.kind === 'drawback')
    notNow('not-a-roll', `${person.name} has a choice to make, not a roll.`, 'Write resist, or succumb.');
  settle(turn, prompt);
  if (prompt.kind === 'task') attemptTask(turn, prompt, args);
  else if (prompt.kind === 'reaction') reactTo(turn, prompt.blow, args);
  else if (saysHowToRoll(args)) {
    notUnderstood(
      'one-plain-die',
      `The ${prompt.kind} roll is one plain die, with nothing added.`,
      'For an action, name its skill.',
    );
  } else if (prompt.kind === 'injury') rollInjury(turn, person);
  else rollTrauma(turn, person, prompt.ones);
}

export const roll = command({
  name: 'roll',
  about:
    'A complex action: a skill, and dice from your pool, of which horror=N are horror dice. vs is the successes needed; extra adds dice from outside the pool, for a player at most 3; insight buys advantage; unhindered ignores a hurt limb. Alone, it answers your next prompt, or is a plain d6.',
  who: 'anyone',
  bareInChat: true,
  parts: PARTS,
  run(turn, args) {
    const prompt = turn.promptId ? nextPrompt(turn) : args.vs === undefined && promptMeant(turn, args);
    if (prompt) return answer(turn, prompt, args);
    if (!args.skill) {
      if (saysHowToRoll(args) || args.vs || args.label) noSkill('roll agility 3');
      return turn.perform(move(plainRoll, { expression: 'd6' }));
    }
    mustStateDice(turn, args, `roll ${args.skill}`);
    rollAction(turn, whoActs(turn), { kind: 'task' }, taskOf(args.skill, args.label, args, args.vs), args);
  },
});

const act = command({
  name: 'act',
  aliases: ['simple'],
  about: 'A simple action: spend one die without rolling it.',
  who: 'anyone',
  parts: { horror: whole({ min: 0, max: 1 }), label: label({ placeholder: 'Run for the stairs' }) },
  run(turn, { horror, label }) {
    const person = unpromptedActor(turn);
    const taken = spendDice(turn, person, 'action', 1, horror);
    const spends = `${person.name} spends a ${taken.horror ? 'horror ' : ''}die`;
    turn.note(label ? `${spends}: ${sentence(label)}` : `${spends} on a simple action.`, { subject: person.id });
  },
});

export const ROLL_COMMANDS = [roll, act];

export const complexActionOffer = (person: Person, { audience, rules }: ArkhamContext): Offer =>
  rollOffer(roll, {
    label: 'Roll',
    fields: [skillField(person), ...actionFields(person, mostExtra(audience, rules)), VS_FIELD, 'label'],
  });

export const simpleActionOffer = (person: Person, { state }: ArkhamContext): Offer =>
  offer(act, {
    label: 'Simple action',
    verb: 'Spend a die',
    note: 'One die, not rolled',
    extra: state.fight !== null,
    fields: [oneDieField(person), 'label', 'secret'],
  });
