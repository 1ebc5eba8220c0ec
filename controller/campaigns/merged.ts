/** The values with a change laid over them. Null or an empty text takes a key out. */
export const merged = <T extends object>(values: T, change: { [Key in keyof T]?: T[Key] | null }): T =>
  Object.fromEntries(Object.entries({ ...values, ...change }).filter(([, value]) => value)) as T;
