import { dequal } from 'dequal';
import { widthOf } from '../draw/fonts.ts';
import { type Cell, capacityOf, divide, isCramped, setAside, wholeOf } from './cells.ts';
import type { RollDisplay } from './roll-display.ts';
import { bodyOf, type Roster, rosterOf } from './roster.ts';
import type { StagedBeat } from './staged-beat.ts';
import type { Space, Surroundings } from './surroundings.ts';
import type { Temptation } from './temptation.ts';

/** What each thing was last placed by, so that nothing is set and painted again for no change. */
const placings = new WeakMap<object, unknown>();

function place(thing: object, where: unknown, put: () => void): void {
  // A font that has loaded since then has other widths.
  const placing = [where, widthOf('Doom', { size: 24 }), widthOf('Doom', { size: 24, face: 'display' })];
  if (dequal(placings.get(thing), placing)) return;
  placings.set(thing, placing);
  put();
}

const put = (staged: StagedBeat, cell: Cell, roster?: Roster): void =>
  place(staged, [cell, roster], () => staged.put(cell, roster));

/** The roll that an offer's die was lifted from, while that is still on the stage. */
const rollOf = ({ plate }: Temptation, beats: StagedBeat[]): RollDisplay | undefined =>
  beats.find(({ beat, roll }) => beat.subject === plate.id && roll?.lifted)?.roll;

/** Beats divide their Space between them. House Dice have it while no beat does, and otherwise keep to a corner. */
function share(space: Space, all: StagedBeat[], offers: Temptation[]): void {
  const whole = wholeOf(space);
  if (all.length === 0) {
    const cells = divide(whole, offers.length);
    for (const [at, offer] of offers.entries()) place(offer, cells[at], () => offer.fill(cells[at] as Cell));
    return;
  }
  const aside = offers.filter((offer) => !rollOf(offer, all));
  const { corners, rest } = setAside(whole, aside.length);
  const cramped = all.length > 1 && divide(rest, all.length).some(isCramped);
  const roster = cramped
    ? rosterOf(
        rest,
        all.map(({ beat }) => beat),
      )
    : undefined;
  const body = roster ? bodyOf(roster) : rest;
  // If even a roster cannot hold them all, the earliest make way.
  const beats = all.slice(-capacityOf(body));
  for (const staged of all) staged.layer.hidden = !beats.includes(staged);
  for (const [at, cell] of divide(body, beats.length).entries())
    put(beats[at] as StagedBeat, cell, at ? undefined : roster);
  for (const offer of offers) {
    const loft = rollOf(offer, all)?.loft ?? corners[aside.indexOf(offer)];
    if (loft) place(offer, [whole, loft], () => offer.stepAside(whole, loft));
  }
}

/** Gives everything on the stage its place. */
export function shareOut(around: Surroundings, beats: StagedBeat[], offers: Temptation[]): void {
  const spaces: { space: Space; beats: StagedBeat[]; offers: Temptation[] }[] = [];
  const sharersOf = (subject: string | undefined): (typeof spaces)[number] => {
    const space = around.spaceOf(subject);
    const sharers = spaces.find((each) => dequal(each.space.area, space.area)) ?? { space, beats: [], offers: [] };
    if (!spaces.includes(sharers)) spaces.push(sharers);
    return sharers;
  };
  for (const staged of beats) {
    if (staged.manner === 'card') put(staged, wholeOf(around.cardSpace()));
    else if (staged.manner === 'moment') staged.item?.put(around.spaceOf(staged.beat.subject));
    else sharersOf(staged.beat.subject).beats.push(staged);
  }
  for (const offer of offers) sharersOf(offer.plate.id).offers.push(offer);
  for (const each of spaces) share(each.space, each.beats, each.offers);
}
