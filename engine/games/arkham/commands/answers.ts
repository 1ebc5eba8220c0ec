import { label } from '../../../parts/texts.ts';
import { doer } from '../../../play/cast.ts';
import { answering, nextPrompt, promptsOf, settle } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { type ArkhamTurn, command } from '../kit.ts';
import { perform } from '../rules/action.ts';
import { land, reactionSkill } from '../rules/combat.ts';
import { rollInjury } from '../rules/injury.ts';
import { spendInsight } from '../rules/insight.ts';
import { isOffTurn } from '../rules/person.ts';
import { diceLeft } from '../rules/pool.ts';
import { announce } from '../rules/telling.ts';
import { rollTrauma, succumb } from '../rules/trauma.ts';
import { SKILLS, type Skill, skillName } from '../skills.ts';
import type { Prompt } from '../state.ts';
import { effortOf, HAND, type HandArgs, skill, taskOf } from './parts.ts';

const skillAskedBy = (prompt: Prompt): Skill | undefined =>
  prompt.kind === 'task' ? prompt.task.skill : prompt.kind === 'reaction' ? reactionSkill(prompt.blow) : undefined;

/** The prompt that a typed `roll` answers. An answer has no label, so one that says which roll, or how, must not be lost. */
export function promptMeant(
  turn: ArkhamTurn,
  { skill, count, label }: HandArgs & { skill: Skill | undefined; label: string },
): Prompt | undefined {
  const waiting = turn.acting ? promptsOf(turn.state, turn.acting) : [];
  const said = label.toLowerCase().split(/[^\p{L}\d]+/u);
  const table = (['injury', 'trauma'] as const).find((kind) => said.includes(kind));
  const prompt = waiting.find((each) => (skill ? skillAskedBy(each) === skill : !table || each.kind === table));
  if (table && !skill && !prompt) notNow('no-prompt', `${doer(turn).name} has no ${table} to roll.`);
  const stray = said.find((word) => (!count && /^\d/.test(word)) || (!skill && SKILLS.some((each) => each === word)));
  if (prompt && stray)
    notUnderstood('flag-in-label', `What is ${stray} for? The skill and the dice come first, like: roll agility 3`);
  return prompt;
}

export const saysHowToRoll = (args: HandArgs): boolean =>
  Object.keys(HAND).some((part) => args[part as keyof HandArgs]);

/** Rolls what a prompt asks for. */
export function answer(turn: ArkhamTurn, prompt: Prompt, args: HandArgs): void {
  const person = doer(turn);
  if (prompt.kind === 'drawback')
    notNow('not-a-roll', `${person.name} has a choice to make, not a roll: resist, or succumb.`);
  settle(turn, prompt);
  if (prompt.kind === 'task') {
    const { task } = prompt;
    const edges = { advantage: task.advantage || args.advantage, disadvantage: task.disadvantage || args.disadvantage };
    // What the GM asks for in the other side's turn is a reaction.
    const purpose = isOffTurn(turn.state, person)
      ? ({ kind: 'reaction', blow: null } as const)
      : ({ kind: 'task' } as const);
    const fewest = Math.min(task.difficulty - (args.extra ?? 0), diceLeft(person));
    perform(turn, person, purpose, { ...task, ...edges }, effortOf(args, fewest));
  } else if (prompt.kind === 'reaction') {
    const { blow } = prompt;
    perform(
      turn,
      person,
      { kind: 'reaction', blow },
      taskOf(reactionSkill(blow), `reacts to ${blow.from}`, args),
      effortOf(args),
    );
  } else if (saysHowToRoll(args)) {
    notUnderstood(
      'one-plain-die',
      `The ${prompt.kind} roll is one plain die, with nothing added. For an action, name its skill.`,
    );
  } else if (prompt.kind === 'injury') rollInjury(turn, person);
  else rollTrauma(turn, person, prompt.ones);
}

const attempt = command({
  name: 'attempt',
  about: 'Make the roll that the GM has asked for, with so many dice, or one for each success that it needs.',
  who: 'anyone',
  bareInChat: true,
  parts: HAND,
  run: (turn, args) => answer(turn, answering(turn, 'task', 'roll'), args),
});

const react = command({
  name: 'react',
  aliases: ['dodge', 'block'],
  about: 'Spend one die to stop an attack. With none coming, any other reaction, with the skill that you name.',
  who: 'anyone',
  bareInChat: true,
  parts: { skill, ...HAND, label: label() },
  run(turn, args) {
    const person = doer(turn);
    const prompt = nextPrompt(turn, 'reaction');
    if (prompt) {
      const needed = reactionSkill(prompt.blow);
      if (args.skill && args.skill !== needed) notNow('wrong-skill', `This attack is met with ${skillName(needed)}.`);
      return answer(turn, prompt, args);
    }
    if (!args.skill)
      notNow('no-prompt', `No attack is coming at ${person.name}. For another reaction, name its skill: react resolve`);
    perform(
      turn,
      person,
      { kind: 'reaction', blow: null },
      taskOf(args.skill, args.label || 'reacts', args),
      effortOf(args),
    );
  },
});

const take = command({
  name: 'take',
  about: 'Take the hit, and keep your dice.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run(turn) {
    const { blow } = answering(turn, 'reaction', 'hit');
    const person = doer(turn);
    turn.note(`${person.name} does not react.`, { subject: person.id });
    land(turn, person, blow);
  },
});

const injury = command({
  name: 'injury',
  about: 'Answer the prompt for an injury roll.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run(turn) {
    answering(turn, 'injury', 'injury roll');
    rollInjury(turn, doer(turn));
  },
});

const trauma = command({
  name: 'trauma',
  about: 'Answer the prompt for a trauma roll.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run: (turn) => rollTrauma(turn, doer(turn), answering(turn, 'trauma', 'trauma roll').ones),
});

const resist = command({
  name: 'resist',
  about: "Spend insight to avoid a trauma's drawback.",
  who: 'anyone',
  parts: {},
  run(turn) {
    const { cost, trauma } = answering(turn, 'drawback', 'drawback');
    const person = doer(turn);
    spendInsight(person, cost);
    const text = `${person.name} spends ${cost} insight, and avoids the drawback of ${trauma.name}.`;
    announce(turn, person, {
      title: `${person.name} holds on`,
      aside: `For ${cost} insight`,
      text,
      tone: 'mind',
      moment: 'insight',
    });
  },
});

const giveIn = command({
  name: 'succumb',
  about: "Keep your insight, and let a trauma's drawback apply.",
  who: 'anyone',
  parts: {},
  run: (turn) => succumb(turn, doer(turn), answering(turn, 'drawback', 'drawback').trauma),
});

export const ANSWERS = [attempt, react, take, injury, trauma, resist, giveIn];
