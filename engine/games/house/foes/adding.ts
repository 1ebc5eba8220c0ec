import { FOE_PARTS, newcomerName } from '../../../kit/forms.ts';
import { offer } from '../../../parts/offer.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { newFoes } from '../../../play/cast.ts';
import type { Panel } from '../../../screen/view.ts';
import { namesOf } from '../../../text.ts';
import { setStandingBoons, standingBoonFields } from '../rolls/boons.ts';
import { ratingRow } from '../rolls/parts.ts';
import { FOE_STATS, STANDING_BOONS } from '../stats.ts';
import { command } from '../types.ts';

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
  },
  run(turn, { name, count = 1, hidden, ...numbers }) {
    const added = newFoes(turn, name, count, hidden || turn.secret ? 'hidden' : 'named');
    for (const each of added) {
      const foe = { ...each, ...FOE_STATS.starting(numbers), edges: {}, wounds: [], mending: 0, defeated: false };
      setStandingBoons(foe, numbers);
      turn.state.foes.push(foe);
    }
    const text = `${count > 3 ? `${count} of ${name}` : namesOf(added)} ${count > 1 ? 'are' : 'is'} in the house.`;
    turn.show({ kind: 'note', text }, hidden ? GM_ONLY : undefined);
  },
});

export const FOE_COMMANDS = [addFoe];

export function foePanels(): Panel[] {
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
  return [{ id: 'foe', title: 'Add a foe', place: 'foes', widgets: [], offers: [add] }];
}
