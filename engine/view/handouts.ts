import type { PanelContent, ViewContext } from '../play/game.ts';
import type { View } from '../screen/view.ts';

export const handoutsIn = ({ state }: ViewContext): Pick<View, 'handout'> => ({ handout: state.handout });

/** For the GM and for a seat. */
export const handoutPanels = (_context: ViewContext): PanelContent[] => [];
