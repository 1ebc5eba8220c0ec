import { record } from '../../../kit/showing.ts';
import { oneOf, word } from '../../../parts/choices.ts';
import { one } from '../../../parts/names.ts';
import { whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { label, newName } from '../../../parts/texts.ts';
import { doer } from '../../../play/cast.ts';
import { notNow, notUnderstood, withinLength } from '../../../play/refusal.ts';
import { calledSo, fold } from '../../../text.ts';
import { anyone, command } from '../kit.ts';
import { harmOf } from '../rules/combat.ts';
import { ATTACK_SKILLS } from '../skills.ts';
import { SPANS, type Weapon } from '../state.ts';

const MOST_WEAPONS = 8;
const FEW = { min: 0, max: 20 };

const who = required(one(anyone), 'Whose weapon?');

const arm = command({
  name: 'arm',
  aliases: ['weapon'],
  about:
    'Give someone a weapon or an attacking spell, or change one. extra is its additional dice, and range is in feet.',
  who: 'gm',
  parts: {
    who,
    name: required(newName('Weapon'), 'With what? Write it like: arm Rita Revolver skill=ranged damage=2'),
    skill: oneOf(ATTACK_SKILLS),
    damage: whole(FEW),
    horror: whole(FEW),
    extra: whole(FEW),
    range: whole({ min: 0, max: 9999 }),
  },
  run(turn, { who, name, skill, damage, horror, extra, range }) {
    if (!/\p{L}/u.test(withinLength(name, "A weapon's name", 30)) || fold(name) === 'unarmed')
      notUnderstood('bad-name', `A weapon cannot be called "${name}".`);
    const old = calledSo(who.weapons, name);
    if (!old && who.weapons.length >= MOST_WEAPONS)
      notNow('too-many-weapons', `That is over the limit of ${MOST_WEAPONS} weapons.`);
    const weapon: Weapon = {
      name,
      skill:
        skill ??
        old?.skill ??
        notUnderstood('missing-part', 'How is it used? Add skill=melee, skill=ranged or skill=lore.'),
      damage: damage ?? old?.damage ?? 1,
      horror: horror ?? old?.horror ?? 0,
      extra: extra ?? old?.extra ?? 0,
      range: range ?? old?.range ?? 0,
    };
    who.weapons = old ? who.weapons.map((each) => (each === old ? weapon : each)) : [...who.weapons, weapon];
    record(turn, who, `${who.name} has ${name}, for ${harmOf(weapon)}.`);
  },
});

const disarm = command({
  name: 'disarm',
  about: 'Take a weapon away.',
  who: 'gm',
  parts: {
    who,
    name: required(
      word('Weapon', (scope) => anyone.of(scope).flatMap(({ weapons }) => weapons.map(({ name }) => name))),
      'Which weapon?',
    ),
  },
  run(turn, { who, name }) {
    const kept = who.weapons.filter((each) => fold(each.name) !== fold(name));
    if (kept.length === who.weapons.length) notNow('no-weapon', `${who.name} has no ${name}.`);
    who.weapons = kept;
    record(turn, who, `${who.name} no longer has ${name}.`);
  },
});

const drawback = command({
  name: 'drawback',
  about: 'Write down what a trauma brings out in you, and whether it lasts a turn or a scene.',
  who: 'anyone',
  parts: { lasts: oneOf(SPANS), text: label() },
  run(turn, { lasts, text }) {
    const person = doer(turn);
    if (!text && !lasts)
      notUnderstood('missing-part', 'What is it? Write it like: drawback "Runs for the door" lasts=turn');
    person.drawback = { text: text || person.drawback.text, lasts: lasts ?? person.drawback.lasts };
    record(turn, person, `${person.name} writes down a drawback.`);
  },
});

export const GEAR = [arm, disarm, drawback];
