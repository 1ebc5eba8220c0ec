import { banner } from '../../../kit/showing.ts';
import { oneOf, word } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { one, several } from '../../../parts/names.ts';
import { amount } from '../../../parts/numbers.ts';
import { type Part, required } from '../../../parts/part.ts';
import { label } from '../../../parts/texts.ts';
import { isFoe, isHidden } from '../../../play/cast.ts';
import { ask as prompt } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { namesOf } from '../../../text.ts';
import { anyone, command } from '../kit.ts';
import { sufferHorror, takeDamage } from '../rules/harm.ts';
import { healHorror } from '../rules/healing.ts';
import { promptInjury, sufferInjury } from '../rules/injury.ts';
import { expose, isOffTurn, isPresent, mustBeInPlay, obstacle, refuse } from '../rules/person.ts';
import { successes } from '../rules/telling.ts';
import type { ArkhamRules } from '../settings.ts';
import { skillName } from '../skills.ts';
import { type Person, SENSES } from '../state.ts';
import { EDGES, noSkill, skill, taskOf, vs } from './parts.ts';

const MOST_BANNERS = 2;

/** Too many for a banner each. The hidden get none, and must not be counted where it shows. */
const isCrowd = (people: Person[]): boolean => people.filter((person) => !isHidden(person)).length > MOST_BANNERS;

/** `all` is the investigators who are here. */
const whom = (question: string): Part<Person[], string[]> =>
  required(several(anyone, { all: (person) => !isFoe(person) && isPresent(person) }), question);

function inPlay(people: Person[]): Person[] {
  return people.length ? people.map(mustBeInPlay) : notNow('nobody', 'No investigator is here.');
}

const ask = command({
  name: 'ask',
  about:
    "Prompt for a roll of a skill. In the other side's turn it is a reaction: one die, unless it needs more successes. Those who cannot roll are left out.",
  who: 'gm',
  bareInChat: true,
  parts: { who: whom('Ask whom?'), skill, vs, ...EDGES, label: label() },
  run(turn, args) {
    const { state } = turn;
    const task = { ...taskOf(args.skill ?? noSkill('ask all wits'), args.label, args, args.vs), group: turn.id() };
    const obstacles = inPlay(args.who).map((person) =>
      obstacle(state, person, isOffTurn(state, person) ? 'reaction' : 'action'),
    );
    const able = args.who.filter((_, at) => !obstacles[at]);
    if (!able.length) refuse(obstacles[0]);
    for (const person of able) {
      expose(turn, person);
      prompt(turn, { kind: 'task', subject: person.id, task });
    }
    const what = [
      task.label,
      task.difficulty > 1 && successes(task.difficulty),
      task.advantage && 'advantage',
      task.disadvantage && 'disadvantage',
    ]
      .filter(Boolean)
      .join(', ');
    const asks = (people: Person[]): string =>
      `The GM asks ${namesOf(people)} for ${skillName(task.skill)}${what && ` (${what})`}.`;
    const known = able.filter((person) => !isHidden(person));
    if (known.length) turn.note(asks(known));
    for (const npc of able.filter(isHidden)) turn.note(asks([npc]), { subject: npc.id });
    for (const [at, why] of obstacles.entries()) if (why) turn.note(why.message, { subject: args.who[at]?.id });
  },
});

const hurt = command({
  name: 'hurt',
  aliases: ['damage'],
  about: 'Deal damage, less armour unless it is piercing.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: whom('Hurt whom?'),
    damage: required(amount({ min: 1, max: 99 }), 'How much damage? Write it like: hurt Rita 2'),
    piercing: flag(),
  },
  run(turn, { who, damage, piercing }) {
    for (const person of inPlay(who)) takeDamage(turn, person, damage, { piercing, quiet: isCrowd(who) });
  },
});

const horror = command({
  name: 'horror',
  about: 'Deal horror or, with a minus, take it away. The pool changes at its next refill.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: whom('Horror for whom?'),
    change: required(amount({ min: -99, max: 99 }, { hint: '±N' }), 'How much horror? Write it like: horror Rita 1'),
  },
  run(turn, { who, change }) {
    const quiet = isCrowd(inPlay(who));
    if (!change) notUnderstood('bad-number', 'Horror changes by at least 1.');
    if (change < 0 && who.every((person) => !person.horror)) notNow('unhurt', 'There is no horror to take away.');
    if (change > 0 && quiet)
      banner(turn, 'Horror spreads', { aside: `${change} horror each`, tone: 'doom', effect: 'doom' });
    for (const person of who) {
      if (change > 0) sufferHorror(turn, person, change, quiet);
      else healHorror(turn, person, -change, quiet);
    }
  },
});

const injure = command({
  name: 'injure',
  about: 'Prompt an injury roll, or give the injury that you name.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(one(anyone), 'Injure whom?'),
    injury: word('injury', ({ rules }) => (rules as ArkhamRules).content.injuries.map(({ name }) => name)),
    sense: oneOf(SENSES),
  },
  run(turn, { who, injury, sense }) {
    const row = turn.rules.content.injuries.find(({ name }) => name === injury);
    if (sense && row?.rule !== 'sense')
      notUnderstood('missing-part', `To take their ${sense}, also name an injury that takes a sense.`);
    if (row) sufferInjury(turn, mustBeInPlay(who), row, sense);
    else promptInjury(turn, mustBeInPlay(who));
  },
});

export const PERILS = [ask, hurt, horror, injure];
