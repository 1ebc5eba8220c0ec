import { type Args, flag, id, oneOf, whole } from '../../../parts/index.ts';
import { notNow, notUnderstood } from '../../../play/index.ts';
import { correctEnduring, WOUND } from '../characters/numbers.ts';
import { type Character, type Foe, TRACKS } from '../state.ts';
import type { HouseTurn } from '../types.ts';

/** With these parts of `set`, a form changes one wound, and leaves alone any that has landed since it was opened. */
export const ONE_WOUND = {
  /** A foe's wounds have no ids, and equal ones are alike, so one of those is given by its Rating. */
  woundId: { ...id(), unlisted: true },
  /** The track of a wound that is written in. */
  woundTrack: { ...oneOf(TRACKS), unlisted: true },
  woundRating: { ...whole(WOUND, { label: 'Rating' }), unlisted: true },
  /** If the wound is erased, they are conscious again. */
  woundFelled: { ...flag(), unlisted: true },
};

type OneWound = Args<typeof ONE_WOUND>;

const woundIsGone = ({ name }: { name: string }): never => notNow('no-wound', `${name} no longer has that wound.`);

export function correctWound(turn: HouseTurn, character: Character, given: OneWound): void {
  const { woundId, woundTrack: track, woundRating: rating } = given;
  if (rating === undefined) return;
  if (!woundId) {
    if (!track) notUnderstood('missing-part', 'Which wound?');
    if (rating) character.wounds.push({ id: turn.id(), track, rating, lockedUntil: 0 });
    correctEnduring(turn, character, track, 0);
    return;
  }
  const wound = character.wounds.find(({ id }) => id === woundId) ?? woundIsGone(character);
  if (rating) wound.rating = rating;
  else character.wounds = character.wounds.filter((each) => each !== wound);
  correctEnduring(turn, character, wound.track, rating ? 0 : 1);
  if (rating || !given.woundFelled) return;
  character.status = 'ok';
  character.falls = [];
}

export function correctFoeWound(foe: Foe, { woundId, woundRating: rating }: OneWound): void {
  if (rating === undefined) return;
  const at = woundId ? foe.wounds.indexOf(Number(woundId)) : foe.wounds.length;
  if (at < 0) woundIsGone(foe);
  foe.wounds.splice(at, 1, ...(rating ? [rating] : []));
}
