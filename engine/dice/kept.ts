import type { Draw } from './random.ts';

/** The draws of an entry that is played again. Each is handed out once, and only for the role that it had. */
export class KeptDice {
  private readonly left: Draw[];

  constructor(draws: readonly Draw[]) {
    this.left = [...draws];
  }

  take(sides: number, role: string): number | undefined {
    const at = this.left.findIndex((draw) => draw.sides === sides && draw.role === role);
    return at < 0 ? undefined : this.left.splice(at, 1)[0]?.value;
  }
}

/** Those of some draws that have no match among the others, by sides and role. */
export function drawsBeyond(others: readonly Draw[], draws: readonly Draw[]): Draw[] {
  const kept = new KeptDice(others);
  return draws.filter(({ sides, role }) => kept.take(sides, role) === undefined);
}
