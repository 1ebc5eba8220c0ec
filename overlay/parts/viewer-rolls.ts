import type { Outcome } from '../../engine/screen/beats.ts';
import { dotted } from '../../engine/text.ts';
import type { ViewerRoll } from '../../wire/show.ts';
import { drawBackground } from '../draw/background.ts';
import { easeOut } from '../draw/easing.ts';
import { SMALLEST, widthOf } from '../draw/fonts.ts';
import { colours } from '../draw/mood.ts';
import { COSTS, type Form, MIDDLING, NARROW } from '../places/forms.ts';
import { section } from '../twin.ts';
import { Box, type BoxDrawing } from './box.ts';

type Row = ViewerRoll & { id: number };

const MOST = 4;
const PITCH = 36;
const PAD = 8;
const WIDTHS = new Map([
  [340, 0],
  [MIDDLING, 200],
  [NARROW, COSTS.narrow],
]);
const STAY_MS = 8000;
const PLAIN = { size: SMALLEST } as const;
const TOTAL = { size: 32, face: 'bold' } as const;

/** A tick or a cross, since a row has no room for the word. */
const MARKS: Record<Outcome, { tone: 'good' | 'bad'; lines: number[][] }> = {
  success: { tone: 'good', lines: [[0, 10, 7, 18, 20, 0]] },
  failure: {
    tone: 'bad',
    lines: [
      [1, 0, 19, 18],
      [19, 0, 1, 18],
    ],
  },
};

const nameOf = ({ name }: ViewerRoll): string => name ?? 'A viewer';

interface Lane {
  rows: Row[];
  width: number;
}

const VIEWER_ROLLS: BoxDrawing<Lane> = {
  bleed: 12,
  width: ({ width }) => width,
  duration: () => 260,
  background: (pen, _change, size) => drawBackground(pen, size),
  content(pen, { now, before, share }, width) {
    now.rows.forEach((roll, place) => {
      const was = before.rows.findIndex(({ id }) => id === roll.id);
      const behind = 1 - easeOut(share);
      const pose =
        was < 0 ? { x: -30 * behind, y: place * PITCH, alpha: share } : { y: (place + (was - place) * behind) * PITCH };
      pen.posed(pose, () => {
        const mark = roll.outcome && MARKS[roll.outcome];
        const colour = mark ? colours[mark.tone] : colours.ink;
        const right = width - (mark ? 43 : 14);
        pen.posed({ x: right + 9, y: 17 }, () => {
          for (const points of mark?.lines ?? []) pen.line(points, { colour, stroke: 4 });
        });
        const total = pen.write(String(roll.total), right, 37, { ...TOTAL, colour, align: 'right' });
        const end = right - total - 10;
        const within = width > NARROW ? Math.min(width / 3, widthOf(roll.notation, PLAIN)) : 0;
        if (within) pen.write(roll.notation, end, 35, { ...PLAIN, colour: colours.muted, align: 'right', within });
        pen.write(nameOf(roll), 14, 35, { ...PLAIN, colour: colours.ink, within: end - within - 20 });
      });
    });
    return now.rows.length * PITCH + PAD * 2;
  },
};

/** The latest rolls of viewers, which never hold up the table's. */
export class ViewerRolls {
  private readonly box: Box<Lane>;
  private readonly say = section("Viewers' rolls");
  private rows: Row[] = [];
  private count = 0;

  constructor(
    parent: HTMLElement,
    private readonly arrange: () => void,
  ) {
    this.box = new Box(parent, VIEWER_ROLLS);
  }

  add(roll: ViewerRoll): void {
    const id = this.count++;
    this.show([...this.rows, { ...roll, id }].slice(-MOST));
    setTimeout(() => this.show(this.rows.filter((row) => row.id !== id)), STAY_MS);
  }

  /** Takes down one viewer's rolls, or everyone's. */
  drop(viewer: string | null): void {
    this.show(this.rows.filter((row) => viewer !== null && row.viewer !== viewer));
  }

  /** The lane keeps room for all the rows of its form, so that it stays put while they come and go. */
  forms(samples: ViewerRoll[]): Form[] {
    const rows = this.rows.length ? this.rows : samples.map((roll, id) => ({ ...roll, id: -1 - id }));
    if (rows.length === 0) return [];
    return [...WIDTHS].flatMap(([width, cost]) =>
      Array.from({ length: MOST }, (_, fewer): Form => {
        const count = MOST - fewer;
        const put: Form['put'] = (corner) => {
          this.box.show({ rows: rows.slice(-count), width }, 'live');
          this.box.block()?.put(corner);
        };
        return { width, height: count * PITCH + PAD * 2, cost: cost + fewer * 300, put };
      }),
    );
  }

  hide(): void {
    this.box.show(null, 'live');
  }

  private show(rows: Row[]): void {
    if (rows.length === 0 && this.rows.length === 0) return;
    this.rows = rows;
    this.say(rows.map((roll) => dotted(nameOf(roll), roll.notation, String(roll.total), roll.outcome)));
    this.arrange();
  }
}
