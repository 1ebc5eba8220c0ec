import { disclose } from '../kit/commands/disclose.ts';
import { offer } from '../parts/offer.ts';
import { isHidden, whoIs } from '../play/cast.ts';
import type { Table } from '../play/game.ts';
import { type Panel, type Plate, UNDISCLOSED_PANEL, type View } from '../screen/view.ts';
import { ownersOf } from '../secrets/owners.ts';
import { listed } from '../text.ts';

/** Marks what the stream has not been shown. The GM is also offered the way to show it. */
export function markingSecrets(table: Table, view: View, gm: boolean): View {
  const { state } = table;
  if (!state.undisclosed.length && !state.foes.some(isHidden)) return view;
  const { people, ofTable } = ownersOf(table, state.undisclosed);
  const marked = (plate: Plate): Plate => {
    const someone = whoIs(state, plate.id);
    if (someone && isHidden(someone)) return { ...plate, secret: true };
    if (!people.some(({ id }) => id === plate.id)) return plate;
    return {
      ...plate,
      undisclosed: true,
      offers: gm ? [...plate.offers, offer(disclose, { label: 'Disclose', args: { who: [plate.id] } })] : [],
    };
  };
  const whose = people.length ? listed(people.map(({ name }) => name)) : 'the table';
  const panel: Panel = {
    id: UNDISCLOSED_PANEL,
    title: 'Changed in secret',
    secret: true,
    widgets: [{ kind: 'card', id: 'whose', label: '', body: `Everyone else still sees ${whose} as before.` }],
    offers: [offer(disclose, { label: 'Disclose all', args: { all: true } })],
  };
  return {
    ...view,
    characters: view.characters.map(marked),
    foes: view.foes.map(marked),
    panels: gm && (people.length > 0 || ofTable) ? [...view.panels, panel] : view.panels,
  };
}
