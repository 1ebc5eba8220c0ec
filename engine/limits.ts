export const LIMITS = {
  commandLength: 500,
  labelLength: 200,
  /** Of the items in one part of a move, such as faces or names. */
  listLength: 250,
  dice: 100,
  sides: 1000,
  characters: 12,
  foes: 50,
  nameLength: 40,
  formerNames: 20,
  /** For one character. */
  prompts: 30,
  /** Notes, pieces of gear and use counters, of each. */
  sheetLines: 40,
} as const;

export interface Range {
  min: number;
  max: number;
}
