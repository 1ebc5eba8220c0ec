import { SHEET_PARTS } from '../kit/commands/sheet.ts';
import { diceInWords } from '../kit/dice-picks.ts';
import { offer } from '../parts/offer.ts';
import type { Sheet } from '../play/state.ts';
import { materialOf, NATURAL } from '../screen/dice-sets.ts';
import type { Panel } from '../screen/view.ts';
import type { ListRow } from '../screen/widgets.ts';

const sheet = { name: 'sheet', parts: SHEET_PARTS };

const listPanel = (id: string, title: string, rows: ListRow[], offers: Panel['offers']): Panel => ({
  id,
  title,
  widgets: rows.length ? [{ kind: 'list', id, label: '', rows }] : [],
  offers,
});

function lines(part: 'note' | 'gear', title: string, written: string[]): Panel {
  const rows = written.map((was, place): ListRow => {
    const nth = written.slice(0, place + 1).filter((line) => line === was).length;
    const args = nth > 1 ? { was, nth } : { was };
    return {
      text: was,
      offers: [
        offer(sheet, { id: 'edit', label: 'Edit', verb: 'Save', args, fields: [{ part, initial: was }] }),
        offer(sheet, {
          id: 'strike',
          label: 'Strike out',
          args: { ...args, [part]: '' },
          confirm: `Strike out "${was}"?`,
        }),
      ],
    };
  });
  const label = part === 'note' ? 'Add a note' : 'Add gear';
  return listPanel(part, title, rows, [
    offer(sheet, { id: 'add', label, verb: 'Add', fields: [{ part, optional: false }] }),
  ]);
}

function counters(uses: Sheet['uses']): Panel {
  const rows = uses.map(
    ({ name: use, left, max }): ListRow => ({
      text: use,
      detail: `${left} of ${max}`,
      tone: left ? 'ink' : 'muted',
      offers: [
        left
          ? offer(sheet, { id: 'use', label: 'Use', args: { use } })
          : offer(sheet, { id: 'refill', label: 'Refill', args: { use, left: max } }),
        offer(sheet, {
          id: 'edit',
          label: 'Edit',
          verb: 'Save',
          args: { use },
          fields: [
            { part: 'left', initial: left },
            { part: 'max', initial: max },
          ],
        }),
      ],
    }),
  );
  const add = offer(sheet, {
    id: 'add',
    label: 'Add a counter',
    verb: 'Add',
    fields: [
      { part: 'use', optional: false },
      { part: 'max', label: 'Uses', min: 1, initial: 3 },
    ],
  });
  return listPanel('uses', 'Uses', rows, [add]);
}

function dice(written: Sheet): Panel {
  const change = offer(sheet, {
    id: 'dice',
    label: `Dice: ${diceInWords(written)}`,
    verb: 'Use these dice',
    fields: [
      { part: 'material', initial: materialOf(written) },
      { part: 'colour', initial: written.colour },
      { part: 'numerals', initial: written.numerals ?? NATURAL },
    ],
  });
  return listPanel('dice', 'Dice', [], [change]);
}

export const sheetPanels = (written: Sheet, hasInventory = false): Panel[] => [
  counters(written.uses),
  ...(hasInventory && !written.gear.length ? [] : [lines('gear', 'Gear', written.gear)]),
  lines('note', 'Notes', written.notes),
  dice(written),
];
