import { banner } from '../../../kit/index.ts';
import { ask } from '../../../play/index.ts';
import { namesOf } from '../../../text.ts';
import { isGone, isKnown, isSaveFor } from '../common/status.ts';
import type { Foe, State } from '../state.ts';
import type { LiminalTurn } from '../types.ts';

/** The hidden members of a band count apart, so that nothing in the open depends on them. */
export const bandOf = ({ foes }: State, member: Foe): Foe[] =>
  foes.filter((foe) => foe.band.id === member.band.id && isKnown(foe) === isKnown(member));

export const whoMayFlee = (state: State, foe: Foe): Foe[] =>
  bandOf(state, foe).filter((member) => !isGone(member) && !member.unconscious && !member.fearless);

function callForMorale(turn: LiminalTurn, foe: Foe, label: string): void {
  const band = whoMayFlee(turn.state, foe);
  const asked = turn.state.prompts.some(
    (prompt) => isSaveFor(prompt, 'morale') && band.some(({ id }) => id === prompt.subject),
  );
  if (band[0] && !asked)
    ask(turn, { kind: 'save', subject: band[0].id, save: { ability: 'ctrl', cause: 'morale', label } });
}

/** A band saves at its first casualty, and again at half its number. */
export function countCasualties(turn: LiminalTurn, fallen: Foe[]): void {
  for (const foe of fallen) {
    const band = bandOf(turn.state, foe);
    const now = band.filter(isGone).length;
    const before = now - band.filter((member) => fallen.includes(member)).length;
    if (before * 2 < band.length && now * 2 >= band.length) callForMorale(turn, foe, 'half have fallen');
    else if (!before) callForMorale(turn, foe, 'the first has fallen');
  }
}

export const LONE_MORALE = 'alone at 0 HP';

/** A foe by itself saves when its HP runs out. */
export function checkLoneMorale(turn: LiminalTurn, foe: Foe): void {
  if (bandOf(turn.state, foe).length === 1) callForMorale(turn, foe, LONE_MORALE);
}

export function flee(turn: LiminalTurn, foe: Foe): void {
  const band = [...new Set([foe, ...whoMayFlee(turn.state, foe)])];
  for (const member of band) member.rout = 'fled';
  const title = `${band.length > 3 ? `${band.length} foes` : namesOf(band)} ${band.length > 1 ? 'flee' : 'flees'}`;
  banner(turn, title, { tone: 'good', moment: 'foe-defeated', subject: foe.id });
}
