import { record } from '../../../kit/index.ts';
import { flag, newName, offer, one, oneOf, required, word } from '../../../parts/index.ts';
import { notNow, notUnderstood, withinLength } from '../../../play/index.ts';
import type { ListRow, Offer } from '../../../screen/index.ts';
import { calledSo, dotted, fold, sentence } from '../../../text.ts';
import { zeroIfEmptied } from '../cast/set.ts';
import { diceText } from '../pool.ts';
import type { Person, Weapon } from '../state.ts';
import { ATTACK_SKILLS, skillName, WEAPON_STATS } from '../stats.ts';
import { type ArkhamContext, anyone, command } from '../types.ts';
import { harmText } from './blows.ts';

const MOST_WEAPONS = 8;

export const weaponsOf = ({ weapons, damage }: Person): Weapon[] => [
  ...weapons,
  { name: 'Unarmed', skill: 'melee', ...WEAPON_STATS.starting({ damage }) },
];

const who = required(one(anyone), 'Whose weapon?');

const arm = command({
  name: 'arm',
  aliases: ['weapon'],
  about:
    'Give someone a weapon or an attacking spell, or change one. extra is its additional dice, and range is in feet.',
  who: 'gm',
  parts: {
    who,
    weapon: required(
      newName('Weapon', { label: 'Weapon or spell', placeholder: 'Revolver' }),
      'With what?',
      'Write it like: arm Rita Revolver skill=ranged damage=2',
    ),
    skill: oneOf(ATTACK_SKILLS, { labelOf: skillName }),
    ...WEAPON_STATS.parts,
    /** The form that gives a weapon must not change one that has the same name. */
    isNew: { ...flag(), unlisted: true },
  },
  run(turn, { who, weapon: name, skill, isNew, ...numbers }) {
    if (!/\p{L}/u.test(withinLength(name, "A weapon's name", 30)) || fold(name) === 'unarmed')
      notUnderstood('bad-name', `A weapon cannot be called "${name}".`);
    const old = calledSo(who.weapons, name);
    if (old && isNew)
      notNow(
        'name-taken',
        `${who.name} has a weapon called "${old.name}" already. Edit that one, or give this one another name.`,
      );
    if (!old && who.weapons.length >= MOST_WEAPONS)
      notNow('too-many-weapons', `That is over the limit of ${MOST_WEAPONS} weapons.`);
    const usedBy = skill ?? old?.skill;
    if (!usedBy) notUnderstood('missing-part', 'How is it used?', 'Add skill=melee, skill=ranged or skill=lore.');
    const weapon: Weapon = { name, skill: usedBy, ...WEAPON_STATS.starting(old) };
    WEAPON_STATS.set(weapon, numbers);
    who.weapons = old ? who.weapons.map((each) => (each === old ? weapon : each)) : [...who.weapons, weapon];
    record(turn, who, `${who.name} has ${name}, for ${harmText(weapon)} by ${skillName(usedBy)}.`);
  },
});

const disarm = command({
  name: 'disarm',
  about: 'Take a weapon away.',
  who: 'gm',
  parts: {
    who,
    weapon: required(
      word('Weapon', (scope) => anyone.of(scope).flatMap(({ weapons }) => weapons.map(({ name }) => name))),
      'Which weapon?',
    ),
  },
  run(turn, { who, weapon: name }) {
    const kept = who.weapons.filter((each) => fold(each.name) !== fold(name));
    if (kept.length === who.weapons.length) notNow('no-weapon', sentence(`${who.name} has no ${name}`));
    who.weapons = kept;
    record(turn, who, sentence(`${who.name} no longer has ${name}`));
  },
});

export const WEAPON_COMMANDS = [arm, disarm];

export const weaponFacts = (weapon: Weapon): string =>
  dotted(
    skillName(weapon.skill),
    harmText(weapon),
    weapon.extra > 0 && diceText(weapon.extra, 'additional'),
    weapon.range > 0 && `${weapon.range} feet`,
  );

/** The form that changes a weapon or, with none, gives a new one. */
export const armOffer = ({ id }: Person, weapon?: Weapon): Offer =>
  offer(arm, {
    corrects: weapon !== undefined,
    label: weapon ? 'Edit' : 'Give a weapon',
    verb: 'Save',
    args: weapon ? { who: id, weapon: weapon.name } : { who: id, isNew: true },
    fields: [
      !weapon && 'weapon',
      { part: 'skill', initial: weapon?.skill ?? 'melee' },
      ...WEAPON_STATS.fields(weapon).map(zeroIfEmptied),
    ],
  });

export const weaponRows = (person: Person, { audience }: ArkhamContext): ListRow[] =>
  person.weapons.map((weapon) => {
    const takeAway = offer(disarm, { label: 'Take away', args: { who: person.id, weapon: weapon.name } });
    return {
      id: weapon.name,
      text: weapon.name,
      detail: weaponFacts(weapon),
      offers: audience.role === 'gm' ? [armOffer(person, weapon), takeAway] : [],
    };
  });
