import { wordField } from '../../../kit/legacy-forms.ts';
import { isFoe } from '../../../play/cast.ts';
import { quote } from '../../../screen/compose.ts';
import { typed } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { ListRow, Widget } from '../../../screen/widgets.ts';
import { capitalised, dotted, plural } from '../../../text.ts';
import type { ArkhamViewContext } from '../kit.ts';
import { MINUTES, minutesLeft } from '../rules/injury.ts';
import { successes } from '../rules/telling.ts';
import { UNTIL } from '../rules/trauma.ts';
import { SKILLS, skillName } from '../skills.ts';
import { type Injury, type Person, SPANS, type State } from '../state.ts';
import { editSkills, editWeapon } from './corrections.ts';
import { weaponFacts } from './fields.ts';

export function outlook(state: State, injury: Injury): string {
  const left = minutesLeft(state, injury);
  const time =
    left &&
    (injury.rule === 'dying'
      ? `Fatal in ${plural(left, 'minute')}`
      : `Heals in ${plural(Math.ceil(left / MINUTES.days), 'day')}`);
  return dotted(time || '', injury.successes ? `${successes(injury.successes)} to treat` : '');
}

const editDrawback = ({ drawback }: Person): Offer => ({
  id: 'drawback',
  label: 'Edit',
  verb: 'Save',
  command: 'drawback',
  fields: [
    wordField('lasts', 'It lasts a', SPANS, drawback.lasts),
    typed('label', 'Drawback', { initial: drawback.text, optional: true, placeholder: 'Runs for the nearest door' }),
  ],
});

/** The rest of the sheet. */
export function detailsOf(person: Person, { state, audience }: ArkhamViewContext): Widget[] {
  const name = quote(person.name);
  const forGm = (...offers: Offer[]): Offer[] => (audience.role === 'gm' ? offers : []);
  const { text, lasts } = person.drawback;
  const lists: Record<string, ListRow[]> = {
    Weapons: person.weapons.map((weapon) => ({
      text: weapon.name,
      detail: weaponFacts(weapon),
      offers: forGm(editWeapon(person, weapon), {
        id: 'disarm',
        label: 'Take away',
        command: `disarm ${name} ${quote(weapon.name)}`,
      }),
    })),
    Injuries: person.injuries.map((injury) => ({
      text: `${injury.name}. ${injury.effect}`,
      detail: outlook(state, injury),
      tone: 'bad',
      offers: forGm(
        { id: 'cure', label: 'Cure', command: `cure ${name} ${quote(injury.name)}` },
        {
          id: 'erase',
          label: 'Erase',
          command: `erase ${name} ${quote(injury.name)}`,
          confirm: `Erase ${injury.name} as a mistake? The recap will not count it.`,
        },
      ),
    })),
    Traumas: [
      ...person.traumas.map(
        (trauma): ListRow => ({
          text: trauma.name,
          detail: `The drawback applies ${UNTIL[trauma.until]}`,
          tone: 'doom',
        }),
      ),
      ...(person.shaken
        ? [{ text: `Trauma rolls +${person.shaken}`, detail: capitalised(UNTIL.session), tone: 'doom' as const }]
        : []),
    ],
    Drawback: isFoe(person)
      ? []
      : [{ text: text || 'None written yet', detail: `Lasts a ${lasts}`, offers: [editDrawback(person)] }],
  };
  const chips = SKILLS.map((skill) => ({ text: `${skillName(skill)} ${person.skills[skill]}+` }));
  return [
    { kind: 'chips', id: 'skills', label: 'Skills', chips, edit: editSkills(person) },
    ...Object.entries(lists).flatMap(([label, rows]): Widget[] =>
      rows.length ? [{ kind: 'list', id: label, label, rows }] : [],
    ),
  ];
}
