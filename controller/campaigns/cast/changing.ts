import { z } from 'zod';
import type { Caller } from '../../../engine/play/audience.ts';
import { everyone, whoIs } from '../../../engine/play/cast.ts';
import type { TableState } from '../../../engine/play/state.ts';
import { knownTo } from '../../../engine/secrets/known.ts';
import { calledSo, didYouMean, fold, hasWord, namesOf } from '../../../engine/text.ts';
import { Problem } from '../../problem.ts';
import { type CastRecord, castShape, GM_ID } from '../../store/records/cast-and-theme.ts';
import { merged } from '../merged.ts';
import { blankFor, sharesArt, withinLimit } from './following.ts';

export const castChange = z.strictObject({
  player: castShape.player.nullish(),
  pronouns: castShape.pronouns.nullish(),
  portrait: z.preprocess((id: string | null) => (id === '' ? null : id), castShape.portrait.nullable()).optional(),
  lastWords: castShape.lastWords.nullish(),
});

/** Whom the caller means by an id or a name. A seat gets one refusal for all but its own, so it can probe for nobody. */
export function memberCalled(name: string, state: TableState, caller: Caller): CastRecord {
  const known = everyone(knownTo(state, caller));
  const withWord = known.filter((each) => hasWord(each.name, name));
  const someone = whoIs(state, name) ?? calledSo(known, name) ?? (withWord.length === 1 ? withWord[0] : undefined);
  if (caller.role === 'seat') {
    if (someone?.id === caller.character) return blankFor(someone);
    throw new Problem(403, 'not-yours', 'A seat may change only its own character.');
  }
  if (fold(name) === GM_ID) return { id: GM_ID, name: 'GM' };
  if (someone) return blankFor(whoIs(state, someone.id) ?? someone);
  if (withWord.length > 1) throw new Problem(400, 'ambiguous', `${name} could be ${namesOf(withWord, 'or')}.`);
  const names = known.map((each) => each.name);
  throw new Problem(400, 'unknown-character', `No one is called ${name}.${didYouMean(name, names)}`);
}

/** A foe's art also goes to those of its namesakes that have none, or that had theirs from it. */
function sharingWith(from: CastRecord, cast: CastRecord[], state: TableState): CastRecord[] {
  return state.foes
    .filter((foe) => foe.id !== from.id && sharesArt(from, foe, state))
    .map((foe) => cast.find(({ id }) => id === foe.id) ?? blankFor(foe))
    .filter(({ portrait, artFrom }) => !portrait || artFrom === from.id)
    .map((record) => ({ ...record, portrait: from.portrait, artFrom: from.id }));
}

export function changedCast(
  cast: CastRecord[],
  member: CastRecord,
  change: z.output<typeof castChange>,
  state: TableState,
): CastRecord[] {
  const record = merged(cast.find(({ id }) => id === member.id) ?? member, change);
  const changed =
    change.portrait === undefined ? [record] : [{ ...record, artFrom: undefined }, ...sharingWith(record, cast, state)];
  // A record that is there already keeps its place.
  const byId = new Map([...cast, ...changed].map((each) => [each.id, each]));
  return withinLimit([...byId.values()], state);
}
