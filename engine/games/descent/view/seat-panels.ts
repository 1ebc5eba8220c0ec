import { whoIs } from '../../../play/cast.ts';
import { quote } from '../../../screen/compose.ts';
import type { Panel } from '../../../screen/view.ts';
import { rollInWords } from '../describe.ts';
import type { Table } from '../kit.ts';
import { scoreName } from '../rules/body.ts';
import { freeRoles, MOST_HUMANS } from '../rules/deal.ts';
import { SCORES, type State } from '../state.ts';

function rolePanel(table: Table): Panel[] {
  const rows = freeRoles(table).map(({ name, called, card }) => ({
    text: name,
    detail: `${card.text} ${SCORES.map((score) => `${scoreName(score)} ${card[score]}`).join(', ')}.`,
    offers: [{ id: 'join', label: `Play ${called}`, command: `join ${quote(name)}` }],
  }));
  if (!rows.length || table.state.characters.length >= MOST_HUMANS) return [];
  return [
    { id: 'roles', title: 'Who will you be?', widgets: [{ kind: 'list', id: 'roles', label: '', rows }], offers: [] },
  ];
}

/** The others follow a scene, and give advice, while the Active Human decides. */
function scenePanel(state: State): Panel[] {
  if (!state.scene) return [];
  const { name, card, open, chosen } = state.scene;
  const rows = card.options.map((option) => ({ text: option.label, detail: open ? rollInWords(option) : undefined }));
  const title = `${name}: ${whoIs(state, state.active)?.name ?? 'nobody'} ${chosen === null ? 'chooses' : 'rolls'}`;
  return [
    {
      id: 'scene',
      title,
      widgets: [{ kind: 'list', id: 'options', label: '', rows: rows.filter((_, at) => (chosen ?? at) === at) }],
      offers: [],
    },
  ];
}

export const seatPanels = (table: Table, character: string | null): Panel[] =>
  character ? scenePanel(table.state) : rolePanel(table);
