import { word } from '../../../parts/choices.ts';
import { one } from '../../../parts/names.ts';
import { whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { label } from '../../../parts/texts.ts';
import { doer, isHidden } from '../../../play/cast.ts';
import { nextPrompt } from '../../../play/prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import type { Scope } from '../../../play/scope.ts';
import { quote } from '../../../screen/compose.ts';
import { sentence } from '../../../text.ts';
import { anyone, command } from '../kit.ts';
import { exert, perform } from '../rules/action.ts';
import { reroll as rollAgain } from '../rules/amend.ts';
import { MOST_DAMAGE, mostStatedDamage, weaponsOf } from '../rules/combat.ts';
import { isWounded, meet, mustBeInPlay, nameKnownTo } from '../rules/person.ts';
import { ATTACK_SKILLS, FULL_NAMES, skillName } from '../skills.ts';
import { answer, promptMeant, saysHowToRoll } from './answers.ts';
import { FROM_POOL, freeAgent, HAND, noSkill, skill, statedEffort, taskOf, vs } from './parts.ts';

const roll = command({
  name: 'roll',
  about:
    'A complex action: a skill, and dice from your pool, of which horror=N are horror dice. vs is the successes needed; extra adds dice from outside the pool, for a player at most 3; insight buys advantage; unhindered ignores a hurt limb. Alone, it answers your next prompt, or is a plain d6.',
  who: 'anyone',
  bareInChat: true,
  parts: { skill, ...HAND, vs, label: label() },
  run(turn, args) {
    const prompt = turn.promptId ? nextPrompt(turn) : args.vs === undefined && promptMeant(turn, args);
    if (prompt) return answer(turn, prompt, args);
    if (!args.skill)
      return saysHowToRoll(args) || args.vs || args.label ? noSkill('roll agility 3') : turn.perform('roll d6');
    const effort = statedEffort(turn, args, `roll ${args.skill}`);
    perform(turn, doer(turn), { kind: 'task' }, taskOf(args.skill, args.label, args, args.vs), effort);
  },
});

const act = command({
  name: 'act',
  aliases: ['simple'],
  about: 'A simple action: spend one die without rolling it.',
  who: 'anyone',
  parts: { horror: whole({ min: 0, max: 1 }), label: label() },
  run(turn, { horror, label }) {
    const person = freeAgent(turn);
    const taken = exert(turn, person, 'action', 1, horror);
    const spends = `${person.name} spends a ${taken.horror ? 'horror ' : ''}die`;
    turn.note(label ? `${spends}: ${sentence(label)}` : `${spends} on a simple action.`, { subject: person.id });
  },
});

const carried = (scope: Scope): string[] =>
  anyone.of(scope).flatMap((person) => (person === scope.acting ? weaponsOf(person).map(({ name }) => name) : []));

/** `revolver`, or `with revolver`. */
const weapon = word('weapon', carried, { leadIns: ['with'], leadInBinds: true });

const attack = command({
  name: 'attack',
  about:
    'Attack with dice from your pool, and your first weapon unless you name another. A skill and damage=N stand in for one that is not on the sheet.',
  who: 'anyone',
  bareInChat: true,
  parts: {
    target: required(one(anyone), 'Attack whom? Write it like: attack Ghoul 3'),
    weapon,
    skill: word('melee|ranged|lore', ATTACK_SKILLS, { spellings: FULL_NAMES }),
    ...HAND,
    vs,
    damage: whole({ min: 0, max: MOST_DAMAGE }),
  },
  run(turn, args) {
    const person = freeAgent(turn);
    const target = mustBeInPlay(args.target);
    if (target === person) notUnderstood('own-target', `${person.name} cannot be the target of their own attack.`);
    if (isWounded(target)) notNow('defeated', `${target.name} is already down.`);
    const effort = statedEffort(turn, args, `attack ${quote(target.name)}`);
    const improvised = args.skill && args.damage !== undefined && !args.weapon;
    const used = improvised
      ? undefined
      : weaponsOf(person).find(({ name, skill }) =>
          args.weapon ? name === args.weapon : !args.skill || skill === args.skill,
        );
    const skill = args.skill ?? used?.skill ?? 'melee';
    const damage =
      args.damage ??
      used?.damage ??
      notNow(
        'no-weapon',
        `${person.name} has nothing to attack with by ${skillName(skill)}. For something at hand, add damage=1.`,
      );
    const most = Math.max(mostStatedDamage(turn.caller, turn.rules), used?.damage ?? 0);
    if (damage > most) notYours('gm-only', `Only the GM may let this attack deal more than ${most} damage.`);
    meet(turn, person, target);
    const blow = {
      from: isHidden(person) ? 'Something unseen' : person.name,
      skill,
      damage,
      horror: used?.horror ?? 0,
    };
    const task = taskOf(skill, `attacks ${nameKnownTo(person, target)}`, args, args.vs);
    perform(turn, person, { kind: 'attack', target: target.id, blow }, task, {
      ...effort,
      fromWeapon: used?.extra,
      damage: args.damage,
    });
  },
});

const reroll = command({
  name: 'reroll',
  about: 'When a knack allows it, roll the misses of your latest roll again: all, or so many. A horror 1 stays.',
  who: 'anyone',
  bareInChat: true,
  parts: FROM_POOL,
  run: (turn, { count, horror }) => rollAgain(turn, doer(turn), count, horror),
});

export const ACTIONS = [roll, act, attack, reroll];
