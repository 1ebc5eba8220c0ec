import { isFoe, isHidden } from '../../../play/cast.ts';
import type { PlateContent } from '../../../play/game.ts';
import type { Values } from '../../../screen/view.ts';
import type { Chip, Pool, Widget } from '../../../screen/widgets.ts';
import { capitalised, dotted } from '../../../text.ts';
import { filledIn } from '../../../view/offers.ts';
import type { ArkhamViewContext } from '../kit.ts';
import { isGone, isStanding, isUp, isWounded, obstacle, sideOf } from '../rules/person.ts';
import { damageOf, diceLeft, inPool, limitOf } from '../rules/pool.ts';
import { UNTIL } from '../rules/trauma.ts';
import type { Injury, Investigator, Npc, Person, State } from '../state.ts';
import { actionsOf } from './actions.ts';
import { editHorror, editPool, editSheet, gmOffers } from './corrections.ts';
import { detailsOf, outlook } from './details.ts';

/** What fits two rows of a nameplate, beside the insight. The sheet has the rest. */
const MOST_AFFLICTIONS = 3;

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

const isGrave = ({ rule }: Injury): boolean => rule === 'dying' || rule === 'coma';

function afflictions(person: Person, state: State): Chip[] {
  const injuryChip = (injury: Injury): Chip => ({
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

function statusWord(person: Person): PlateContent['status'] {
  if (isGone(person)) return { text: capitalised(person.fate), tone: 'bad' };
  if (person.injuries.some(({ rule }) => rule === 'dying')) return { text: 'Dying', tone: 'bad' };
  if (isWounded(person))
    return sideOf(person) === 'gm' ? { text: 'Defeated', tone: 'good' } : { text: 'Wounded', tone: 'bad' };
  if (isHidden(person)) return { text: 'Hidden', tone: 'muted' };
  return person.strained ? { text: 'Straining', tone: 'bad' } : undefined;
}

function plateOf(person: Person, context: ArkhamViewContext, first: Chip[]): Omit<PlateContent, 'values' | 'offers'> {
  const { state } = context;
  const dice: Pool['dice'] = [...person.pool, ...Array<'struck'>(damageOf(person)).fill('struck')];
  const chips = [...first, ...afflictions(person, state)];
  const widgets: Widget[] = [{ kind: 'pool', id: 'pool', label: 'Pool', dice, edit: editPool(person) }];
  if (chips.length) widgets.push({ kind: 'chips', id: 'chips', label: '', chips });
  const horror = {
    kind: 'tally',
    id: 'horror',
    label: 'Horror',
    value: person.horror,
    tone: 'doom',
    edit: editHorror(person),
  } as const;
  return {
    status: statusWord(person),
    condition: isGone(person) ? 'gone' : isWounded(person) ? 'down' : undefined,
    turn: isUp(state, person) && isStanding(person) ? (obstacle(state, person, 'action') ? 'done' : 'now') : undefined,
    badge: person.horror || !isFoe(person) ? horror : undefined,
    widgets,
    details: detailsOf(person, context),
  };
}

const armour = ({ armor }: Person): Chip[] => (armor ? [{ text: `Armour ${armor}` }] : []);

export function investigatorParts(person: Investigator, context: ArkhamViewContext): PlateContent {
  const { insight, insightMax, skills, armor } = person;
  const chip: Chip = {
    text: `Insight ${insight}`,
    tone: 'mind',
    dim: !insight,
    hint: `Refills to ${insightMax} each game session`,
    edit: editSheet(person),
  };
  return {
    ...plateOf(person, context, [chip, ...armour(person)]),
    values: { ...valuesOf(person), insight, insightMax, armor, ...skills },
    offers: context.audience.role === 'gm' ? gmOffers(person, context) : [],
  };
}

export function npcParts(npc: Npc, context: ArkhamViewContext): PlateContent {
  const gm = context.audience.role === 'gm';
  const defeated = !isStanding(npc);
  const stance: Chip[] =
    npc.stance === 'enemy' ? [] : [{ text: capitalised(npc.stance), tone: npc.stance === 'ally' ? 'good' : 'muted' }];
  const actions = (gm ? actionsOf(npc, context) : []).map((offer) => ({
    ...filledIn(offer, { as: npc.id }, npc.name),
    extra: !['attack', 'pass'].includes(offer.id),
  }));
  const open = gm || npc.seen === 'revealed' ? { ...valuesOf(npc), side: npc.stance, armor: npc.armor } : {};
  return {
    ...plateOf(npc, context, [...stance, ...armour(npc)]),
    values: { defeated, ...open, ...(gm ? npc.skills : {}) },
    offers: gm ? [...actions, ...gmOffers(npc, context)] : [],
  };
}
