import { some } from '../../../kit/index.ts';
import type { Chip, Meter } from '../../../screen/index.ts';
import { capitalised } from '../../../text.ts';
import { upper } from '../common/status.ts';
import type { Fighter, Score } from '../state.ts';
import { scoreCorrection } from '../warden/correction-offers.ts';

/** These chips show marks, and the conditions that the status does not tell. */
export const markChips = ({ marks, blinded, ongoing }: Fighter): Chip[] =>
  some(...marks, blinded > 0 && 'Blinded', ...ongoing.map(({ name, dice }) => `${capitalised(name)} ${dice}`)).map(
    (text) => ({ text, tone: 'bad' }),
  );

const TONES = { hp: 'good', str: 'ink', dex: 'ink', ctrl: 'mind' } as const;

/** HP moves first, since it drains before any ability does. */
export const meterOf = (who: Fighter, score: Score): Meter => ({
  kind: 'meter',
  id: score,
  label: upper(score),
  look: 'bar',
  value: who[score],
  max: Math.max(1, who[score], who.max[score]),
  caption: `${who[score]}/${who.max[score]}`,
  tone: who[score] * 3 <= who.max[score] ? 'bad' : TONES[score],
  minor: score === 'dex' && who.dex >= who.max.dex,
  order: score === 'hp' ? 0 : 1,
  edit: scoreCorrection(who, score),
});
