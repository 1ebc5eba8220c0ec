/** Gives a number between two others. It serves only the drawing, and never decides a roll. */
export type RandomBetween = (low: number, high: number) => number;

export const randomBetween: RandomBetween = (low, high) => low + Math.random() * (high - low);

/** The same name gives the same numbers, so that a crack stays where it is from one painting to the next. */
export function seededRandom(name: string): RandomBetween {
  let state = 1;
  for (let at = 0; at < name.length; at++) state = Math.imul(state ^ name.charCodeAt(at), 0x9e3779b1) >>> 3;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}
