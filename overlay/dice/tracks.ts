import type { quat } from 'gl-matrix';
import type { Rect } from '../../wire/cameras.ts';
import { seededRandom } from '../draw/random.ts';
import { record } from './recording.ts';
import type { ThrowPlan } from './throw-plan.ts';
import { draggedTrack, rollingTrack, type Track } from './track.ts';
import { type RestingPlace, restingPlaces } from './tray.ts';

/** Where a throw happens, in the page's pixels. */
export interface Felt {
  /** The dice come to rest inside it. */
  tray: Rect;
  /** They are thrown across it, and strike its edges. It holds the tray. */
  walls: Rect;
  /** The page's pixels in one unit of a drawing. */
  scale: number;
  /** A die that is dragged into the sum starts here, and not beside the others. */
  draggedFrom?: RestingPlace;
}

/** The whole way of each piece. The same `scattering` puts the same number of dice to rest in the same places. */
export function tracksOf(plan: ThrowPlan, restings: quat[], felt: Felt, scattering: string): Track[] {
  const { tosses, landed } = plan;
  const places = restingPlaces(tosses.length, felt.tray, felt.scale, seededRandom(scattering));
  // The House Die lies above the others, where nothing is in its way when it rises and comes down.
  const house = tosses.findIndex(({ piece }) => piece.die.role === 'house');
  if (house > 0 && felt.tray.width < felt.tray.height * 2) {
    const highest = places.reduce((best, place) => (place.y < best.y ? place : best));
    places.splice(house, 0, ...places.splice(places.indexOf(highest), 1));
  }
  const random = seededRandom(String(restings[0]));
  const { paths } = record(plan, places, felt, random);
  return tosses.map((toss, at): Track => {
    const [place, resting] = [places[at] as RestingPlace, restings[at] as quat];
    const { motion } = toss.piece.die;
    if (motion === 'still') return () => ({ ...place, height: 0, orientation: resting });
    if (motion === 'dragged') return draggedTrack(toss, felt.draggedFrom ?? place, place, resting);
    return rollingTrack(toss, { path: paths[at] ?? [], landed }, { radius: place.radius, resting }, random);
  });
}
