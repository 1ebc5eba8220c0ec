import { rolling, some } from '../../../kit/legacy-forms.ts';
import { isFoe } from '../../../play/cast.ts';
import type { PromptContent } from '../../../play/game.ts';
import { subjectOf } from '../../../play/prompts.ts';
import { SECRET_FIELD } from '../../../screen/fields.ts';
import { capitalised, dotted } from '../../../text.ts';
import type { Table } from '../kit.ts';
import { mostExtra, takesOneDie } from '../rules/action.ts';
import { harmOf, reactionSkill } from '../rules/combat.ts';
import { isOffTurn, obstacle } from '../rules/person.ts';
import { dice, diceLeft } from '../rules/pool.ts';
import { successes } from '../rules/telling.ts';
import { UNTIL } from '../rules/trauma.ts';
import { skillName } from '../skills.ts';
import type { Person, Prompt, PromptFor, State } from '../state.ts';
import { boostFields, handFields, oneDieField, withFace } from './fields.ts';

function asked(state: State, person: Person, { task }: PromptFor<'task'>, most: number): PromptContent {
  const reaction = isOffTurn(state, person);
  const why = obstacle(state, person, reaction ? 'reaction' : 'action');
  const skill = withFace(skillName(task.skill), person, task.skill, reaction);
  const fields =
    reaction && takesOneDie(task)
      ? [...oneDieField(person), ...boostFields(person, most)]
      : handFields(person, most, task.difficulty);
  const short =
    diceLeft(person) < task.difficulty &&
    `With ${dice(diceLeft(person))} left, it takes additional dice or the next refill.`;
  return {
    kicker: reaction ? 'The GM asks for a reaction' : 'The GM asks',
    title: capitalised(task.label) || `Roll ${skillName(task.skill)}`,
    lines: [
      dotted(
        skill,
        `needs ${successes(task.difficulty)}`,
        task.advantage && 'Advantage',
        task.disadvantage && 'Disadvantage',
      ),
      ...some(why?.message ?? short),
    ],
    waiting: skillName(task.skill),
    offers: why ? [] : [rolling('Roll', 'attempt', { fields })],
  };
}

function attacked(person: Person, { blow }: PromptFor<'reaction'>, most: number): PromptContent {
  const skill = reactionSkill(blow);
  const harm = harmOf({ ...blow, damage: Math.max(0, blow.damage - person.armor) });
  return {
    kicker: `${blow.from} hits`,
    title: skill === 'melee' ? 'Block it' : 'Dodge it',
    lines: [`One die of ${withFace(skillName(skill), person, skill, true)} stops ${harm}`],
    waiting: 'a reaction',
    tone: 'bad',
    offers: [
      {
        id: 'react',
        label: 'React',
        command: 'react',
        odds: true,
        fields: [...oneDieField(person), ...boostFields(person, most)],
      },
      { id: 'take', label: 'Take the hit', command: 'take' },
    ],
  };
}

function onTheTable(table: 'injury' | 'trauma', kicker: string, added: number): PromptContent {
  return {
    kicker,
    title: `Roll for ${table}`,
    lines: [`One die${added ? ` + ${added}` : ''}. The lower, the better.`],
    waiting: table,
    tone: table === 'trauma' ? 'doom' : 'bad',
    offers: [rolling('Roll', table, { verb: `Roll for ${table}`, fields: [SECRET_FIELD] })],
  };
}

const shaken = ({ drawback }: Person, { trauma, cost }: PromptFor<'drawback'>): PromptContent => ({
  kicker: trauma.name,
  title: 'Hold on, or give in?',
  lines: [`The drawback would apply ${UNTIL[trauma.until]}.`, ...(drawback.text ? [drawback.text] : [])],
  waiting: 'a choice',
  tone: 'doom',
  offers: [
    { id: 'resist', label: `Spend ${cost} insight`, command: 'resist', tone: 'mind', note: 'Avoid the drawback' },
    { id: 'succumb', label: 'Give in', command: 'succumb' },
  ],
});

export function promptOf(prompt: Prompt, { state, rules }: Table): PromptContent {
  const person = subjectOf(state, prompt);
  // An investigator's prompt is one form, for their seat and for the GM.
  const most = mostExtra({ role: isFoe(person) ? 'gm' : 'seat' }, rules);
  switch (prompt.kind) {
    case 'task':
      return asked(state, person, prompt, most);
    case 'reaction':
      return attacked(person, prompt, most);
    case 'injury':
      return onTheTable('injury', 'The body gives way', person.injuries.length);
    case 'trauma':
      return onTheTable(
        'trauma',
        prompt.ones > 1 ? `${prompt.ones} horror dice showed a 1` : 'A horror die showed a 1',
        prompt.ones + person.shaken,
      );
    case 'drawback':
      return shaken(person, prompt);
  }
}
