import { FOE_COUNT, wordField } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { FOE_HIDDEN, firstOf, nameField, number } from '../../../screen/fields.ts';
import type { Offer, Option } from '../../../screen/offers.ts';
import type { Panel } from '../../../screen/view.ts';
import { calledSo } from '../../../text.ts';
import { LARGEST_POOL } from '../commands/parts.ts';
import { INVESTIGATORS, NPCS, type Preset } from '../presets.ts';
import { STANCES, type State } from '../state.ts';
import { skillFields } from './corrections.ts';

const presetOptions = (presets: Preset[]): Option[] =>
  presets.map(({ name, about }) => ({ label: name, text: quote(name), hint: about }));

export function adding({ characters }: State): Panel[] {
  const unseated = INVESTIGATORS.filter(({ name }) => !calledSo(characters, name));
  const armour = number('armor', 'Armour', [0, 9], 0);
  const arrival = [FOE_COUNT, FOE_HIDDEN];
  const add = (id: string, label: string, command: string, fields: Offer['fields']): Offer => ({
    id,
    label,
    verb: 'Add',
    command,
    fields,
  });
  const party = [
    add('add', 'New investigator', 'add', [
      nameField('Rita'),
      ...skillFields(() => 4),
      number('insight', 'Insight', [0, 9], 1),
      armour,
    ]),
    ...(unseated.length
      ? [add('ready', 'A ready investigator', 'add ready', [firstOf('name', 'Who', presetOptions(unseated))])]
      : []),
  ];
  const npcs = [
    add('ready-foe', 'A ready NPC', 'foe ready', [firstOf('preset', 'Who', presetOptions(NPCS)), ...arrival]),
    add('foe', 'New NPC', 'foe', [
      nameField('Ghoul'),
      wordField('side', 'Side', STANCES, 'enemy'),
      number('max', 'Dice pool', [1, LARGEST_POOL], 4),
      number('damage', 'Damage', [0, 9], 1),
      armour,
      ...skillFields(
        () => 4,
        (skill) => skill !== 'agility' && skill !== 'melee',
      ),
      ...arrival,
    ]),
  ];
  return [
    { id: 'add', title: 'Add an investigator', place: 'party', widgets: [], offers: party },
    { id: 'foe', title: 'Add an NPC', place: 'foes', widgets: [], offers: npcs },
  ];
}
