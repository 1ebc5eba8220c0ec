import { FOE_COUNT, folded, some } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, FOE_HIDDEN, firstOf, nameField, nameOptions, number, toggle, typed } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import type { Panel } from '../../../screen/view.ts';
import { USUAL_VEHICLE_HP } from '../commands/vehicles.ts';
import { isGone, isPresent, statusOf, upper } from '../rules/body.ts';
import { AVERAGE } from '../rules/creation.ts';
import { type Character, SCORES, type State } from '../state.ts';
import { BESTIARY, RELICS } from '../tables.ts';
import { BUY } from './inventory.ts';

const NEW_NUMBERS: Field[] = [
  ...SCORES.map((score) => number(score, upper(score), [1, 99], AVERAGE[score])),
  number('armor', 'Armour', [0, 99], 0),
];

const CREATE: Offer = {
  id: 'create',
  label: 'Roll an investigator',
  verb: 'Roll abilities',
  command: 'create',
  fields: [nameField('Ada Marsh')],
};

/** For a seat with no character, or one who is gone. */
export function newcomerPanel({ characters }: State, former: Character | undefined): Panel {
  const associates = nameOptions(characters.filter((each) => each.hired && !isGone(each)));
  return {
    id: 'newcomer',
    title: former ? `${former.name} is ${statusOf(former)}. Who comes next?` : 'Make your investigator',
    look: 'form',
    widgets: [],
    offers: some<Offer>(
      { ...CREATE, label: 'Someone new', note: 'A name, then three taps. The dice fall on stream.' },
      associates.length > 0 && {
        id: 'become',
        label: 'An associate',
        verb: 'Take them over',
        command: 'become',
        fields: [firstOf('associate', 'Who', associates)],
      },
    ),
  };
}

function supplies(party: Character[]): Offer[] {
  const relics = RELICS.map(({ name, about }) => ({ label: name, text: quote(name), hint: about }));
  const ownRelic = [
    nameField('The Wet Key'),
    number('charges', 'Charges', [1, 99], 1),
    typed('about', 'What it does', { optional: true }),
  ];
  const offers: Offer[] = [
    { ...BUY, label: 'Bought gear', verb: 'Buy' },
    { id: 'relic', label: 'A relic', verb: 'Give', command: 'take', fields: [choice('relic', 'Which', relics)] },
    { id: 'own-relic', label: 'Your own relic', verb: 'Give', command: 'take unlisted', fields: ownRelic },
  ];
  const owner = choice('owner', 'For', nameOptions(party, 'as='));
  return party.length ? offers.map((offer) => ({ ...offer, fields: [owner, ...(offer.fields ?? [])] })) : [];
}

export function adding({ characters }: State): Panel[] {
  const employers = nameOptions(
    characters.filter((each) => isPresent(each) && !each.hired),
    'by=',
  );
  const hiring = some<Field>(
    nameField('Sam Okoro'),
    typed('expert', 'Expert in', { optional: true, placeholder: 'Leave empty for a plain associate' }),
    employers.length > 0 && choice('by', 'Paid each day by', employers, { optional: true }),
    number('wage', 'Dollars a day, if not 75 or 300', [0, 10_000], null, { optional: true, extra: true }),
  );
  const party: Offer[] = [
    {
      id: 'add',
      label: 'From a sheet',
      verb: 'Add',
      command: 'add',
      fields: [nameField('Ada Marsh'), ...NEW_NUMBERS, toggle('magic=yes', 'Chaos magic')],
    },
    CREATE,
    { id: 'hire', label: 'An associate', verb: 'Hire', command: 'hire', fields: hiring },
    {
      id: 'vehicle',
      label: 'A vehicle',
      verb: 'Add',
      command: 'vehicle',
      fields: [nameField('The van'), number('hp', 'HP', [1, 99], USUAL_VEHICLE_HP)],
    },
    ...supplies(characters.filter((each) => !isGone(each))),
  ];
  const crowd = [FOE_COUNT, toggle('detachment', 'A detachment'), FOE_HIDDEN];
  const own = [
    nameField('The Night Clerk'),
    ...NEW_NUMBERS,
    number('damage', 'Sides of its damage die', [2, 20], 6, { optional: true }),
    number('stress', 'Sides of its stress die', [2, 20], null, { optional: true }),
    ...crowd,
    ...folded([
      toggle('blast', 'Blast'),
      toggle('fearless', 'Never flees'),
      typed('critical', 'On critical damage', { optional: true }),
    ]),
  ];
  const foes: Offer[] = [
    ...BESTIARY.map(({ name, about }) => ({ id: name, label: name, command: `foe ${quote(name)}`, note: about })),
    { id: 'own', label: 'Your own', verb: 'Add', command: 'foe', fields: own },
    {
      id: 'several',
      label: 'Several, or in secret',
      verb: 'Add',
      command: 'foe',
      fields: [firstOf('creature', 'Creature', nameOptions(BESTIARY)), ...crowd],
    },
  ];
  return [
    { id: 'add', title: 'Add to the party', place: 'party', widgets: [], offers: party },
    { id: 'foe', title: 'The bestiary', place: 'foes', widgets: [], offers: foes },
  ];
}
