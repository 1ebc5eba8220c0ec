export const LIMITS = {
  commandLength: 500,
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
