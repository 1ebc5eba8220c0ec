import { EVERYONE } from '../../../engine/play/audience.ts';
import { everyone, isFoe, whoIs } from '../../../engine/play/cast.ts';
import type { Character, Foe, TableState } from '../../../engine/play/state.ts';
import { knownTo } from '../../../engine/secrets/known.ts';
import { fold } from '../../../engine/text.ts';
import { type CastRecord, GM_ID, MOST_IN_CAST } from '../../store/records/cast-and-theme.ts';

const unnumbered = (name: string): string => fold(name.replace(/ \d+$/, ''));

const isSecret = (id: string, state: TableState): boolean =>
  whoIs(state, id) !== undefined && !whoIs(knownTo(state, EVERYONE), id);

/** Crawler 1 shares its art with Crawler 2. A secret foe's art goes to no foe in the open, who would give it away. */
export const sharesArt = (from: CastRecord, to: Foe, state: TableState): boolean =>
  from.foe === true &&
  unnumbered(from.name) === unnumbered(to.name) &&
  (!isSecret(from.id, state) || isSecret(to.id, state));

export const blankFor = (someone: Character | Foe): CastRecord => ({
  id: someone.id,
  name: someone.name,
  ...(isFoe(someone) && { foe: true }),
});

/** The art of the first namesake at the table, or else of the last one to have been there. */
function forNewFoe(foe: Foe, cast: CastRecord[], state: TableState): CastRecord[] {
  const namesakes = cast.filter((record) => sharesArt(record, foe, state));
  const from = namesakes.find(({ id, portrait }) => portrait && whoIs(state, id)) ?? namesakes.at(-1);
  return from?.portrait ? [{ ...blankFor(foe), portrait: from.portrait, artFrom: from.artFrom ?? from.id }] : [];
}

/** Someone whom a seat takes over, or who is added again, has a new id and the same name. Last words stay private. */
function forNewCharacter(character: Character, cast: CastRecord[]): CastRecord[] {
  const former = cast.findLast(({ id, name, foe }) => !foe && id !== GM_ID && fold(name) === fold(character.name));
  return former ? [{ ...former, ...blankFor(character), lastWords: undefined }] : [];
}

/** Past the limit, those who left the table are forgotten, oldest first. */
export function withinLimit(cast: CastRecord[], state: TableState): CastRecord[] {
  if (cast.length <= MOST_IN_CAST) return cast;
  const forgotten = cast.filter(({ id }) => id !== GM_ID && !whoIs(state, id)).slice(0, cast.length - MOST_IN_CAST);
  return cast.filter((record) => !forgotten.includes(record));
}

/** The cast after an entry: with everyone's present name, and with what newcomers take from their namesakes. New foes get `art`, if given. */
export function castFollowing(cast: CastRecord[], before: TableState, after: TableState, art?: string): CastRecord[] {
  const renamed = cast.map((record) => ({ ...record, name: whoIs(after, record.id)?.name ?? record.name }));
  const newcomers = everyone(after)
    .filter(({ id }) => !whoIs(before, id) && !cast.some((record) => record.id === id))
    .flatMap((someone) => {
      if (!isFoe(someone)) return forNewCharacter(someone, renamed);
      return art ? [{ ...blankFor(someone), portrait: art }] : forNewFoe(someone, renamed, after);
    });
  return withinLimit([...renamed, ...newcomers], after);
}
