import { chipRow, folded, some } from '../../../kit/index.ts';
import { offer } from '../../../parts/index.ts';
import type { PlateContent } from '../../../play/index.ts';
import type { Chip, List, ListRow, Offer, Values, Widget } from '../../../screen/index.ts';
import { capitalised, dotted } from '../../../text.ts';
import { pickingOffer } from '../common/parts.ts';
import { armorOf, dreadOf, isDeprived, isGone, isLaden, othersPresent, slotsUsed, statusOf } from '../common/status.ts';
import { FALLOUTS } from '../common/tables.ts';
import { fallout } from '../fallout/gaining.ts';
import { CASH_OFFER } from '../gear/getting.ts';
import { dropItem, give } from '../gear/giving-up.ts';
import { describeItem } from '../gear/inventory.ts';
import { rechargeOffer, useOffer } from '../gear/using.ts';
import { stow } from '../gear/vehicles.ts';
import { depriveOffer, douseOffer, fatigue } from '../harm/conditions.ts';
import { hurtOffer, stressOffer } from '../harm/dealing.ts';
import { aid, healOffer, rest } from '../harm/healing.ts';
import { describeStory } from '../investigators/story.ts';
import { mutate } from '../magic/backlash.ts';
import { scroll } from '../magic/spells.ts';
import { type Character, type Item, SCORES, type State } from '../state.ts';
import { CHARACTER_STATS, SLOTS } from '../stats.ts';
import type { LiminalContext } from '../types.ts';
import { characterCorrections, statCorrection } from '../warden/corrections.ts';
import { markChips, meterOf } from './widgets.ts';

const FALLOUTS_NAMED = 3;

const STANCES: Partial<Record<Character['stance'], string>> = {
  quick: 'Acts first',
  slow: 'Too slow',
  escaped: 'Got away',
};

function itemRow(state: State, character: Character, item: Item): ListRow {
  const { name, kind, about } = item;
  const args = { item: name };
  return {
    text: name,
    detail: dotted(describeItem(item), about),
    tone: kind === 'gear' ? 'ink' : 'mind',
    offers: some(
      useOffer(state, character, item),
      rechargeOffer(character, item),
      kind !== 'spell' && pickingOffer(give, 'to', othersPresent(state, character), { label: 'Give', args }),
      kind !== 'spell' && !isGone(character) && pickingOffer(stow, 'in', state.vehicles, { label: 'Stow', args }),
      offer(dropItem, { label: 'Drop', args, confirm: `Leave ${name} behind?` }),
    ),
  };
}

function inventoryOf(character: Character, { state, rules }: LiminalContext): List {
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
      ...items.map((item) => itemRow(state, character, item)),
      { text: `$${cash}`, offers: [CASH_OFFER] },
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

function offersInPlay(character: Character): Offer[] {
  const { id } = character;
  return some(
    statusOf(character) === 'dying' && offer(aid, { label: 'Aid', args: { who: id }, tone: 'good' }),
    douseOffer(character),
    ...folded([
      hurtOffer(character, 'Hurt'),
      stressOffer(character, 'Stress'),
      offer(rest, { label: 'Rest', args: { who: [id] } }),
      healOffer(character),
      depriveOffer(character),
      offer(fatigue, { label: 'Add fatigue', args: { who: [id] } }),
      offer(fallout, { label: 'Ask for a fallout', args: { who: id } }),
      offer(mutate, { label: 'Mutate', args: { who: id } }),
      offer(scroll, { label: 'Give a scroll', args: { who: id }, fields: ['spell'] }),
    ]),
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
    turn: stance === 'quick' ? 'now' : stance === 'acted' ? 'done' : undefined,
    widgets: [
      ...SCORES.map((score) => meterOf(character, score)),
      ...CHARACTER_STATS.widgets(character, (key) => statCorrection(character, CHARACTER_STATS.field(key, character))),
      ...marksOf(character),
    ],
    details: () => details(character, context),
    offers: () => [...(isGone(character) ? [] : offersInPlay(character)), ...characterCorrections(character)],
  };
}
