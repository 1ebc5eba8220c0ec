import { sumOf } from '../../../dice/throw.ts';
import { correction, some } from '../../../kit/legacy-forms.ts';
import { isHidden } from '../../../play/cast.ts';
import type { PlateContent } from '../../../play/game.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, labelField, nameOptions, number, SECRET_FIELD, toggle, typed } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import type { Widget } from '../../../screen/widgets.ts';
import type { HouseViewContext } from '../kit.ts';
import { isPresent } from '../rules/character.ts';
import { breakingPoint } from '../rules/foes.ts';
import type { Foe } from '../state.ts';
import { armourField, edgeFields, edgeTexts, MENTAL, ratingRow } from './fields.ts';

function editFoe(foe: Foe): Offer {
  const fields = [
    number('rating', 'Rating', [1, 99], foe.rating),
    number('toughness', 'Falls at this many times its Rating', [1, 99], foe.toughness),
    typed('wounds', "Its wounds' Ratings", { raw: true, initial: foe.wounds.join(', ') || 'none' }),
    armourField(foe.armor),
    ...edgeFields(foe),
  ];
  return correction(foe, 'edit', 'Edit', fields, 'Save');
}

/** A hidden foe is never picked for the GM. */
function rivalField(rivals: Foe[]): Field {
  const options = rivals.map((rival) => ({
    label: rival.name,
    text: quote(rival.name),
    hint: isHidden(rival) ? 'Hidden: only you see the result' : undefined,
  }));
  const initial = options.find(({ hint }) => !hint);
  return choice('other', 'Whom', options, initial && { initial: [initial.text] });
}

function details(foe: Foe): Widget[] {
  const texts = [...(foe.armor ? [`Armour +${foe.armor}`] : []), ...edgeTexts(foe)];
  return texts.length
    ? [{ kind: 'chips', id: 'edges', label: 'Armour and standing Boons', chips: texts.map((text) => ({ text })) }]
    : [];
}

function fightOffers(foe: Foe, { state }: HouseViewContext): Offer[] {
  const name = quote(foe.name);
  const party = nameOptions(state.characters.filter(isPresent));
  const others = state.foes.filter((other) => other !== foe && !other.defeated);
  return some<Offer>(
    party.length > 0 && {
      id: 'attacks',
      label: 'Attacks…',
      verb: 'Ask for the defence',
      command: `ask defend ${name}`,
      odds: true,
      note: isHidden(foe) ? 'Hidden: this names it to everyone, unless it is Secret' : undefined,
      fields: [
        choice('who', 'Whom', party, { several: true }),
        MENTAL,
        toggle('foe-boon', 'It has a Boon'),
        toggle('foe-bane', 'It has a Bane'),
        labelField('It drops from the ceiling'),
        SECRET_FIELD,
      ],
    },
    {
      id: 'wound',
      label: 'Wound it',
      command: `wound ${name}`,
      extra: true,
      fields: [ratingRow(undefined, 1), SECRET_FIELD],
    },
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
      fields: [rivalField(others)],
    },
  );
}

export function foeParts(foe: Foe, context: HouseViewContext): PlateContent {
  const { rating, wounds, defeated, seen } = foe;
  const gm = context.audience.role === 'gm';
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
    details: gm ? details(foe) : [],
    offers: gm ? [...(defeated ? [] : fightOffers(foe, context)), editFoe(foe)] : [],
  };
}
