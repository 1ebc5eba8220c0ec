import { sumOf } from '../../../dice/throw.ts';
import { chipRow, HIDDEN_STATUS, healthOf, maySeeNumbers, some } from '../../../kit/index.ts';
import { nameOptions, offer } from '../../../parts/index.ts';
import { isHidden, type PlateContent } from '../../../play/index.ts';
import type { Chip, Meter, Offer } from '../../../screen/index.ts';
import { isPresent } from '../characters/character.ts';
import { editFoe, editFoeWound } from '../correcting.ts';
import { rest } from '../healing/rest.ts';
import { askToRoll } from '../rolls/asking.ts';
import { standingBoonsInWords } from '../rolls/boons.ts';
import { ratingRow } from '../rolls/parts.ts';
import type { Foe } from '../state.ts';
import { FOE_STATS } from '../stats.ts';
import type { HouseContext } from '../types.ts';
import { wound } from '../wounds/wounds.ts';
import { clashOffer } from './commands.ts';
import { breakingPoint } from './foe.ts';

const woundOffer = ({ id }: Foe): Offer =>
  offer(wound, { label: 'Wound it', extra: true, args: { who: [id] }, fields: [ratingRow('rating', 1), 'secret'] });

function gmOffers(foe: Foe, context: HouseContext): Offer[] {
  const options = nameOptions(context.state.characters.filter(isPresent));
  const who = [foe.id];
  return some(
    options.length > 0 &&
      offer(askToRoll, {
        id: 'attacks',
        label: 'Attacks…',
        verb: 'Ask for the defence',
        odds: true,
        note: isHidden(foe) ? 'Hidden: this names it to everyone, unless it is Secret' : undefined,
        args: { defend: true, foe: foe.id },
        fields: [
          { part: 'who', label: 'Whom', options },
          'mental',
          { part: 'foeBoon', kind: 'toggle', label: 'It has a Boon' },
          { part: 'foeBane', kind: 'toggle', label: 'It has a Bane' },
          { part: 'label', placeholder: 'It drops from the ceiling' },
          'secret',
        ],
      }),
    woundOffer(foe),
    foe.wounds.some((each) => each < foe.rating) && offer(rest, { label: 'It rests', extra: true, args: { who } }),
    clashOffer(foe, context),
  );
}

function woundMeter(foe: Foe): Meter {
  const max = breakingPoint(foe);
  const value = foe.defeated ? max : Math.min(max, sumOf(foe.wounds));
  const caption = `${value} of ${max}`;
  return { kind: 'meter', id: 'wounds', label: 'Wounds', look: 'bar', value, max, caption, tone: 'bad' };
}

const woundChips = (foe: Foe): Chip[] =>
  foe.wounds.map((rating, at) => ({
    id: `${rating}-${foe.wounds.slice(0, at).filter((earlier) => earlier === rating).length}`,
    text: String(rating),
    tone: 'bad',
    shape: 'square',
    hint: `Rating ${rating} wound`,
    edit: editFoeWound(foe, rating),
  }));

export function foeContent(foe: Foe, context: HouseContext): PlateContent {
  const { rating, wounds, defeated, armor } = foe;
  const gm = context.audience.role === 'gm';
  const shown = maySeeNumbers(foe, context);
  const edit = editFoe(foe);
  const traits = some(armor > 0 && `Armour +${armor}`, ...standingBoonsInWords(foe));
  return {
    values: shown ? { defeated, rating, wounds, ...FOE_STATS.shownValues(foe) } : { defeated },
    subtitle: shown ? `Rating ${rating}` : undefined,
    status: defeated ? { text: 'Defeated', tone: 'good' } : isHidden(foe) ? HIDDEN_STATUS : undefined,
    condition: defeated ? 'gone' : undefined,
    wounded: wounds.length > 0,
    health: healthOf(sumOf(wounds) / breakingPoint(foe)),
    widgets: shown
      ? [
          { ...woundMeter(foe), edit: defeated ? edit : woundOffer(foe), chips: gm ? woundChips(foe) : undefined },
          ...FOE_STATS.widgets(foe, () => edit),
        ]
      : [],
    details: () => chipRow('edges', 'Armour and standing Boons', traits),
    offers: () => (defeated ? [edit] : [...gmOffers(foe, context), edit]),
  };
}
