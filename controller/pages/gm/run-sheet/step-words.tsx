import type { StepView } from '../../../../wire/run-sheet.ts';

/** A step on one line: its kind, what it is, and whether it has had its turn. */
export function StepWords({ step: { kicker, title, played, skipped } }: { step: StepView }) {
  return (
    <>
      <small class="muted kind">{kicker}</small>
      <span class={`clipped grow ${played || skipped ? 'muted' : ''}`} title={title}>
        {title}
      </span>
      {(played || skipped) && <small class="muted">{played ? '✓ Played' : 'Skipped'}</small>}
    </>
  );
}
