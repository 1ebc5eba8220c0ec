import { COLOUR_NAMES, type Sheet } from '../play/state.ts';
import { quote } from '../screen/compose.ts';
import { choice, number, typed } from '../screen/fields.ts';
import type { Panel } from '../screen/view.ts';
import type { ListRow } from '../screen/widgets.ts';
import { capitalised } from '../text.ts';

function lines(part: string, title: string, written: string[], placeholder: string): Panel {
  const rows = written.map((line): ListRow => {
    const command = `sheet was=${quote(line)}`;
    return {
      text: line,
      offers: [
        { id: 'edit', label: 'Edit', verb: 'Save', command, fields: [typed(part, title, { initial: line })] },
        { id: 'strike', label: 'Strike out', command: `${command} ${part}=""`, confirm: `Strike out "${line}"?` },
      ],
    };
  });
  return {
    id: part,
    title,
    widgets: rows.length ? [{ kind: 'list', id: part, label: '', rows }] : [],
    offers: [
      {
        id: 'add',
        label: `Add ${part === 'note' ? 'a note' : part}`,
        verb: 'Add',
        command: 'sheet',
        fields: [typed(part, title, { placeholder })],
      },
    ],
  };
}

function counters(uses: Sheet['uses']): Panel {
  const rows = uses.map(({ name, left, max }): ListRow => {
    const command = `sheet use=${quote(name)}`;
    const fields = [number('left', 'Left', [0, 99], left), number('max', 'Out of (0 strikes it out)', [0, 99], max)];
    return {
      text: name,
      detail: `${left} of ${max}`,
      tone: left ? 'ink' : 'muted',
      offers: [
        left
          ? { id: 'use', label: 'Use', command }
          : { id: 'refill', label: 'Refill', command: `${command} left=${max}` },
        { id: 'edit', label: 'Edit', verb: 'Save', command, fields },
      ],
    };
  });
  const fields = [typed('use', 'Of what', { placeholder: 'Matches' }), number('max', 'Uses', [1, 99], 3)];
  return {
    id: 'uses',
    title: 'Uses',
    widgets: rows.length ? [{ kind: 'list', id: 'uses', label: '', rows }] : [],
    offers: [{ id: 'add', label: 'Add a counter', verb: 'Add', command: 'sheet', fields }],
  };
}

const COLOURS = COLOUR_NAMES.map((name) => ({ label: capitalised(name), text: `colour=${name}` }));

export const sheetPanels = ({ uses, gear, notes, colour }: Sheet, hasInventory = false): Panel[] => [
  counters(uses),
  ...(hasInventory && !gear.length ? [] : [lines('gear', 'Gear', gear, 'A storm lantern')]),
  lines('note', 'Notes', notes, 'The third stair screams'),
  {
    id: 'colour',
    title: 'Dice',
    widgets: [],
    offers: [
      {
        id: 'colour',
        label: `Dice colour: ${colour}`,
        verb: 'Use this colour',
        command: 'sheet',
        fields: [choice('colour', 'Colour', COLOURS, { initial: [`colour=${colour}`] })],
      },
    ],
  },
];
