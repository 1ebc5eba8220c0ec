import { correction } from '../../../kit/legacy-forms.ts';
import { maySee } from '../../../play/audience.ts';
import type { PlateContent } from '../../../play/game.ts';
import { quote } from '../../../screen/compose.ts';
import { number } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Chip, Meter, Widget } from '../../../screen/widgets.ts';
import { capitalised, plural } from '../../../text.ts';
import type { HouseViewContext } from '../kit.ts';
import { dyingOf, isGone, ratingFor, resistance, worstWound, woundName, woundsOn } from '../rules/character.ts';
import { type Character, TRACKS, type Track } from '../state.ts';
import { editNumbers, gmOffers } from './character-offers.ts';
import { edgeTexts } from './fields.ts';

const STATUS_WORDS = { unconscious: 'Down', dead: 'Dead', catatonic: 'Catatonic' };

/** The new Rating is written last, so that it ends the list of the wounds that stay. */
function editWounds({ name }: Character, track: Track, ratings: number[], label: string, leftOut?: number): Offer {
  const stay = ratings.filter((_, at) => at !== leftOut).map((rating) => `${rating},`);
  const field =
    leftOut === undefined
      ? number('wound', 'Rating', [1, 99], 1, { part: undefined })
      : number('wound', 'Rating (0 erases it)', [0, 99], ratings[leftOut] ?? 1, { part: undefined });
  return {
    id: 'correct',
    label,
    verb: 'Correct',
    command: `set ${quote(name)} ${track}=${stay.join('')}`,
    fields: [field],
  };
}

function meter(character: Character, track: Track, { state }: HouseViewContext, own: boolean): Meter {
  const tone = track === 'mental' ? 'mind' : 'bad';
  const wounds = woundsOn(character, track);
  const ratings = wounds.map(({ rating }) => rating);
  const worstFirst = [...wounds.entries()].sort(([, a], [, b]) => b.rating - a.rating);
  const chips = worstFirst.map(([at, wound]): Chip => {
    const hours = wound.lockedUntil - state.hour;
    return {
      text: String(wound.rating),
      tone,
      shape: track === 'mental' ? 'round' : 'square',
      hint: woundName(wound) + (hours > 0 ? `, locked for ${plural(hours, 'hour')}` : ''),
      edit: own ? editWounds(character, track, ratings, 'Correct this wound', at) : undefined,
    };
  });
  return {
    kind: 'meter',
    id: track,
    label: track === 'mental' ? 'Mind' : 'Body',
    look: 'cells',
    value: Math.min(10, worstWound(character, track)),
    max: 10,
    tick: Math.min(10, character.rating),
    tone,
    chips,
    edit: own ? editWounds(character, track, ratings, 'Write in a wound') : undefined,
  };
}

function details(character: Character, { state }: HouseViewContext): Widget[] {
  const ratings = {
    Attack: ratingFor(character, 'attack'),
    Defend: ratingFor(character, 'defense'),
    Resist: resistance(character, 'physical'),
    'Defend mind': ratingFor(character, 'mindDefense'),
    'Resist mind': resistance(character, 'mental'),
  };
  const rows: Record<string, string[]> = {
    Ratings: [`Rating ${character.rating}`, ...Object.entries(ratings).map(([name, rating]) => `${name} ${rating}`)],
    Specialties: character.specialties.map(({ name, rating }) => `${capitalised(name)} ${rating}`),
    'Standing Boons and Banes': edgeTexts(character),
    Magic: character.healsByMagic ? ['Heals by magic'] : [],
    'Rest cannot help yet': character.wounds.flatMap((wound) =>
      wound.lockedUntil > state.hour ? [`${woundName(wound)}: ${plural(wound.lockedUntil - state.hour, 'hour')}`] : [],
    ),
  };
  return Object.entries(rows)
    .filter(([, texts]) => texts.length)
    .map(([label, texts], at) => ({
      kind: 'chips',
      id: label,
      label,
      chips: texts.map((text) => ({ text })),
      edit: at ? undefined : editNumbers(character),
    }));
}

export function characterParts(character: Character, context: HouseViewContext): PlateContent {
  const { id, rating, doom, status } = character;
  const { audience, state } = context;
  const ratingsOn = (track: Track): number[] => woundsOn(character, track).map((wound) => wound.rating);
  const own = maySee(audience, [id]);
  return {
    values: { rating, doom, physical: ratingsOn('physical'), mental: ratingsOn('mental'), status },
    subtitle: `Rating ${rating}`,
    status: status === 'ok' ? undefined : { text: dyingOf(character) ? 'Dying' : STATUS_WORDS[status], tone: 'bad' },
    condition: isGone(character) ? 'gone' : status === 'unconscious' ? 'down' : undefined,
    turn: state.round && character.acted ? 'done' : undefined,
    badge: {
      kind: 'tally',
      id: 'doom',
      label: 'Doom',
      value: doom,
      tone: 'doom',
      edit: own ? correction(character, 'doom', 'Correct Doom', [number('doom', 'Doom', [0, 999], doom)]) : undefined,
    },
    widgets: TRACKS.map((track) => meter(character, track, context, own)),
    details: own ? details(character, context) : [],
    offers: audience.role === 'gm' ? gmOffers(character, context) : [],
  };
}
