import type { RollBeat } from '../../engine/screen/beats.ts';
import { dotted } from '../../engine/text.ts';
import type { Colour } from '../draw/colour.ts';
import { fit, SMALLEST, widthOf } from '../draw/fonts.ts';
import { colourOf, colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { RollLayout } from './roll-layout.ts';

export const verdictColour = ({ tone, outcome }: RollBeat): Colour =>
  colourOf(tone, outcome === 'success' ? 'good' : outcome === 'failure' ? 'bad' : 'ink');

export const labelOf = ({ label, entered }: RollBeat): string => dotted(label, entered && 'real dice, entered');

/** Writes who rolls and what for, on one line if they fit and otherwise on two. */
export function drawHeading(pen: Pen, beat: RollBeat, { width, heading, stacked }: RollLayout): void {
  const label = labelOf(beat);
  const name = { size: heading.name, face: 'display', colour: colours.ink } as const;
  const what = { size: heading.label, colour: colours.ink, alpha: 0.82 } as const;
  if (stacked) {
    const centred = { align: 'centre', within: width - 24 } as const;
    pen.write(beat.who, width / 2, heading.name + 8, { ...name, ...centred, least: 28 });
    // A long label gives way, but never the word that the dice were entered.
    const tail = beat.entered ? labelOf({ ...beat, label: '' }) : '';
    const kept = fit(beat.label, what, width - 24 - (tail ? widthOf(` · ${tail}`, what) : 0), SMALLEST);
    pen.write(labelOf({ ...beat, label: kept.text }), width / 2, heading.height - 12, {
      ...what,
      ...centred,
      size: kept.size,
    });
    return;
  }
  const gap = label ? 18 : 0;
  const x = (width - widthOf(beat.who, name) - gap - widthOf(label, what)) / 2;
  const named = pen.write(beat.who, x, heading.height - 14, name);
  pen.write(label, x + named + gap, heading.height - 14, what);
}

/** What the dice must reach: "needs 2", from "successes, needs 2". */
function stakesOf({ target, needs }: RollBeat): string {
  const last = needs.split(', ').at(-1) ?? '';
  return target !== null && /\d/.test(last) ? last : '';
}

/** Writes the target in the sum's place while the dice are in the air. */
export function drawStakes(pen: Pen, beat: RollBeat, { width, sum }: RollLayout): void {
  const style = { size: sum.size, colour: colours.ink, alpha: 0.82, align: 'centre', within: width - 24 } as const;
  pen.write(stakesOf(beat), width / 2, sum.height / 2 + sum.size * 0.52, style);
}

/** "4 + 1 + Rating 3 = 8  needs 9", with the total as far as it has been counted. The line holds still as it counts. */
export function drawSum(pen: Pen, beat: RollBeat, { width, sum }: RollLayout, counted: number): void {
  if (beat.apart) return;
  // An automatic result has no row for a sum: its total would mean nothing to a viewer.
  if (sum.height === 0) return;
  const plain = { size: sum.size, colour: colours.ink, alpha: 0.82 };
  const bold = { size: sum.total, face: 'bold', colour: colours.ink } as const;
  const gap = sum.size * 0.38;
  const totalWidth = widthOf(String(beat.total), bold);
  // A bare "4 needs 12 or less" would read as a sentence.
  const bare = !beat.sum && beat.needs !== '' && beat.needs === stakesOf(beat);
  const needs = fit(bare ? `·  ${beat.needs}` : beat.needs, plain, width * 0.55, SMALLEST);
  const needsWidth = needs.text ? widthOf(needs.text, needs) + gap * 1.3 : 0;
  const working = fit(beat.sum, plain, width - 24 - totalWidth - needsWidth - sum.size * 1.4, SMALLEST);
  const lead = beat.sum ? `${working.text} =` : bare ? 'Rolled' : '';
  // Until the count is done, the sign would make a false sum of it.
  const leadSoFar = beat.sum && counted !== beat.total ? working.text : lead;
  const leadWidth = lead ? widthOf(lead, working) + gap : 0;
  const x = (width - leadWidth - totalWidth - needsWidth) / 2;
  const y = sum.height / 2 + sum.total * 0.35;
  const beside = sum.height / 2 + Math.max(sum.size, Math.min(sum.total, sum.size * 1.5)) * 0.35;
  pen.write(leadSoFar, x, beside, { ...plain, size: working.size });
  pen.write(String(counted), x + leadWidth + totalWidth / 2, y, { ...bold, align: 'centre' });
  pen.write(needs.text, x + leadWidth + totalWidth + gap * 1.3, beside, { ...plain, size: needs.size });
}

export function drawVerdict(pen: Pen, beat: RollBeat, { width, verdict, asides }: RollLayout): void {
  const centred = { align: 'centre', within: width - 24 } as const;
  const y = verdict.size * 0.86 + (asides.length ? 0 : (verdict.height - verdict.size * 1.2) / 2);
  pen.write(beat.verdict, width / 2, y, {
    ...centred,
    size: verdict.size,
    face: 'display',
    colour: verdictColour(beat),
    least: 28,
    halo: 22,
  });
  pen.writeLines(asides, width / 2, beat.verdict ? y + 48 : 32, 38, { ...centred, size: 32, colour: colours.ink });
}
