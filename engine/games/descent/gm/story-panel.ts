import { folded, some } from '../../../kit/index.ts';
import { move, offer } from '../../../parts/index.ts';
import { everyone, type PanelContent } from '../../../play/index.ts';
import type { Ballot, Offer, Widget } from '../../../screen/index.ts';
import { dotted } from '../../../text.ts';
import { partyOf } from '../body/pools.ts';
import { target } from '../fight/monster-turn.ts';
import { restart } from '../humans/seating.ts';
import { grantOffer } from '../items.ts';
import { hasBegun, phaseOf, waitingFor } from '../phase.ts';
import { random } from '../rolls/dice.ts';
import { next } from '../rooms/deck.ts';
import { go, hasEnoughHumans, roomChoices, TOO_FEW_HUMANS } from '../rooms/explore.ts';
import { ROOMS } from '../rooms/map.ts';
import { choose } from '../scenes.ts';
import type { State } from '../state.ts';
import type { DescentTable } from '../types.ts';

function ballotOf(state: State): Ballot | undefined {
  const choosing = waitingFor(state, 'choice');
  if (choosing && state.scene) {
    const { name, card } = state.scene;
    const options = card.options.map(({ label }, at) => ({
      label,
      move: move(choose, { prompt: choosing.id, option: at + 1 }),
    }));
    return { question: `${name}: what now?`, options };
  }
  const options = state.fight
    ? partyOf(state).map(({ id, name }) => ({ label: name, move: move(target, { who: id }) }))
    : roomChoices(state).flatMap(({ id, label, barred }) => (barred ? [] : { label, move: move(go, { room: id }) }));
  const question = state.fight ? 'Whom does the monster go for?' : 'Which room next?';
  return options.length > 1 ? { question, options } : undefined;
}

const drawsNext = (state: State): boolean => phaseOf(state) === 'room' && partyOf(state).length > 0;

function nextSteps(state: State): Offer[] {
  if (state.ending) return [offer(restart, { label: 'Deal a new game', tone: 'doom' })];
  if (!state.room) return roomChoices(state).map(({ id, label }) => offer(go, { id, label, args: { room: id } }));
  const label = state.deck.length ? 'Draw the next card' : 'Finish the room';
  return drawsNext(state) ? [offer(next, { label, tone: 'doom' })] : [];
}

function menuOffers(table: DescentTable): Offer[] {
  const { state } = table;
  const { length: living } = partyOf(state);
  const confirm = 'Give up this game, and deal a new one?';
  return some(
    living > 1 && offer(random, { label: 'Pick a random Human' }),
    living > 0 && grantOffer(table),
    everyone(state).length > 0 && !state.ending && offer(restart, { label: 'Start again', confirm }),
  );
}

function placeOf(state: State): string {
  if (state.ending) return 'The end';
  if (state.room) return `The ${ROOMS[state.room].name}`;
  return hasBegun(state) || state.triedCellar ? 'Between rooms' : 'The opening';
}

const SEAT_THEM: Widget = { kind: 'card', id: 'too-few', label: 'Seat the Humans first', body: TOO_FEW_HUMANS };

export function storyPanel(table: DescentTable): PanelContent[] {
  const { state } = table;
  return [
    {
      id: 'story',
      place: 'top',
      title: dotted(
        placeOf(state),
        state.script.length > 0 && 'read aloud',
        drawsNext(state) && 'the House draws next',
      ),
      widgets: some<Widget>(
        ...state.script.map((body, at): Widget => ({ kind: 'card', id: `script-${at}`, label: '', body })),
        !hasBegun(state) && !state.ending && !hasEnoughHumans(state) && SEAT_THEM,
      ),
      offers: [...nextSteps(state), ...folded(menuOffers(table))],
      ballot: ballotOf(state),
    },
  ];
}
