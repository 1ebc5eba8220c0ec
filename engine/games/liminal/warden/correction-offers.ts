import { correction, renameOffer } from '../../../kit/index.ts';
import type { FieldChanges, OpenPart } from '../../../parts/index.ts';
import { isFoe } from '../../../play/index.ts';
import type { Arg, Offer } from '../../../screen/index.ts';
import { capitalised } from '../../../text.ts';
import { MAX_OF } from '../common/numbers.ts';
import { type Status, upper } from '../common/status.ts';
import { loadWarning } from '../gear/inventory.ts';
import { type Character, type Fighter, type Foe, ROUTS, SCORES, type Score } from '../state.ts';
import { ARMOR_STATS, CHARACTER_STATS, FOE_STATS, SCORE_STATS } from '../stats.ts';
import { set } from './corrections.ts';

type SetField = OpenPart<typeof set.parts>;

const scoreFields = (who: Fighter, score: Score): SetField[] => [
  SCORE_STATS.field(score, who),
  { part: MAX_OF[score], initial: who.max[score] },
];

/** Giving the points back does not lift a fall, so a form that could do that also asks about the fall. */
function fallField(who: Fighter): SetField {
  const fall = isFoe(who) ? who.rout : who.critical !== 'no' && who.critical;
  const options = [
    { label: `Still ${fall}`, value: null },
    { label: 'Well again', value: 'ok' },
  ];
  return fall ? { part: 'status', options, first: true } : undefined;
}

const numberFields = (who: Fighter): SetField[] => [
  fallField(who),
  ...SCORES.flatMap((score) => scoreFields(who, score)),
  ...ARMOR_STATS.fields(who),
];

export const scoreCorrection = (who: Fighter, score: Score): Offer =>
  correction(set, who, {
    id: 'correct',
    label: `Correct ${upper(score)}`,
    fields: [...scoreFields(who, score), score !== 'dex' && fallField(who)],
  });

export const statCorrection = (who: Fighter, field: SetField): Offer =>
  correction(set, who, { id: 'correct', label: 'Correct', fields: [field] });

/** A list as text. Emptying it empties the list. */
const listField = (list: (string | number)[], emptied: Arg): FieldChanges =>
  list.length ? { initial: list.join(', '), emptied } : {};

const marksCorrection = (who: Fighter): Offer =>
  correction(set, who, {
    id: 'marks',
    label: 'Change marks',
    fields: [{ part: 'marks', ...listField(who.marks, '') }],
  });

function statusCorrection(who: Fighter, statuses: Status[]): Offer {
  const options = statuses.map((value) => ({ label: value === 'ok' ? 'Well' : capitalised(value), value }));
  return correction(set, who, {
    id: 'status',
    label: 'Set status',
    fields: [{ part: 'status', options, optional: false }],
  });
}

const loadNote = (character: Character): string | undefined =>
  loadWarning(character, 1) ? 'One more fatigue or fallout fills the last slot, and takes HP to 0' : undefined;

export const characterCorrections = (character: Character): Offer[] => [
  correction(set, character, {
    id: 'numbers',
    label: 'Correct numbers',
    note: loadNote(character),
    fields: [...numberFields(character), ...CHARACTER_STATS.fields(character)],
  }),
  correction(set, character, {
    id: 'fallouts',
    label: 'Correct fallout',
    note: loadNote(character),
    fields: [
      {
        part: 'fallout',
        ...listField(
          character.fallouts.map(({ number }) => number),
          [],
        ),
      },
      { part: 'mutations', ...listField(character.mutations, '') },
    ],
  }),
  marksCorrection(character),
  statusCorrection(character, ['ok', 'dying', 'stable', 'unconscious', 'paralysed', 'lost', 'dead']),
  renameOffer(set, character),
];

export const foeCorrections = (foe: Foe): Offer[] => [
  correction(set, foe, {
    id: 'correct',
    label: 'Correct numbers',
    fields: [...numberFields(foe), ...FOE_STATS.fields(foe)],
  }),
  statusCorrection(foe, ['ok', 'unconscious', ...ROUTS, 'dead']),
  marksCorrection(foe),
];
