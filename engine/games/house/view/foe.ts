import { sumOf } from '../../../dice/throw.ts';
import { correction, some } from '../../../forms.ts';
import type { PlateParts } from '../../../game.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, labelField, nameOptions, number, toggle, typed } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { HouseSight } from '../kit.ts';
import { isPresent } from '../rules/character.ts';
import { breakingPoint } from '../rules/wounds.ts';
import type { Foe } from '../state.ts';
import { MENTAL, ratingRow } from './fields.ts';

function editFoe(foe: Foe): Offer {
  const fields = [
    number('rating', 'Rating', [1, 99], foe.rating),
    number('toughness', 'Falls at this many times its Rating', [1, 99], foe.toughness),
    typed('wounds', "Its wounds' Ratings", { raw: true, initial: foe.wounds.join(', ') || 'none' }),
  ];
  return correction(foe, 'edit', 'Edit', fields, 'Save');
}

function fightOffers(foe: Foe, { state }: HouseSight): Offer[] {
  const name = quote(foe.name);
  const party = nameOptions(state.characters.filter(isPresent));
  const others = nameOptions(state.foes.filter((other) => other !== foe && !other.defeated));
  return some<Offer>(
    party.length > 0 && {
      id: 'attacks',
      label: 'Attacks…',
      verb: 'Ask for the defence',
      command: `ask defend ${name}`,
      odds: true,
      fields: [
        choice('who', 'Whom', party, { several: true }),
        MENTAL,
        toggle('foe-boon', 'It has a Boon'),
        toggle('foe-bane', 'It has a Bane'),
        labelField('It drops from the ceiling'),
      ],
    },
    { id: 'wound', label: 'Wound it', command: `wound ${name}`, extra: true, fields: [ratingRow(undefined, 1)] },
    foe.wounds.some((wound) => wound < foe.rating) && {
      id: 'rest',
      label: 'It rests',
      command: `rest ${name}`,
      extra: true,
    },
    others.length > 0 && {
      id: 'clash',
      label: 'Attacks a foe',
      command: `clash ${name}`,
      extra: true,
      fields: [firstOf('other', 'Whom', others)],
    },
  );
}

export function foeParts(foe: Foe, sight: HouseSight): PlateParts {
  const { rating, wounds, defeated, seen } = foe;
  const gm = sight.audience.role === 'gm';
  const max = breakingPoint(foe);
  const value = defeated ? max : Math.min(max, sumOf(wounds));
  return {
    values: gm || seen === 'revealed' ? { defeated, rating, wounds } : { defeated },
    subtitle: `Rating ${rating}`,
    status: defeated
      ? { text: 'Defeated', tone: 'good' }
      : seen === 'hidden'
        ? { text: 'Hidden', tone: 'muted' }
        : undefined,
    condition: defeated ? 'gone' : undefined,
    widgets: [
      {
        kind: 'meter',
        id: 'wounds',
        label: 'Wounds',
        look: 'bar',
        value,
        max,
        caption: `${value} of ${max}`,
        tone: 'bad',
        edit: gm ? editFoe(foe) : undefined,
      },
    ],
    details: [],
    offers: gm ? [...(defeated ? [] : fightOffers(foe, sight)), editFoe(foe)] : [],
  };
}
