import { label, offer } from '../../../parts/index.ts';
import { answering, nextPrompt, notNow, type PromptContent, settle, whoActs } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { sentence } from '../../../text.ts';
import { rollAction } from '../actions/action.ts';
import { reactionFields, skillField, withFace } from '../actions/fields.ts';
import { mostExtra, ROLL_PARTS, type RollArgs, skillPart, taskOf } from '../actions/parts.ts';
import { limitOf } from '../pool.ts';
import type { Blow, Person, PromptFor, State } from '../state.ts';
import { skillName } from '../stats.ts';
import { type ArkhamContext, type ArkhamTurn, command } from '../types.ts';
import { attackerName, harmText, landBlow, reactionSkill } from './blows.ts';

export function reactTo(turn: ArkhamTurn, blow: Blow, args: RollArgs): void {
  const task = taskOf(reactionSkill(blow), `reacts to ${attackerName(turn.state, blow)}`, args);
  rollAction(turn, whoActs(turn), { kind: 'reaction', blow }, task, args);
}

const react = command({
  name: 'react',
  aliases: ['dodge', 'block'],
  about: 'Spend one die to stop an attack. With none coming, any other reaction, with the skill that you name.',
  who: 'anyone',
  bareInChat: true,
  parts: { skill: skillPart, ...ROLL_PARTS, label: label() },
  run(turn, args) {
    const person = whoActs(turn);
    const prompt = nextPrompt(turn, 'reaction');
    if (prompt) {
      const needed = reactionSkill(prompt.blow);
      if (args.skill && args.skill !== needed) notNow('wrong-skill', `This attack is met with ${skillName(needed)}.`);
      settle(turn, prompt);
      return reactTo(turn, prompt.blow, args);
    }
    if (!args.skill)
      notNow(
        'no-prompt',
        sentence(`No attack is coming at ${person.name}`),
        'For another reaction, name its skill: react resolve',
      );
    rollAction(turn, person, { kind: 'reaction', blow: null }, taskOf(args.skill, args.label || 'reacts', args), args);
  },
});

const take = command({
  name: 'take',
  about: 'Take the hit, and keep your dice.',
  who: 'anyone',
  bareInChat: true,
  run(turn) {
    const { blow } = answering(turn, 'reaction', 'hit');
    const person = whoActs(turn);
    turn.note(`${person.name} does not react.`, { subject: person.id });
    landBlow(turn, person, blow);
  },
});

export const REACTION_COMMANDS = [react, take];

export const otherReactionOffer = (person: Person, { audience, rules }: ArkhamContext): Offer =>
  offer(react, {
    label: 'Other reaction',
    verb: 'React, for 1 die',
    odds: true,
    extra: true,
    fields: [skillField(person, true), ...reactionFields(person, mostExtra(audience, rules))],
  });

export function reactionPrompt(
  state: State,
  person: Person,
  { blow }: PromptFor<'reaction'>,
  mostExtra: number,
): PromptContent {
  const skill = reactionSkill(blow);
  const damage = Math.max(0, blow.damage - person.armor);
  const harm = harmText({ ...blow, damage });
  const kicker = `${attackerName(state, blow)} hits`;
  const takeIt = offer(take, { label: 'Take the hit' });
  if (!damage && !blow.horror) {
    const lines = ['There is nothing for a reaction to stop'];
    return { kicker, title: 'It can do no harm', lines, waiting: 'a reaction', offers: [takeIt] };
  }
  return {
    kicker,
    title: skill === 'melee' ? 'Block it' : 'Dodge it',
    lines: [`One die of ${withFace(skillName(skill), person, skill, true)} stops ${harm}`],
    waiting: 'a reaction',
    tone: 'bad',
    offers: [
      offer(react, { label: 'React', verb: 'React, for 1 die', odds: true, fields: reactionFields(person, mostExtra) }),
      { ...takeIt, note: damage >= limitOf(person) ? `${harm}, which strikes out every die` : harm },
    ],
  };
}
