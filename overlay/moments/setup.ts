import type { Beat } from '../../engine/screen/beats.ts';
import type { Plate } from '../../engine/screen/view.ts';
import type { TableView } from '../../wire/messages.ts';
import { type Portrait, stateOf } from '../looks/portrait.ts';
import type { Surroundings } from '../stage/surroundings.ts';

export interface MomentSetup {
  parent: HTMLElement;
  /** For what floods a camera, so that it hides no nameplate, foe or board. */
  under: HTMLElement;
  beat: Beat;
  /** The table as the beat's entry leaves it. */
  after: TableView;
  around: Surroundings;
  explains?: string;
}

export interface Words {
  kicker?: string;
  title: string;
  body?: string;
}

/** What a banner or a card says, in one shape. */
export function wordsOf(beat: Beat): Words {
  if (beat.kind === 'card') return beat;
  return beat.kind === 'banner' ? { title: beat.title, body: beat.aside } : { title: beat.text };
}

export const portraitOf = (plate: Plate, { cast, foes }: TableView): Portrait => ({
  name: plate.name,
  picture: cast[plate.id]?.portrait,
  foe: foes.includes(plate),
  state: stateOf(plate),
});
