import type { Outcome } from '../../engine/screen/beats.ts';
import { dotted } from '../../engine/text.ts';
import type { ViewerRoll } from '../../wire/show.ts';
import { easeOut } from '../draw/easing.ts';
import { SMALLEST, widthOf } from '../draw/fonts.ts';
import { colours, unlit } from '../draw/mood.ts';
import type { Block } from '../layout.ts';
import { section } from '../transcript.ts';
import { Box, type BoxDrawing } from './box.ts';

type Row = ViewerRoll & { id: number };

const MOST = 4;
const PITCH = 48;
const WIDTH = 400;
const STAY_MS = 8000;
const PLAIN = { size: SMALLEST + 2 } as const;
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

const VIEWER_ROLLS: BoxDrawing<Row[]> = {
  width: () => WIDTH,
  duration: () => 260,
  content(pen, { now, before, share }, width) {
    now.forEach((roll, place) => {
      const was = before.findIndex(({ id }) => id === roll.id);
      const behind = 1 - easeOut(share);
      const pose =
        was < 0 ? { x: -30 * behind, y: place * PITCH, alpha: share } : { y: (place + (was - place) * behind) * PITCH };
      pen.posed(pose, () => {
        pen.box(0, 0, width, PITCH - 5, { colour: colours.ground, alpha: 0.94 });
        pen.box(0, 0, width, PITCH - 5, { colour: unlit(), stroke: 1.5 });
        pen.box(0, 0, 4, PITCH - 5, { colour: colours.muted });
        const mark = roll.outcome && MARKS[roll.outcome];
        const colour = mark ? colours[mark.tone] : colours.ink;
        const right = width - (mark ? 42 : 14);
        pen.posed({ x: right + 9, y: 13 }, () => {
          for (const points of mark?.lines ?? []) pen.line(points, { colour, stroke: 4 });
        });
        const total = pen.write(String(roll.total), right, 33, { ...TOTAL, colour, align: 'right' });
        const end = right - Math.max(36, total) - 12;
        const within = Math.min(150, widthOf(roll.notation, PLAIN));
        pen.write(roll.notation, end, 31, { ...PLAIN, colour: colours.muted, align: 'right', within });
        pen.write(nameOf(roll), 16, 31, { ...PLAIN, colour: colours.ink, within: end - within - 28 });
      });
    });
    return MOST * PITCH;
  },
};

/** The latest rolls of viewers, which never hold up the table's. */
export class ViewerRolls {
  private readonly box: Box<Row[]>;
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

  block(): Block | undefined {
    return this.box.block();
  }

  private show(rows: Row[]): void {
    const appears = this.rows.length === 0 && rows.length > 0;
    this.rows = rows;
    this.box.show(rows.length ? rows : null, 'live');
    this.say(rows.map((roll) => dotted(nameOf(roll), roll.notation, String(roll.total), roll.outcome)));
    if (appears) this.arrange();
  }
}
