import type { Beat, RollBeat } from '../../../engine/screen/beats.ts';
import type { Tone } from '../../../engine/screen/theme.ts';
import { DiceRow } from './dice-row.tsx';

export function toneOf(beat: Beat): Tone {
  if (beat.tone) return beat.tone;
  if (beat.kind !== 'roll' || !beat.outcome) return 'ink';
  return beat.outcome === 'success' ? 'good' : 'bad';
}

export function Sum({ roll }: { roll: RollBeat }) {
  if (!roll.dice.length || roll.apart) return null;
  // A lone die needs no sum, because its face shows the number.
  if (roll.dice.length === 1 && roll.verdict && !roll.sum && !roll.needs) return null;
  return (
    <span class="sum">
      {roll.sum && `${roll.sum} = `}
      <b>{roll.total}</b> <span class="needs">{roll.needs}</span>
    </span>
  );
}

export function RollResult({ roll, landed, held }: { roll: RollBeat; landed: boolean; held?: boolean }) {
  return (
    <div class="roll row">
      <p class="roll-who">
        <b class="display">{roll.who}</b>{' '}
        <span class="muted">
          {roll.label}
          {roll.entered && ' · real dice'}
        </span>
      </p>
      <DiceRow roll={roll} landed={landed} />
      {held && <p class="roll-outcome tone-doom">Held by the GM</p>}
      {landed && (
        <p class="roll-outcome">
          <Sum roll={roll} /> <b class={`verdict display tone-${toneOf(roll)}`}>{roll.verdict}</b>
        </p>
      )}
      {landed && roll.aside && <p class="roll-aside muted">{roll.aside}</p>}
    </div>
  );
}
