import { folded, some } from '../../../kit/forms.ts';
import { offer } from '../../../parts/offer.ts';
import type { Offer } from '../../../screen/offers.ts';
import { fallout } from '../commands/fallout.ts';
import { aid, deprive, fatigue, heal, rest } from '../commands/harm.ts';
import { mutate, scroll } from '../commands/magic.ts';
import { isDeprived, statusOf, upper } from '../rules/body.ts';
import { ABILITIES, type Character } from '../state.ts';
import { douseOffer, hurtOffer, stressOffer } from './fields.ts';

function healOffer({ id }: Character): Offer {
  const options = [{ label: 'All three', value: null }, ...ABILITIES.map((value) => ({ label: upper(value), value }))];
  return offer(heal, {
    label: 'Heal abilities',
    args: { who: [id] },
    fields: [{ part: 'ability', label: 'Which', options, first: true }],
  });
}

function depriveOffer(character: Character): Offer {
  const end = isDeprived(character);
  return offer(deprive, { label: end ? 'No longer deprived' : 'Deprive', args: { who: [character.id], end } });
}

/** What the GM can do to a character who is still in play. */
export function offersInPlay(character: Character): Offer[] {
  const { id } = character;
  return some(
    statusOf(character) === 'dying' && offer(aid, { label: 'Aid', args: { who: id }, tone: 'good' }),
    douseOffer(character),
    ...folded([
      hurtOffer(character, 'Hurt'),
      stressOffer(character, 'Stress'),
      offer(rest, { label: 'Rest', args: { who: [id] } }),
      healOffer(character),
      depriveOffer(character),
      offer(fatigue, { label: 'Add fatigue', args: { who: [id] } }),
      offer(fallout, { label: 'Ask for a fallout', args: { who: id } }),
      offer(mutate, { label: 'Mutate', args: { who: id } }),
      offer(scroll, { label: 'Give a scroll', args: { who: id }, fields: ['spell'] }),
    ]),
  );
}
