export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject => typeof value === 'object' && value !== null;

/** A copy as it would be stored and read back: with no `undefined` in it, and no object in two places. */
export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** The whole number that a file gives as text, such as "6", " +2" or "−1". Anything else is given back as it is. */
export function numberIn(given: unknown): unknown {
  const [, sign, digits] =
    (typeof given === 'string' &&
      given.length < 100 &&
      /^([+−\p{Pd}]?) ?(\d{1,9})(?:[.,]0{1,2})?$/u.exec(given.normalize('NFKC').trim())) ||
    [];
  if (!digits) return given;
  return sign && sign !== '+' ? 0 - Number(digits) : Number(digits);
}
