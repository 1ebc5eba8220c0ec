import { banner } from '../../../kit/beats.ts';
import { several } from '../../../parts/names.ts';
import { offer } from '../../../parts/offer.ts';
import { required } from '../../../parts/part.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { isHidden } from '../../../play/cast.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import type { Offer } from '../../../screen/offers.ts';
import { sentence } from '../../../text.ts';
import { vs } from '../rolls/parts.ts';
import type { Foe } from '../state.ts';
import { command, foes, type HouseTable } from '../types.ts';
import { mustBeUndefeated, opponentsOf } from './foe.ts';

const clash = command({
  name: 'clash',
  about:
    'One foe acts against another, or against a Rating. No dice: the higher Rating wins, and a tie goes to the defender. With a hidden foe, it is your secret.',
  who: 'gm',
  parts: { sides: required(several(foes), 'Which foes? The attacker comes first.'), vs },
  run(turn, { sides, vs }) {
    const [attacker, defender, third] = [...sides.map(mustBeUndefeated), ...opponentsOf(turn, undefined, vs)];
    if (!attacker || !defender || third)
      return notUnderstood('missing-part', 'A clash has two sides: clash Attacker Defender, or clash Attacker vs 3');
    const other = defender.name || `a Rating ${defender.rating} task`;
    const title =
      attacker.rating > defender.rating
        ? `${attacker.name} overcomes ${other}`
        : `${attacker.name} fails against ${other}`;
    if (sides.some(isHidden)) turn.show({ kind: 'note', text: sentence(title) }, GM_ONLY);
    else banner(turn, title);
  },
});

export const CLASH_COMMANDS = [clash];

/** A hidden foe is never picked for the GM. */
export function clashOffer(foe: Foe, { state }: HouseTable): Offer | undefined {
  const rivals = state.foes.filter((other) => other !== foe && !other.defeated);
  if (!rivals.length) return undefined;
  const options = rivals.map((rival) => ({
    label: rival.name,
    value: [foe.id, rival.id],
    hint: isHidden(rival) ? 'Hidden: only you see the result' : undefined,
  }));
  const known = rivals.find((rival) => !isHidden(rival));
  return offer(clash, {
    label: 'Attacks a foe',
    extra: true,
    fields: [{ part: 'sides', label: 'Whom', several: false, options, initial: known && [[foe.id, known.id]] }],
  });
}
