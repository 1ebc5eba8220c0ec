export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject => typeof value === 'object' && value !== null;

/** A copy as it would be stored and read back: with no `undefined` in it, and no object in two places. */
export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));
