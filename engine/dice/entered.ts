import { LIMITS } from '../limits.ts';
import { notUnderstood } from '../play/refusal.ts';
import { plural } from '../text.ts';

/** Faces from real dice, handed out in order. */
export class EnteredDice {
  private rolled = 0;

  constructor(private readonly faces: readonly number[]) {}

  roll(sides: number): number {
    // Going on with ones lets the refusal say how many dice the roll takes.
    const face = this.faces[this.rolled++] ?? 1;
    if (this.rolled > this.faces.length + LIMITS.dice) this.checkAllUsed();
    if (face > sides) notUnderstood('wrong-face', `Die ${this.rolled} is a d${sides}, which cannot show ${face}.`);
    return face;
  }

  checkAllUsed(): void {
    if (this.rolled === this.faces.length) return;
    const takes = this.rolled ? plural(this.rolled, 'die', 'dice') : 'no dice';
    notUnderstood('wrong-count', `This takes ${takes}, not the ${this.faces.length} entered.`);
  }
}
