import { sumOf } from '../../../dice/throw.ts';
import { some } from '../../../kit/forms.ts';
import type { TableContent } from '../../../play/game.ts';
import type { Theme } from '../../../screen/theme.ts';
import type { Chip, Meter, Widget } from '../../../screen/widgets.ts';
import { dreadOf } from '../common/status.ts';
import type { State } from '../state.ts';
import type { LiminalTable } from '../types.ts';

/** The colours are those of strip lights over old carpet. */
const THEME: Theme = {
  ground: '#0c0e0c',
  panel: '#171a16',
  ink: '#f1f6f2',
  muted: '#a3ab9c',
  good: '#8fe0c4',
  bad: '#f0625a',
  mind: '#b3a6f5',
  doom: '#dcd83e',
  edge: '#232305',
};

const FULL_DREAD = 30;

function board({ day, round, omens, vehicles }: State, dread: number): Widget[] {
  const omen = omens.at(-1);
  const chips = some<Chip>(
    { text: round ? `Round ${round}` : `Day ${day}`, tone: round ? 'bad' : 'muted' },
    omen !== undefined && { text: omen, tone: 'doom' },
  );
  return [
    { kind: 'tally', id: 'dread', label: 'Dread', value: dread, tone: 'doom' },
    { kind: 'chips', id: 'time', label: '', chips },
    ...vehicles.map(
      ({ id, name, hp, max }): Meter => ({
        kind: 'meter',
        id,
        label: name,
        look: 'bar',
        value: hp,
        max: max || 1,
        caption: hp ? `${hp}/${max}` : 'Totaled',
        tone: 'good',
      }),
    ),
  ];
}

export function tableContent({ state }: LiminalTable): TableContent {
  const dread = sumOf(state.characters.filter(({ away }) => !away).map(dreadOf));
  return {
    theme: THEME,
    dread: Math.min(1, dread / FULL_DREAD),
    values: { dread, day: state.day, hour: state.hour, round: state.round, omens: state.omens },
    board: board(state, dread),
  };
}
