import { attackFirst, distinct, folded, some } from '../../../kit/forms.ts';
import { nameOptions } from '../../../parts/names.ts';
import { offer } from '../../../parts/offer.ts';
import type { Offer } from '../../../screen/offers.ts';
import { retreat } from '../commands/combat.ts';
import { fear, invoke } from '../commands/fallout.ts';
import { aid, douse, rest } from '../commands/harm.ts';
import { cast, prepare } from '../commands/magic.ts';
import { roll } from '../commands/saves.ts';
import { falloutOf, isAble, isCraving, isGone, isPresent, othersPresent, witnessesOf } from '../rules/body.ts';
import { isCastable } from '../rules/casting.ts';
import { invocationOf } from '../rules/invoking.ts';
import { restBar } from '../rules/recovery.ts';
import { lostYesterday, mayPrepare } from '../rules/spells.ts';
import type { Character, State } from '../state.ts';
import { FALLOUT } from '../tables.ts';
import type { LiminalContext } from '../types.ts';
import { abilityField, attackOffer, edgeFields, fearField, mannerField, optionsByName } from './fields.ts';
import { buyOffer, fetchOffer, pickUpOffer, useOffer } from './inventory.ts';

export function prepareOffer(state: State, character: Character): Offer {
  const lost = optionsByName(lostYesterday(state, character));
  const options = [{ label: 'A new one', value: null }, ...lost];
  return offer(prepare, {
    label: 'Prepare a spell',
    odds: true,
    fields: [lost.length > 0 && { part: 'copy', kind: 'choice', options, first: true }, 'secret'],
  });
}

function castOffer(state: State, character: Character): Offer | undefined {
  const spells = character.items
    .filter(isCastable)
    .map(({ name, kind }) => ({ label: kind === 'scroll' ? `Scroll: ${name}` : name, value: name }));
  if (!spells.length) return undefined;
  const foes = nameOptions(state.foes.filter(isPresent));
  return offer(cast, {
    label: 'Cast',
    tone: 'mind',
    odds: true,
    fields: [
      { part: 'spell', options: distinct(spells), first: true },
      foes.length > 0 && { part: 'targets', label: 'To hurt', options: foes },
      foes.length > 0 && mannerField(),
      foes.length > 0 && fearField(character),
      !state.round && 'danger',
      'secret',
    ],
  });
}

function invokeOffers({ state, audience }: LiminalContext, character: Character): Offer[] {
  const others = nameOptions(witnessesOf(state, character));
  return character.fallouts.flatMap((fallout) => {
    const verb = invocationOf(state, fallout, audience.role === 'gm');
    if (!verb) return [];
    return offer(invoke, {
      id: `fallout-${fallout.number}`,
      label: fallout.title,
      verb,
      extra: true,
      args: { fallout: String(fallout.number) },
      fields: [isCraving(fallout) && others.length > 0 && { part: 'onlookers', options: others }],
    });
  });
}

/** It stays out of the menu until the fear has a name. */
function fearOffer(character: Character): Offer | undefined {
  const marked = falloutOf(character, FALLOUT.fear);
  return (
    marked &&
    offer(fear, {
      label: 'Name your fear',
      extra: marked.fear !== undefined,
      fields: [{ part: 'fear', initial: marked.fear }],
    })
  );
}

function giveAidOffer(others: Character[]): Offer | false {
  const options = nameOptions(others.filter(({ critical }) => critical === 'dying'));
  return (
    options.length > 0 &&
    offer(aid, { label: 'Give aid', tone: 'good', fields: [{ part: 'who', options, first: true }] })
  );
}

function douseSomeoneOffer(party: Character[]): Offer | false {
  const options = nameOptions(party.filter(({ ongoing }) => ongoing.length));
  const note = 'Put out the fire, or wash off the acid';
  return (
    options.length > 0 &&
    offer(douse, { label: 'Douse', tone: 'good', note, fields: [{ part: 'who', options, first: true }] })
  );
}

const retreatOffer = (character: Character): Offer =>
  offer(retreat, { label: 'Retreat', odds: true, fields: [...edgeFields(character), 'secret'] });

const saveOffer = (character: Character): Offer =>
  offer(roll, {
    id: 'save',
    label: 'Save',
    verb: 'Roll the save',
    odds: true,
    // As the big button of someone dying, it would pass for a save against death.
    extra: !isAble(character),
    fields: [abilityField(character), ...edgeFields(character), 'label', 'secret'],
  });

function restOffer({ round }: State, character: Character): Offer | false {
  const helps = character.critical === 'stable' || !restBar(character);
  return !round && helps && offer(rest, { label: 'Rest', note: 'A few moments, exposed, to regain all HP' });
}

/** One offer for each kind of thing that the character can use. */
function useOffers(state: State, character: Character): Offer[] {
  const byName = new Map<string, Offer>();
  for (const item of character.items) {
    const use = useOffer(state, character, item);
    if (use) byName.set(item.name, { ...use, id: `use ${item.name}`, label: `Use ${item.name}`, extra: true });
  }
  return [...byName.values()];
}

/** What only someone on their feet can do. */
function actionsWhileAble(state: State, character: Character): Offer[] {
  const foes = state.foes.filter(isPresent);
  const others = othersPresent(state, character);
  return some(
    foes.length > 0 && attackOffer(character, foes, others.filter(isAble)),
    castOffer(state, character),
    giveAidOffer(others),
    douseSomeoneOffer([character, ...others]),
    (state.round > 0 || foes.length > 0) && retreatOffer(character),
  );
}

export function actionsOf(character: Character, context: LiminalContext): Offer[] {
  const { state } = context;
  if (isGone(character) || (character.unconscious && context.audience.role !== 'gm')) return [];
  const offers = some(
    saveOffer(character),
    ...(isAble(character) ? actionsWhileAble(state, character) : []),
    restOffer(state, character),
    mayPrepare(state, character) && prepareOffer(state, character),
    ...useOffers(state, character),
    ...invokeOffers(context, character),
    fearOffer(character),
    ...folded(some(pickUpOffer(context), buyOffer(context), fetchOffer(state))),
  );
  return state.round ? attackFirst(offers) : offers;
}
