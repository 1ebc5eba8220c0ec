import { attackFirst, distinct, some } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, labelField, nameOptions, SECRET_FIELD, toggle, typed } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import type { LiminalViewContext } from '../kit.ts';
import { falloutOf, isAble, isCraving, isGone, isPresent, othersPresent, witnessesOf } from '../rules/body.ts';
import { isCastable } from '../rules/casting.ts';
import { invocationOf } from '../rules/invoking.ts';
import { restBar } from '../rules/recovery.ts';
import { lostYesterday, mayPrepare } from '../rules/spells.ts';
import type { Character, State } from '../state.ts';
import { FALLOUT } from '../tables.ts';
import { abilityField, attackOffer, edgeFields, fearToggle, mannerField } from './fields.ts';
import { gearOffers, useOffer } from './inventory.ts';

export function prepareOffer(state: State, character: Character): Offer {
  const lost = distinct(nameOptions(lostYesterday(state, character)));
  const fields = some(lost.length > 0 && firstOf('copy', 'Which', [{ label: 'A new one', text: '' }, ...lost]));
  return { id: 'prepare', label: 'Prepare a spell', command: 'prepare', odds: true, fields: [...fields, SECRET_FIELD] };
}

function castOffer(state: State, character: Character): Offer | undefined {
  const spells = character.items.filter(isCastable);
  const foes = nameOptions(state.foes.filter(isPresent));
  const options = spells.map(({ name, kind }) => ({
    label: kind === 'scroll' ? `Scroll: ${name}` : name,
    text: quote(name),
  }));
  const fields = some<Field>(
    firstOf('spell', 'Spell', distinct(options)),
    foes.length > 0 && choice('victims', 'To hurt', foes, { several: true, optional: true }),
    foes.length > 0 && mannerField(),
    foes.length > 0 && fearToggle(character),
    !state.round && toggle('danger', 'In danger'),
    SECRET_FIELD,
  );
  return spells.length ? { id: 'cast', label: 'Cast', command: 'cast', tone: 'mind', odds: true, fields } : undefined;
}

function falloutOffers({ state, audience }: LiminalViewContext, character: Character): Offer[] {
  const others = nameOptions(witnessesOf(state, character));
  return character.fallouts.flatMap((fallout) => {
    const { number, title } = fallout;
    const verb = invocationOf(state, fallout, audience.role === 'gm');
    const fields = some(
      isCraving(fallout) &&
        others.length > 0 &&
        choice('onlookers', 'Who sees', others, { several: true, optional: true }),
    );
    return verb
      ? [{ id: `fallout-${number}`, label: title, verb, command: `invoke ${number}`, extra: true, fields }]
      : [];
  });
}

/** In plain sight until the fear has a name. */
function fearOffer(character: Character): Offer | undefined {
  const fallout = falloutOf(character, FALLOUT.fear);
  const fields = [
    typed('fear', 'Agreed with the Warden', { part: undefined, placeholder: 'being watched', initial: fallout?.fear }),
  ];
  return fallout && { id: 'fear', label: 'Name your fear', command: 'fear', extra: fallout.fear !== undefined, fields };
}

function deeds(state: State, character: Character): Offer[] {
  const foes = state.foes.filter(isPresent);
  const others = othersPresent(state, character);
  const dying = others.filter(({ critical }) => critical === 'dying');
  const burning = [character, ...others].filter(({ ongoing }) => ongoing.length);
  return some<Offer>(
    foes.length > 0 && attackOffer(character, foes, others.filter(isAble)),
    castOffer(state, character),
    dying.length > 0 && {
      id: 'aid',
      label: 'Give aid',
      command: 'aid',
      tone: 'good',
      fields: [firstOf('patient', 'To', nameOptions(dying))],
    },
    burning.length > 0 && {
      id: 'douse',
      label: 'Douse',
      command: 'douse',
      tone: 'good',
      note: 'Put out the fire, or wash off the acid',
      fields: [firstOf('burning', 'Whom', nameOptions(burning))],
    },
    (state.round > 0 || foes.length > 0) && {
      id: 'retreat',
      label: 'Retreat',
      command: 'retreat',
      odds: true,
      fields: [...edgeFields(character), SECRET_FIELD],
    },
  );
}

export function actionsOf(character: Character, context: LiminalViewContext): Offer[] {
  const { state } = context;
  if (isGone(character) || (character.unconscious && context.audience.role !== 'gm')) return [];
  const rests = !state.round && (character.critical === 'stable' || !restBar(character));
  const usable = character.items.flatMap((item) => useOffer(state, character, item) ?? []);
  const offers = some<Offer>(
    {
      id: 'save',
      label: 'Save',
      verb: 'Roll the save',
      command: 'roll',
      odds: true,
      // As the big button of someone dying, it would pass for a save against death.
      extra: !isAble(character),
      fields: [
        abilityField(character),
        ...edgeFields(character),
        labelField('Force the service door', { extra: true }),
        SECRET_FIELD,
      ],
    },
    ...(isAble(character) ? deeds(state, character) : []),
    rests && { id: 'rest', label: 'Rest', command: 'rest', note: 'A few moments, exposed, to regain all HP' },
    mayPrepare(state, character) && prepareOffer(state, character),
    ...new Map(
      usable.map((offer) => [
        offer.command,
        { ...offer, id: offer.command ?? '', label: offer.verb ?? offer.label, extra: true },
      ]),
    ).values(),
    ...falloutOffers(context, character),
    fearOffer(character),
    ...gearOffers(context),
  );
  return state.round ? attackFirst(offers) : offers;
}
