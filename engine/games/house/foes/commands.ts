import { banner, FOE_PARTS, newcomerName, noteNewFoes, REVEALED, tellGm } from '../../../kit/index.ts';
import { offer, required, several } from '../../../parts/index.ts';
import { isHidden, newFoes, notUnderstood, type PanelContent } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { sentence } from '../../../text.ts';
import { setStandingBoons, standingBoonFields } from '../rolls/boons.ts';
import { ratingRow, vs } from '../rolls/parts.ts';
import type { Foe } from '../state.ts';
import { FOE_STATS, STANDING_BOONS } from '../stats.ts';
import { command, foes, type HouseTable } from '../types.ts';
import { mustBeUndefeated, opponentsOf } from './foe.ts';

export const addFoe = command({
  name: 'foe',
  about:
    'An opponent, or several, numbered. It falls at wounds of toughness (3) times its Rating. A hidden one is your secret.',
  who: 'gm',
  parts: {
    name: newcomerName('foe', 'Crawler', 'foe Crawler rating=2'),
    ...FOE_STATS.startingParts,
    ...STANDING_BOONS.startingParts,
    ...FOE_PARTS,
    revealed: REVEALED,
  },
  run(turn, { name, count = 1, hidden, revealed, ...numbers }) {
    const added = newFoes(turn, name, count, hidden || turn.secret ? 'hidden' : 'named');
    for (const each of added) {
      const foe = { ...each, ...FOE_STATS.starting(numbers), edges: {}, wounds: [], mending: 0, defeated: false };
      setStandingBoons(foe, numbers);
      turn.state.foes.push(foe);
    }
    noteNewFoes(turn, name, added, 'in the house', { hidden, revealed });
  },
});

export function foePanels(): PanelContent[] {
  const otherStats = FOE_STATS.fields().filter(({ part }) => part !== 'rating');
  const add = offer(addFoe, {
    label: 'New foe',
    verb: 'Add',
    fields: [
      'name',
      ratingRow('rating', 3),
      'count',
      'hidden',
      ...otherStats.map((field) => ({ ...field, extra: true })),
      ...standingBoonFields(),
    ],
  });
  return [{ id: 'foe', title: 'Add a foe', place: 'foes', offers: [add] }];
}

const clash = command({
  name: 'clash',
  about:
    'One foe acts against another, or against a Rating. No dice: the higher Rating wins, and a tie goes to the defender. With a hidden foe, it is your secret.',
  who: 'gm',
  parts: { sides: required(several(foes), 'Which foes? The attacker comes first.'), vs },
  run(turn, { sides, vs }) {
    const [attacker, defender, third] = [...sides.map(mustBeUndefeated), ...opponentsOf(turn, undefined, vs)];
    if (!attacker || !defender || third)
      return notUnderstood(
        'missing-part',
        'A clash has two sides.',
        'Write it like: clash Attacker Defender, or clash Attacker vs 3',
      );
    const other = defender.name || `a Rating ${defender.rating} task`;
    const title =
      attacker.rating > defender.rating
        ? `${attacker.name} overcomes ${other}`
        : `${attacker.name} fails against ${other}`;
    if (sides.some(isHidden)) tellGm(turn, sentence(title));
    else banner(turn, title);
  },
});

export const FOE_COMMANDS = [addFoe, clash];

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
