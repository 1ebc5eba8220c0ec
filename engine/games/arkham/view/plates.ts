import {
  chipRow,
  HEALTH,
  HIDDEN_STATUS,
  healthOf,
  maySeeNumbers,
  mindOf,
  rowList,
  some,
  worstHealth,
} from '../../../kit/index.ts';
import { isFoe, isHidden, type PlateContent } from '../../../play/index.ts';
import type { Chip, Offer, Pool, Tally, Values, Widget } from '../../../screen/index.ts';
import { capitalised, dotted } from '../../../text.ts';
import { filledIn } from '../../../view/offers.ts';
import { isUp, obstacle } from '../actions/obstacles.ts';
import { isGone, isStanding, isWounded, sideOf } from '../cast/person.ts';
import { editHorror, editPool, editSheet, editSkills } from '../cast/set.ts';
import { weaponRows } from '../combat/weapons.ts';
import { injuryRows, isGrave, outlook } from '../harm/injuries.ts';
import { drawbackRow, traumaRows, UNTIL } from '../harm/traumas.ts';
import { damageOf, diceLeft, inPool, limitOf } from '../pool.ts';
import type { Injury, Investigator, Npc, Person, State } from '../state.ts';
import { HORROR, INVESTIGATOR_STATS, NPC_STATS, SKILLS, skillName } from '../stats.ts';
import type { ArkhamContext } from '../types.ts';
import { actionsOf, gmOffers } from './offers.ts';

/** Only so many fit two rows of a nameplate, beside the insight. The sheet has the rest. */
const MOST_AFFLICTIONS = 3;
const HORROR_AT_FULL_DREAD = 6;

const statusOf = (person: Person): string => (isGone(person) ? person.fate : isWounded(person) ? 'wounded' : 'ok');

const valuesOf = (person: Person): Values => ({
  pool: diceLeft(person),
  limit: limitOf(person),
  max: person.maximum,
  horror: person.horror,
  horrorDice: inPool(person).horror,
  injuries: person.injuries.map(({ name }) => name),
  traumas: person.traumas.map(({ name }) => name),
  trauma: person.shaken,
  status: statusOf(person),
});

function afflictions(person: Person, state: State): Chip[] {
  const injuryChip = (injury: Injury): Chip => ({
    id: injury.id,
    text: injury.name,
    tone: 'bad',
    shape: 'square',
    hint: dotted(injury.effect, outlook(state, injury)),
  });
  const chips: Chip[] = [
    ...person.injuries.filter(isGrave).map(injuryChip),
    ...person.traumas.map(
      ({ name, until }): Chip => ({ text: name, tone: 'doom', hint: `The drawback applies ${UNTIL[until]}` }),
    ),
    ...person.injuries.filter((injury) => !isGrave(injury)).map(injuryChip),
    ...(person.shaken
      ? [{ text: `Trauma +${person.shaken}`, tone: 'doom' as const, hint: `On trauma rolls, ${UNTIL.session}` }]
      : []),
  ];
  if (chips.length <= MOST_AFFLICTIONS) return chips;
  const rest = chips.splice(MOST_AFFLICTIONS - 1);
  return [...chips, { text: `${rest.length} more`, hint: rest.map(({ text }) => text).join(', ') }];
}

const isDying = ({ injuries }: Person): boolean => injuries.some(({ rule }) => rule === 'dying');

function statusWord(person: Person): PlateContent['status'] {
  if (isGone(person)) return { text: capitalised(person.fate), tone: 'bad' };
  if (isDying(person)) return { text: 'Dying', tone: 'bad' };
  if (isWounded(person))
    return sideOf(person) === 'gm' ? { text: 'Defeated', tone: 'good' } : { text: 'Wounded', tone: 'bad' };
  if (isHidden(person)) return HIDDEN_STATUS;
  return person.strained ? { text: 'Straining', tone: 'bad' } : undefined;
}

function detailsOf(person: Person, context: ArkhamContext): Widget[] {
  const chips = SKILLS.map((skill) => ({ text: `${skillName(skill)} ${person.skills[skill]}+` }));
  return [
    { kind: 'chips', id: 'skills', label: 'Skills', chips, edit: editSkills(person) },
    ...rowList('Weapons', 'Weapons', weaponRows(person, context)),
    ...rowList('Injuries', 'Injuries', injuryRows(person, context)),
    ...rowList('Traumas', 'Traumas', traumaRows(person)),
    ...rowList('Drawback', 'Drawback', isFoe(person) ? [] : [drawbackRow(person)]),
  ];
}

/** What the plates of investigators and NPCs have alike. `first` are the chips that lead. */
function plateOf(person: Person, context: ArkhamContext, first: Chip[]): Omit<PlateContent, 'values' | 'offers'> {
  const { state } = context;
  const dice: Pool['dice'] = [...person.pool, ...Array<'struck'>(damageOf(person)).fill('struck')];
  const shown = !isFoe(person) || maySeeNumbers(person, context);
  const chips = some(
    ...first,
    shown && person.armor > 0 && { text: `Armour ${person.armor}` },
    ...afflictions(person, state),
  );
  const edit = (): Offer => editSheet(person);
  const horror: Tally = { kind: 'tally', id: 'horror', label: HORROR.label, value: person.horror, tone: 'doom' };
  return {
    status: statusWord(person),
    condition: isGone(person) ? 'gone' : isWounded(person) ? 'down' : undefined,
    wounded: damageOf(person) > 0 || person.injuries.length > 0,
    turn: isUp(state, person) && isStanding(person) ? (obstacle(state, person, 'action') ? 'done' : 'now') : undefined,
    badge: person.horror || !isFoe(person) ? { ...horror, edit: editHorror(person) } : undefined,
    widgets: [
      { kind: 'pool', id: 'pool', label: 'Pool', dice, edit: editPool(person) },
      ...chipRow('chips', '', chips),
      ...(isFoe(person) && shown ? NPC_STATS.widgets(person, edit) : []),
      ...(isFoe(person) ? [] : INVESTIGATOR_STATS.widgets(person, edit)),
    ],
    details: () => detailsOf(person, context),
  };
}

export function investigatorPlate(person: Investigator, context: ArkhamContext): PlateContent {
  const { insight, insightMax, skills, armor } = person;
  const chip: Chip = {
    id: 'insight',
    text: `Insight ${insight}`,
    tone: 'mind',
    dim: !insight,
    hint: `Refills to ${insightMax} each game session`,
    edit: editSheet(person),
  };
  return {
    ...plateOf(person, context, [chip]),
    health: worstHealth(
      healthOf(damageOf(person) / person.maximum),
      person.injuries.length > 0 && HEALTH.hurt,
      person.injuries.some(isGrave) && HEALTH.badlyHurt,
      isDying(person) && HEALTH.dying,
      mindOf(person.horror / HORROR_AT_FULL_DREAD),
    ),
    dread: Math.min(1, person.horror / HORROR_AT_FULL_DREAD),
    values: { ...valuesOf(person), insight, insightMax, armor, ...skills, ...INVESTIGATOR_STATS.shownValues(person) },
    offers: () => gmOffers(person, context),
  };
}

export function npcPlate(npc: Npc, context: ArkhamContext): PlateContent {
  const gm = context.audience.role === 'gm';
  const defeated = !isStanding(npc);
  const stance = npc.stance === 'enemy' ? undefined : npc.stance;
  const asThem = (offer: Offer): Offer => ({
    ...filledIn(offer, { as: npc.id }),
    extra: !['attack', 'pass'].includes(offer.id),
  });
  // The rules lay every pool open, so only the rest of an NPC's numbers are the GM's to show.
  const open: Values = gm || npc.seen === 'revealed' ? { ...valuesOf(npc), side: npc.stance } : {};
  const numbers: Values = maySeeNumbers(npc, context) ? { armor: npc.armor, ...NPC_STATS.shownValues(npc) } : {};
  return {
    ...plateOf(npc, context, []),
    stance,
    subtitle: stance && capitalised(stance),
    health: defeated ? undefined : healthOf(damageOf(npc) / npc.maximum),
    values: { defeated, ...open, ...numbers, ...(gm ? npc.skills : {}) },
    offers: () => [...actionsOf(npc, context).map(asThem), ...gmOffers(npc, context)],
  };
}
