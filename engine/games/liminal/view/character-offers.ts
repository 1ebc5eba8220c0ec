import { correction, folded, some } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { firstOf, nameOptions, number, SECRET_FIELD, typed } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import { isDeprived, isGone, statusOf } from '../rules/body.ts';
import { ABILITIES, type Character } from '../state.ts';
import {
  douseOffer,
  GRADE_FIELD,
  HURT_FIELDS,
  marksCorrection,
  numberFields,
  statusField,
  yesNoField,
} from './fields.ts';

function corrections(character: Character): Offer[] {
  const { cash, fatigue, magic, fallouts, mutations } = character;
  const changes = [
    typed('fallout', 'Fallouts, by number', {
      raw: true,
      initial: fallouts.map(({ number }) => number).join(', ') || 'none',
    }),
    typed('mutations', 'Mutations', { initial: mutations.join(', ') || 'none' }),
  ];
  const numbers = [
    ...numberFields(character),
    number('cash', 'Cash', [0, 999_999_999], cash),
    number('fatigue', 'Fatigue', [0, 10], fatigue),
    yesNoField('magic', 'Chaos magic', magic),
  ];
  return [
    correction(character, 'numbers', 'Correct numbers', numbers),
    correction(character, 'fallouts', 'Correct fallout', changes),
    marksCorrection(character),
    correction(character, 'status', 'Set status', [
      statusField(['ok', 'dying', 'stable', 'unconscious', 'paralysed', 'lost', 'dead']),
    ]),
    correction(character, 'rename', 'Rename', [typed('name', 'Name', { initial: character.name })]),
  ];
}

export function gmOffers(character: Character): Offer[] {
  const name = quote(character.name);
  const mending = [
    { label: 'All three', text: '' },
    ...nameOptions(ABILITIES.map((each) => ({ name: each.toUpperCase() }))),
  ];
  const inPlay: Offer[] = [
    { id: 'hurt', label: 'Hurt', command: `hurt ${name}`, odds: true, fields: [...HURT_FIELDS, SECRET_FIELD] },
    { id: 'stress', label: 'Stress', command: `stress ${name}`, odds: true, fields: [GRADE_FIELD, SECRET_FIELD] },
    { id: 'rest', label: 'Rest', command: `rest ${name}` },
    { id: 'heal', label: 'Heal abilities', command: `heal ${name}`, fields: [firstOf('ability', 'Which', mending)] },
    {
      id: 'deprive',
      label: isDeprived(character) ? 'No longer deprived' : 'Deprive',
      command: `deprive ${name}${isDeprived(character) ? ' end' : ''}`,
    },
    { id: 'fatigue', label: 'Add fatigue', command: `fatigue ${name}` },
    { id: 'fallout', label: 'Ask for a fallout', command: `fallout ${name}` },
    { id: 'mutate', label: 'Mutate', command: `mutate ${name}` },
    {
      id: 'scroll',
      label: 'Give a scroll',
      command: `scroll ${name}`,
      fields: [typed('spell', 'Spell', { optional: true, placeholder: 'Leave empty to roll one' })],
    },
  ];

  return some<Offer>(
    statusOf(character) === 'dying' && { id: 'aid', label: 'Aid', command: `aid ${name}`, tone: 'good' },
    !isGone(character) && douseOffer(character),
    ...(isGone(character) ? [] : folded(inPlay)),
    ...corrections(character),
  );
}
