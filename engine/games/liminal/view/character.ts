import { chipRow, folded, HEALTH, healthOf, mindOf, some, worstHealth } from '../../../kit/index.ts';
import { offer } from '../../../parts/index.ts';
import { isAsked, type PlateContent } from '../../../play/index.ts';
import type { Chip, Health, List, ListRow, Offer, Values, Widget } from '../../../screen/index.ts';
import { capitalised, dotted } from '../../../text.ts';
import { isAwakeFor } from '../common/acting.ts';
import { armorOf, dreadOf, isDeprived, isGone, isLaden, slotsUsed, statusOf } from '../common/status.ts';
import { FALLOUTS } from '../common/tables.ts';
import { fallout } from '../fallout/gaining.ts';
import { CASH_OFFER } from '../gear/getting.ts';
import { dropOffer, giveOffer } from '../gear/giving-up.ts';
import { describeItem, freeSlots, itemId, MOST_ITEMS, whatItLacks } from '../gear/inventory.ts';
import { rechargeOffer, useOffer } from '../gear/using.ts';
import { stowOffer } from '../gear/vehicles.ts';
import { depriveOffer, douseOffer, fatigueOffer } from '../harm/conditions.ts';
import { hurtOffer, stressOffer } from '../harm/dealing.ts';
import { aid, gainsByRest, healOffer, rest } from '../harm/healing.ts';
import { describeStory } from '../investigators/story.ts';
import { mutate } from '../magic/backlash.ts';
import { scroll } from '../magic/spells.ts';
import { type Character, type Item, SCORES, type State } from '../state.ts';
import { CHARACTER_STATS, SLOTS } from '../stats.ts';
import type { LiminalContext } from '../types.ts';
import { characterCorrections, statCorrection } from '../warden/correction-offers.ts';
import { gettingOffers } from './actions.ts';
import { markChips, meterOf } from './widgets.ts';

const FALLOUTS_NAMED = 3;
const FULL_DREAD = 12;

const STANCES: Partial<Record<Character['stance'], string>> = {
  quick: 'Acts first',
  slow: 'Too slow',
  escaped: 'Got away',
};

function itemRow(context: LiminalContext, character: Character, item: Item): ListRow {
  const { state } = context;
  const awake = isAwakeFor(context, character);
  const offers = some(
    useOffer(context, character, item),
    awake && rechargeOffer(item),
    giveOffer(state, character, item),
    awake && stowOffer(state, item),
    dropOffer(item),
  );
  return {
    id: itemId(item),
    text: item.name,
    detail: dotted(describeItem(item), whatItLacks(item), item.about),
    tone: item.kind === 'gear' ? 'ink' : 'mind',
    offers,
  };
}

function freeRow(context: LiminalContext, character: Character): ListRow {
  const free = freeSlots(character);
  return {
    id: 'free',
    text: 'Free slots',
    detail: dotted(String(free), free === 1 && 'filling it means 0 HP'),
    tone: 'muted',
    offers: gettingOffers(context, character),
  };
}

function inventoryOf(character: Character, context: LiminalContext): List {
  const { rules } = context;
  const { items, fatigue, fallouts, cash } = character;
  return {
    kind: 'list',
    id: 'inventory',
    label: `${slotsUsed(character)} of ${SLOTS} slots${isLaden(character) ? ': full, so 0 HP' : ''}`,
    rows: some<ListRow>(
      ...fallouts.map(
        ({ number, title, fear }): ListRow => ({
          text: dotted(title, fear),
          detail: rules.content.fallouts[number - 1]?.text,
          tone: 'doom',
        }),
      ),
      fatigue > 0 && { text: `Fatigue × ${fatigue}`, detail: "Until a safe night's rest", tone: 'muted' },
      ...items.map((item) => itemRow(context, character, item)),
      isAwakeFor(context, character) && freeRow(context, character),
      { id: 'cash', text: `$${cash}`, offers: [CASH_OFFER] },
    ),
  };
}

function details(character: Character, context: LiminalContext): Widget[] {
  const { story, hired, mutations, magic } = character;
  const touches = some<Chip>(
    magic && { text: 'Chaos magic', tone: 'mind' },
    ...mutations.map((text): Chip => ({ text, tone: 'doom' })),
  );
  return some<Widget>(
    inventoryOf(character, context),
    ...chipRow('touched', 'Touched', touches),
    story !== null && {
      kind: 'card',
      id: 'story',
      label: `${story.background}, ${story.age}`,
      body: describeStory(story),
    },
    hired !== null && {
      kind: 'card',
      id: 'hired',
      label: hired.expertise ? `Expert: ${hired.expertise}` : 'Associate',
      body: `$${hired.wage} a day.`,
    },
  );
}

/** Only the latest few fallouts are named, so that the plate stays small. */
function falloutChips({ fallouts }: Character): Chip[] {
  const chips = [...new Set(fallouts.map(({ title }) => title))].map((title): Chip => {
    const times = fallouts.filter((fallout) => fallout.title === title).length;
    const short = FALLOUTS.find((entry) => entry.title === title)?.short ?? title;
    return { text: times > 1 ? `${short} ×${times}` : short, tone: 'doom' };
  });
  const more = chips.length - FALLOUTS_NAMED;
  return more > 0 ? [{ text: `+${more}`, tone: 'doom' }, ...chips.slice(more)] : chips;
}

function marksOf(character: Character): Widget[] {
  const { fatigue, stance } = character;
  const word = STANCES[stance];
  const chips = some<Chip>(
    ...falloutChips(character),
    ...markChips(character),
    word !== undefined && { text: word, tone: stance === 'slow' ? 'muted' : 'good' },
    isDeprived(character) && { text: 'Deprived', tone: 'bad' },
    isLaden(character) && { text: 'Overloaded', tone: 'bad' },
    fatigue > 0 && { text: `Fatigue ${fatigue}`, tone: 'muted' },
  );
  return chipRow('marks', '', chips);
}

function valuesOf(character: Character): Values {
  const { hp, str, dex, ctrl, max, cash, fatigue, mutations } = character;
  return {
    hp,
    str,
    dex,
    ctrl,
    maxHp: max.hp,
    maxStr: max.str,
    maxDex: max.dex,
    maxCtrl: max.ctrl,
    status: statusOf(character),
    armor: armorOf(character, 'armor'),
    stressArmor: armorOf(character, 'stressArmor'),
    slots: slotsUsed(character),
    cash,
    fatigue,
    deprived: isDeprived(character),
    fallout: character.fallouts.map(({ title }) => title),
    mutations,
    marks: character.marks,
    dread: dreadOf(character),
    ...CHARACTER_STATS.shownValues(character),
  };
}

/** With no HP left, any blow may be critical. A full load takes their HP too, but is no harm. */
function characterHealth(character: Character): Health {
  if (statusOf(character) === 'dying') return HEALTH.dying;
  const lost = (score: 'hp' | 'str' | 'ctrl'): number => Math.max(0, 1 - character[score] / character.max[score]) || 0;
  const exposed = isLaden(character) ? 0 : lost('hp');
  return worstHealth(healthOf(Math.max(lost('str'), 0.5 * exposed + 0.6 * lost('str'))), mindOf(lost('ctrl')));
}

function offersInPlay(state: State, character: Character): Offer[] {
  const { id } = character;
  return some(
    statusOf(character) === 'dying' && offer(aid, { label: 'Aid', args: { who: id }, tone: 'good' }),
    douseOffer(character),
    ...folded(
      some(
        hurtOffer(character, 'Hurt'),
        stressOffer(character, 'Stress'),
        gainsByRest(character) && offer(rest, { label: 'Rest', args: { who: [id] } }),
        healOffer(character),
        depriveOffer(character),
        fatigueOffer(character),
        !isAsked(state, character, 'fallout') && offer(fallout, { label: 'Ask for a fallout', args: { who: id } }),
        offer(mutate, { label: 'Mutate', args: { who: id } }),
        character.items.length < MOST_ITEMS &&
          offer(scroll, { label: 'Give a scroll', args: { who: id }, fields: ['spell'] }),
      ),
    ),
  );
}

export function characterContent(character: Character, context: LiminalContext): PlateContent {
  const { story, hired, stance } = character;
  const armor = armorOf(character, 'armor');
  const status = statusOf(character);
  return {
    values: valuesOf(character),
    subtitle:
      dotted(hired !== null && 'Associate', hired?.expertise || story?.background, armor > 0 && `Armour ${armor}`) ||
      undefined,
    status: status === 'ok' ? undefined : { text: capitalised(status), tone: status === 'lost' ? 'mind' : 'bad' },
    condition: isGone(character) ? 'gone' : status === 'ok' ? undefined : 'down',
    wounded: character.str < character.max.str,
    health: characterHealth(character),
    dread: Math.min(1, dreadOf(character) / FULL_DREAD),
    turn: stance === 'quick' ? 'now' : stance === 'acted' ? 'done' : undefined,
    widgets: [
      ...SCORES.map((score) => meterOf(character, score)),
      ...CHARACTER_STATS.widgets(character, (key) => statCorrection(character, CHARACTER_STATS.field(key, character))),
      ...marksOf(character),
    ],
    details: () => details(character, context),
    offers: () => [
      ...(isGone(character) ? [] : offersInPlay(context.state, character)),
      ...characterCorrections(character),
    ],
  };
}
