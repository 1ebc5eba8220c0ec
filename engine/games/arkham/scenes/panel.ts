import { some } from '../../../kit/forms.ts';
import { offer } from '../../../parts/offer.ts';
import { everyone, isHidden } from '../../../play/cast.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Panel } from '../../../screen/view.ts';
import { capitalised, dotted, namesOf, plural } from '../../../text.ts';
import { obstacle, turnName } from '../actions/obstacles.ts';
import { isPresent } from '../cast/person.ts';
import type { State } from '../state.ts';
import type { ArkhamTable } from '../types.ts';
import { fight, next, scene, turnAfter, usualMinutes } from './scenes.ts';
import { diesWithin, WAIT_OFFER } from './time.ts';

/** The GM is asked first, if moving on would cost someone a reaction or their life. */
function movingOn(table: ArkhamTable): Pick<Offer, 'confirm'> {
  const { state } = table;
  const minutes = usualMinutes(table);
  const dying = everyone(state).filter((person) => !isHidden(person) && diesWithin(state, person, minutes));
  const costs = some(
    state.prompts.some(({ kind }) => kind === 'reaction') && 'An attack that still waits for a reaction will land.',
    dying.length > 0 && `This scene takes ${plural(minutes, 'minute')}, and ${namesOf(dying)} will die untreated.`,
  );
  return costs.length ? { confirm: `${costs.join(' ')} Go on?` } : {};
}

export const roundTitle = ({ round, up }: NonNullable<State['fight']>): string =>
  `Round ${round} · ${capitalised(turnName(up))}`;

/** The GM's panel for moving the story on. `more` are other offers that it makes room for. */
export function scenePanel(table: ArkhamTable, more: Offer[]): Panel {
  const { state } = table;
  const warning = movingOn(table);
  if (!state.fight) {
    const offers = [
      offer(scene, { id: 'next', label: 'Next scene', ...warning }),
      offer(fight, { label: 'Start a fight', ...warning }),
      offer(fight, { id: 'ambush', label: 'Ambush them', args: { first: 'gm' }, ...warning }),
      ...more,
      { ...WAIT_OFFER, extra: more.length > 0 },
      offer(scene, {
        id: 'timed',
        label: 'Next scene, with a length',
        verb: 'Next scene',
        extra: true,
        fields: [{ part: 'minutes', initial: usualMinutes(table) }],
        ...warning,
      }),
    ];
    return { id: 'scene', title: `Scene ${state.scene}`, place: 'top', widgets: [], offers };
  }
  const toAct = everyone(state).filter((person) => isPresent(person) && !obstacle(state, person, 'action'));
  const left = toAct.length ? `${toAct.length > 2 ? toAct.length : namesOf(toAct)} to act` : 'all done';
  const label = turnAfter(state.fight).up === 'gm' ? "Start GM's turn" : "Start investigators' turn";
  const offers = [
    offer(next, { label, tone: toAct.length ? undefined : 'good', ...warning }),
    ...more,
    offer(scene, { id: 'end', label: 'End the fight', ...warning }),
  ];
  return { id: 'scene', title: dotted(roundTitle(state.fight), left), place: 'top', widgets: [], offers };
}
