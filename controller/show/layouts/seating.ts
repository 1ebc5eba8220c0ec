import { dequal } from 'dequal';
import { EVERYONE } from '../../../engine/play/audience.ts';
import type { Plate } from '../../../engine/screen/view.ts';
import { isSameSeat, withSeat } from '../../../wire/cameras.ts';
import { type Layout, layoutFor, layoutNames, MAIN_LAYOUT, type Show } from '../../../wire/show.ts';
import { catchAndLog } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';

/** A character as the cameras last knew them, with the seat of their player. */
interface Sitter {
  id: string;
  name: string;
  seat: string | undefined;
}

function changeLayouts(table: LiveTable, changed: (layout: Layout, name: string) => Layout): void {
  const { show } = table;
  const before = { ...layoutFor(show, MAIN_LAYOUT), layouts: show.layouts };
  const layouts = Object.entries(show.layouts).map(([name, layout]) => [name, changed(layout, name)]);
  const after = { ...changed(before, MAIN_LAYOUT), layouts: Object.fromEntries(layouts) };
  if (!dequal(before, after)) table.changeShow(after);
}

function handedOver(layout: Layout, from: string, to: string): Layout {
  const at = layout.cameras.findIndex(({ seat }) => isSameSeat(seat, from));
  return { ...layout, cameras: at < 0 ? layout.cameras : withSeat(layout.cameras, at, to) };
}

const renamed = (layout: Layout, from: string, to: string): Layout => ({
  ...handedOver(layout, from, to),
  platesOff: layout.platesOff.map((name) => (isSameSeat(name, from) ? to : name)),
});

/** A camera shows a performer, so it goes with their character's new name, and with their next character. */
function followPerformers(table: LiveTable): void {
  let known: Sitter[] = [];

  function follow(party: Plate[]): void {
    const seats = table.seats.list();
    const playedBy = (seat: string | undefined): Plate | undefined =>
      party.find(({ id }) => id === seats.find((each) => each.id === seat)?.character);
    for (const { id, name, seat } of known) {
      const [same, next] = [party.find((plate) => plate.id === id), playedBy(seat)];
      if (next && next.id !== id) changeLayouts(table, (layout) => handedOver(layout, name, next.name));
      else if (same && same.name !== name) changeLayouts(table, (layout) => renamed(layout, name, same.name));
    }
    // A seat that plays nobody on stream stays with its last character, even one who has been removed.
    const waiting = known.filter(({ seat }) => seats.some(({ id }) => id === seat) && !playedBy(seat));
    const seatOf = (id: string): string | undefined =>
      seats.find(({ character }) => character === id)?.id ?? waiting.find((sitter) => sitter.id === id)?.seat;
    const removed = waiting.filter(({ id }) => !party.some((plate) => plate.id === id));
    known = [...party.map(({ id, name }) => ({ id, name, seat: seatOf(id) })), ...removed];
  }

  const followNow = (): void => follow(table.hold.view(EVERYONE).characters);
  table.on('reveal', ({ after }) => follow(after.characters));
  table.on('skip', ({ after }) => follow(after.characters));
  table.seats.on('reassigned', () => catchAndLog(followNow));
  table.on('campaign', () => {
    known = [];
    followNow();
  });
  followNow();
}

const seatsIn = (show: Show) =>
  layoutNames(show)
    .map((layout) => ({ layout, seats: layoutFor(show, layout).cameras.map(({ seat }) => seat) }))
    .filter(({ seats }) => seats.length > 0);

/** All campaigns share the cameras, and each has its own people in them. */
function rememberEachCampaign(table: LiveTable): void {
  function remember(): void {
    const { campaign } = table;
    const seating = seatsIn(table.show);
    if (!dequal(seating, campaign.record.show?.seating ?? [])) campaign.editShow({ seating });
  }

  function recall(): void {
    const remembered = table.campaign.record.show?.seating;
    changeLayouts(table, (layout, name) => {
      const seats = remembered?.find((each) => each.layout === name)?.seats;
      if (seats?.length !== layout.cameras.length) return layout;
      return { ...layout, cameras: layout.cameras.map((camera, at) => ({ ...camera, seat: seats[at] ?? null })) };
    });
    if (!remembered) remember();
  }

  table.on('show', (before) => {
    if (!dequal(seatsIn(before), seatsIn(table.show))) remember();
  });
  table.on('campaign', recall);
  catchAndLog(recall);
}

/** Keeps the right character in each camera. */
export function keepSeated(table: LiveTable): void {
  rememberEachCampaign(table);
  followPerformers(table);
}
