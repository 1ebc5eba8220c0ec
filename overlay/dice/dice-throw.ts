import type { quat } from 'gl-matrix';
import type { RollBeat } from '../../engine/screen/beats.ts';
import type { Rect } from '../../wire/cameras.ts';
import { randomBetween, seededRandom } from '../draw/random.ts';
import { layer } from '../draw/surface.ts';
import type { ThrowPlan } from './throw-plan.ts';
import { ThrownDie } from './thrown-die.ts';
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

/** The dice of one roll, from the hand until they lie still. */
export class DiceThrow {
  private readonly layer: HTMLElement;
  private readonly dice: ThrownDie[];
  private places: RestingPlace[] = [];

  /** `resting` is how each piece will lie. */
  constructor(
    parent: HTMLElement,
    private readonly beat: RollBeat,
    private readonly plan: ThrowPlan,
    resting: quat[],
  ) {
    this.layer = layer(parent);
    this.dice = plan.tosses.map((toss, place) => {
      const from = { x: randomBetween(520, 640), y: randomBetween(40, 230) };
      const flares = toss.piece.die.role === 'house' && beat.effect === 'tempt';
      return new ThrownDie(this.layer, {
        toss,
        plan,
        resting: resting[place] as quat,
        from,
        colour: beat.colour,
        flares,
      });
    });
  }

  put({ tray, scale }: Felt): void {
    const { beat, plan } = this;
    const apart = plan.tosses.filter(({ piece: { die } }) => die.role === 'house' && !die.kept).length;
    const centre = { x: tray.x + tray.width / 2, y: tray.y + tray.height / 2, scale };
    // The same faces lie in the same places, so nothing jumps when the house is called.
    const random = seededRandom(`${beat.who} ${beat.dice.map(({ value }) => value)}`);
    const size = { width: tray.width / scale, height: tray.height / scale };
    this.places = restingPlaces(this.dice.length, apart, size, random).map((place, at) => {
      this.dice[at]?.put(centre, place);
      return { x: centre.x + place.x * scale, y: centre.y + place.y * scale, radius: place.radius * scale };
    });
  }

  /** Shows the dice as they are this many milliseconds into the roll. */
  seek(time: number): void {
    for (const die of this.dice) die.seek(time);
  }

  /** Takes the House Die off the table, and gives where it lay, in the page's pixels. */
  liftHouseDie(): RestingPlace | undefined {
    const at = this.plan.tosses.findIndex(({ piece }) => piece.die.role === 'house');
    this.dice[at]?.remove();
    return this.places[at];
  }

  remove(): void {
    for (const part of [...this.dice, this.layer]) part.remove();
  }
}
