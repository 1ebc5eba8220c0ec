import type { TableView } from '../../wire/messages.ts';
import { type MomentSetup, showMoment } from '../moments/index.ts';
import { showBanner } from './banner.ts';
import { showCard } from './card.ts';
import type { StagedBeat } from './staged-beat.ts';

/** Starts a beat that is no roll: as a moment if its effect has one, and otherwise as the card or banner that it is. */
export function announce(
  setup: Omit<MomentSetup, 'after'>,
  after: TableView | null,
): Pick<StagedBeat, 'manner' | 'item'> {
  const { parent, beat, explains } = setup;
  const moment = after && showMoment({ ...setup, after });
  if (moment) return { manner: 'moment', item: { put: () => moment.arrange(), remove: () => moment.remove() } };
  if (beat.kind === 'card') return { manner: 'card', item: showCard(parent, beat, explains) };
  const plate = after?.characters.find(({ id }) => id === beat.subject);
  return { manner: 'shares', item: beat.kind === 'banner' ? showBanner(parent, beat, plate, explains) : undefined };
}
