import { some } from '../../../kit/forms.ts';
import { nameOptions } from '../../../parts/names.ts';
import { type OpenPart, offer } from '../../../parts/offer.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Panel } from '../../../screen/view.ts';
import { add, foe, type STARTING_STATS } from '../commands/cast.ts';
import { become, create, hire } from '../commands/creation.ts';
import { buy, take } from '../commands/items.ts';
import type { NUMBERS } from '../commands/numbers.ts';
import { USUAL_VEHICLE_HP, vehicle } from '../commands/vehicles.ts';
import { isGone, isPresent, statusOf } from '../rules/body.ts';
import type { Character, State } from '../state.ts';
import { ARMOR_STATS, CHARACTER_STATS, FOE_STATS, SCORE_STATS } from '../stats.ts';
import { BESTIARY, RELICS } from '../tables.ts';
import { type FieldFor, optionsByName } from './fields.ts';
import { SHOP_FIELD } from './inventory.ts';

const NEW_NUMBER_FIELDS: OpenPart<typeof NUMBERS>[] = [
  ...SCORE_STATS.fields(),
  { ...ARMOR_STATS.field('armor'), label: 'Armour' },
];

/** The stats that a form for someone new leaves out, or shows as a toggle. */
const NOT_LISTED = ['cash', 'fatigue', 'magic', 'detachment', 'fearless'];

const isListedWhenNew = ({ part }: { part: string }): boolean => !NOT_LISTED.includes(part);

const ADD = offer(add, {
  label: 'From a sheet',
  verb: 'Add',
  fields: [
    'name',
    ...NEW_NUMBER_FIELDS,
    ...(CHARACTER_STATS.fields().filter(isListedWhenNew) as OpenPart<typeof STARTING_STATS>[]),
    { part: 'magic', kind: 'toggle' },
  ],
});

const CREATE = offer(create, { label: 'Roll an investigator', verb: 'Roll abilities', fields: ['name'] });

function hireOffer({ characters }: State): Offer {
  const options = nameOptions(characters.filter((each) => isPresent(each) && !each.hired));
  return offer(hire, {
    label: 'An associate',
    verb: 'Hire',
    fields: ['name', 'expert', options.length > 0 && { part: 'by', options }, 'wage'],
  });
}

function becomeOffer({ characters }: State): Offer | false {
  const options = nameOptions(characters.filter((each) => each.hired && !isGone(each)));
  return (
    options.length > 0 &&
    offer(become, { label: 'An associate', verb: 'Take them over', fields: [{ part: 'who', options, first: true }] })
  );
}

/** For a seat with no character, or one who is gone. */
export const newcomerPanel = (state: State, former: Character | undefined): Panel => ({
  id: 'newcomer',
  title: former ? `${former.name} is ${statusOf(former)}. Who comes next?` : 'Make your investigator',
  look: 'form',
  widgets: [],
  offers: some(
    { ...CREATE, label: 'Someone new', note: 'A name, then three taps. The dice fall on stream.' },
    becomeOffer(state),
  ),
});

/** The GM's forms for handing gear to any of the party. */
function supplyOffers({ characters }: State): Offer[] {
  const owner: FieldFor<'as'> = {
    part: 'as',
    label: 'For',
    options: nameOptions(characters.filter((each) => !isGone(each))),
    optional: false,
  };
  if (!owner.options?.length) return [];
  const relics = RELICS.map(({ name, about }) => ({ label: name, value: name, hint: about }));
  return [
    offer(buy, { label: 'Bought gear', verb: 'Buy', fields: [owner, SHOP_FIELD] }),
    offer(take, {
      id: 'relic',
      label: 'A relic',
      verb: 'Give',
      fields: [owner, { part: 'item', kind: 'choice', label: 'Which', options: relics }],
    }),
    offer(take, {
      id: 'own-relic',
      label: 'Your own relic',
      verb: 'Give',
      args: { unlisted: true },
      fields: [
        owner,
        { part: 'item', label: 'Name', placeholder: 'The Wet Key' },
        { part: 'charges', initial: 1 },
        'about',
      ],
    }),
  ];
}

const ADD_VEHICLE = offer(vehicle, {
  label: 'A vehicle',
  verb: 'Add',
  fields: ['name', { part: 'hp', min: 1, initial: USUAL_VEHICLE_HP }],
});

export const partyPanel = (state: State): Panel => ({
  id: 'add',
  title: 'Add to the party',
  place: 'party',
  widgets: [],
  offers: [ADD, CREATE, hireOffer(state), ADD_VEHICLE, ...supplyOffers(state)],
});

const CROWD = ['count', 'detachment', 'hidden'] as const;

export const BESTIARY_PANEL: Panel = {
  id: 'foe',
  title: 'The bestiary',
  place: 'foes',
  widgets: [],
  offers: [
    ...BESTIARY.map(({ name, about }) => offer(foe, { id: name, label: name, args: { name }, note: about })),
    offer(foe, {
      id: 'own',
      label: 'Your own',
      verb: 'Add',
      fields: [
        'name',
        ...NEW_NUMBER_FIELDS,
        ...FOE_STATS.fields().filter(isListedWhenNew),
        { part: 'damage', initial: 6, optional: true },
        'stress',
        ...CROWD,
        { part: 'blast', extra: true },
        'fearless',
        'critical',
      ],
    }),
    offer(foe, {
      id: 'several',
      label: 'Several, or in secret',
      verb: 'Add',
      fields: [
        { part: 'name', kind: 'choice', label: 'Creature', options: optionsByName(BESTIARY), first: true },
        ...CROWD,
      ],
    }),
  ],
};
