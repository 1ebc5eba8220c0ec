import type { PanelContent, ViewContext } from '../play/game.ts';
import type { Clock } from '../screen/clocks.ts';

export const clocksIn = ({ state }: ViewContext): Clock[] =>
  state.clocks.filter(({ secret }) => !secret).map((clock) => ({ ...clock, offers: [] }));

/** The GM's. */
export const locationAndClockPanels = (_context: ViewContext): PanelContent[] => [];
