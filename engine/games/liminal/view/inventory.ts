import { some } from '../../../kit/forms.ts';
import { offer } from '../../../parts/offer.ts';
import type { List, ListRow } from '../../../screen/widgets.ts';
import { dotted } from '../../../text.ts';
import { isGone, isLaden, slotsUsed } from '../common/status.ts';
import { CASH_OFFER } from '../gear/getting.ts';
import { dropItem, giveOffer } from '../gear/giving-up.ts';
import { describeItem } from '../gear/inventory.ts';
import { rechargeOffer, useOffer } from '../gear/using.ts';
import { stowOffer } from '../gear/vehicles.ts';
import type { Character, Item, State } from '../state.ts';
import { SLOTS } from '../stats.ts';
import type { LiminalContext } from '../types.ts';

function itemRow(state: State, character: Character, item: Item): ListRow {
  const { name, kind, about } = item;
  return {
    text: name,
    detail: dotted(describeItem(item), about),
    tone: kind === 'gear' ? 'ink' : 'mind',
    offers: some(
      useOffer(state, character, item),
      rechargeOffer(character, item),
      kind !== 'spell' && giveOffer(state, character, item),
      kind !== 'spell' && !isGone(character) && stowOffer(state, item),
      offer(dropItem, { label: 'Drop', args: { item: name }, confirm: `Leave ${name} behind?` }),
    ),
  };
}

export function inventoryOf(character: Character, { state, rules }: LiminalContext): List {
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
