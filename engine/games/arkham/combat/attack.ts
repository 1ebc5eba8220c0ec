import { maySetNumbers } from '../../../kit/index.ts';
import { nameOptions, type OpenPart, offer, one, required, whole, word } from '../../../parts/index.ts';
import { type Audience, everyone, isFoe, isHidden, notNow, notUnderstood, notYours } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { quoted } from '../../../text.ts';
import { rollAction } from '../actions/action.ts';
import { actionFields, VS_FIELD, withFace } from '../actions/fields.ts';
import { unpromptedActor } from '../actions/obstacles.ts';
import { mostExtra, mustStateDice, ROLL_PARTS, taskOf, vs } from '../actions/parts.ts';
import { exposeBoth, isPresent, isStanding, isWounded, mustBeInPlay, sideOf } from '../cast/person.ts';
import type { ArkhamRules } from '../settings.ts';
import type { Person, Weapon } from '../state.ts';
import { ATTACK_SKILLS, FULL_NAMES, type Skill, skillName } from '../stats.ts';
import { type ArkhamContext, type ArkhamScope, anyone, command } from '../types.ts';
import { weaponFacts, weaponsOf } from './weapons.ts';

const MOST_DAMAGE = 20;

/** What an attack may be said to deal. A player may claim as much as an everyday weapon does. */
const mostStatedDamage = (audience: Audience, rules: ArkhamRules): number =>
  maySetNumbers(audience, rules) ? MOST_DAMAGE : 2;

const carried = (scope: ArkhamScope): string[] =>
  anyone.of(scope).flatMap((person) => (person === scope.acting ? weaponsOf(person).map(({ name }) => name) : []));

/** A skill and a damage, with no weapon named, stand for something at hand. */
function weaponMeant(person: Person, given: { weapon?: string; skill?: Skill; damage?: number }): Weapon | undefined {
  const weapons = weaponsOf(person);
  if (given.weapon) return weapons.find(({ name }) => name === given.weapon);
  if (!given.skill) return weapons[0];
  return given.damage === undefined ? weapons.find(({ skill }) => skill === given.skill) : undefined;
}

export const attack = command({
  name: 'attack',
  about:
    'Attack with dice from your pool, and your first weapon unless you name another. A skill and damage=N stand in for one that is not on the sheet.',
  who: 'anyone',
  bareInChat: true,
  parts: {
    target: required(one(anyone, { label: 'Whom' }), 'Attack whom?', 'Write it like: attack Ghoul 3'),
    weapon: word('weapon', carried, { label: 'With', leadIns: ['with'], leadInBinds: true }),
    skill: word('melee|ranged|lore', ATTACK_SKILLS, { spellings: FULL_NAMES }),
    ...ROLL_PARTS,
    vs,
    damage: whole({ min: 0, max: MOST_DAMAGE }, { label: 'Damage, this once', extra: true }),
  },
  run(turn, args) {
    const person = unpromptedActor(turn);
    const target = mustBeInPlay(args.target);
    if (target === person) notUnderstood('own-target', `${person.name} cannot be the target of their own attack.`);
    if (isWounded(target)) notNow('defeated', `${target.name} is already down.`);
    mustStateDice(turn, args, `attack ${quoted(target.name)}`);
    const used = weaponMeant(person, args);
    const skill = args.skill ?? used?.skill ?? 'melee';
    const damage = args.damage ?? used?.damage;
    if (damage === undefined) {
      const lack = `${person.name} has nothing to attack with by ${skillName(skill)}.`;
      notNow('no-weapon', lack, 'For something at hand, add damage=1.');
    }
    const most = Math.max(mostStatedDamage(turn.caller, turn.rules), used?.damage ?? 0);
    if (damage > most) notYours('gm-only', `Only the GM may let this attack deal more than ${most} damage.`);
    exposeBoth(turn, person, target);
    const from = isHidden(person) ? 'Something unseen' : person.name;
    const blow = { by: isHidden(person) ? undefined : person.id, from, skill, damage, horror: used?.horror ?? 0 };
    const task = taskOf(skill, '', args, args.vs);
    const effort = { ...args, weapon: used?.name, fromWeapon: used?.extra };
    rollAction(turn, person, { kind: 'attack', target: target.id, blow }, task, effort);
  },
});

const isNeutral = (person: Person): boolean => isFoe(person) && person.stance === 'neutral';

export function attackOffers(person: Person, { state, audience, rules }: ArkhamContext): Offer[] {
  const others = everyone(state).filter((other) => other !== person && isPresent(other) && isStanding(other));
  const targets = others.filter((other) => sideOf(other) !== sideOf(person) || isNeutral(other) || isNeutral(person));
  if (!targets.length) return [];
  const weapons = weaponsOf(person).map((weapon) => ({
    label: withFace(weapon.name, person, weapon.skill),
    value: weapon.name,
    hint: weaponFacts(weapon),
  }));
  const fields: OpenPart<typeof attack.parts>[] = [
    { part: 'target', options: nameOptions(targets), first: true },
    { part: 'weapon', options: weapons, first: true },
    ...actionFields(person, mostExtra(audience, rules)),
    VS_FIELD,
    { part: 'damage', max: mostStatedDamage(audience, rules) },
  ];
  return [offer(attack, { label: 'Attack', odds: true, fields })];
}
