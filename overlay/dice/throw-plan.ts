import { lies, type RollBeat } from '../../engine/screen/beats.ts';
import { PACE } from '../../wire/cue.ts';
import { type Piece, piecesOf } from '../../wire/dice/pieces.ts';
import { randomBetween } from '../draw/random.ts';
import { type Flight, ORDINARY, SLOW } from './flight.ts';

/** The flight of one piece. Times are in milliseconds from the start of the roll. */
export interface Toss {
  piece: Piece;
  flight: Flight;
  start: number;
  lands: number;
  /** When a marked die lights up. */
  lights: number;
}

/** When everything in a roll happens. The picture and the sound both follow it. */
export interface ThrowPlan {
  tosses: Toss[];
  /** When every die lies still. */
  landed: number;
  /** When the sum starts to count. */
  counts: number;
  reveal: number;
}

/** The dice tumble for this share of the time to the verdict, not counting the time in which marked dice light up. */
const TUMBLE = { ordinary: 0.82, slow: 0.9 };

/** Fits a roll into the time that the controller gave it. */
export function planThrow({ dice, slow }: RollBeat, reveal: number): ThrowPlan {
  const marked = dice.filter((die) => die.mark);
  const thrown = !dice.every(lies);
  const marking = marked.length * PACE.mark;
  const markTime = reveal * Math.min(0.55, marking / (marking + (thrown ? PACE.throw : PACE.noThrow)));
  const landed = dice.length ? (reveal - markTime) * TUMBLE[slow ? 'slow' : 'ordinary'] : 0;
  // The stakes of a slow roll are read before its dice are thrown.
  const wait = slow ? 0.15 : 0;
  const flight = slow ? SLOW : ORDINARY;
  const someDragged = dice.some(({ motion }) => motion === 'dragged');
  const someLate = dice.some(({ motion }) => motion === 'late');

  const tosses = dice.flatMap(piecesOf).map((piece, place, pieces): Toss => {
    const { die } = piece;
    const lights = landed + (markTime * Math.max(0, marked.indexOf(die))) / Math.max(1, marked.length);
    if (lies(die)) return { piece, flight, start: 0, lands: someDragged ? landed : 0, lights };
    if (die.motion === 'late')
      return { piece, flight, start: landed * randomBetween(0.24, 0.3), lands: landed, lights };
    const early = place === pieces.length - 1 ? 1 : randomBetween(0.82, 1);
    const lands = landed * (someLate ? randomBetween(0.64, 0.76) : early);
    return { piece, flight, start: landed * (wait + randomBetween(0, 0.04)), lands, lights };
  });
  return { tosses, landed, counts: landed + markTime, reveal };
}

/** When a thrown piece hits the table, in milliseconds from the start of the roll. */
export const clacksOf = ({ flight, start, lands }: Toss): number[] =>
  [...flight.bounces, ...flight.knocks].map((share) => start + share * (lands - start));
