/** What a total or a face must come to. `vs` is met as `>=` is. */
export interface Goal {
  sign: 'vs' | '>=' | '>' | '<=' | '<';
  target: number;
}

export const wantsLow = (goal: Goal | undefined): boolean => goal?.sign.startsWith('<') ?? false;

export function meets({ sign, target }: Goal, number: number): boolean {
  if (number === target) return sign !== '<' && sign !== '>';
  return sign.startsWith('<') ? number < target : number > target;
}

/** What follows "needs": "60 or less". */
export const goalInWords = ({ sign, target }: Goal): string =>
  ({
    vs: `${target}`,
    '>=': `${target} or more`,
    '>': `more than ${target}`,
    '<=': `${target} or less`,
    '<': `less than ${target}`,
  })[sign];
