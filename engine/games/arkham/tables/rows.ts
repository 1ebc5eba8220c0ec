import { type ZodType, z } from 'zod';
import { bounded } from '../../../kit/index.ts';
import type { Column } from '../../../play/index.ts';
import { clean, fold, listed } from '../../../text.ts';
import { SKILLS, type Skill, skillName } from '../stats.ts';

export const INJURY_RULES = ['prone', 'bleeding', 'limb', 'sense', 'coma', 'dying', 'dead'] as const;
export const TRAUMA_RULES = ['lose one', 'lose all', 'drawback', 'long drawback', 'lost'] as const;

const textUpTo = (longest: number): ZodType<string, string> =>
  z
    .string()
    .transform(clean)
    .pipe(z.string().max(longest, { abort: true }));
const optionalNumber = (min: number, max: number): ZodType<number | null> =>
  z.int().min(min).max(max).nullable().default(null);

/** What Doomcast does about a row, beyond showing it. A row with an empty rule is only shown. */
function rule<T extends string>(rules: readonly T[]): ZodType<T | ''> {
  const known = ['', ...rules] as const;
  const byFolded = new Map(known.map((each) => [fold(each), each]));
  return z
    .string()
    .default('')
    .transform((typed): unknown => byFolded.get(fold(typed)))
    .pipe(z.literal(known, `A rule is ${listed(rules, 'or')}, or is left empty.`));
}

const SKILL_BY_NAME = new Map(
  SKILLS.flatMap((skill) => [skill, skillName(skill)].map((name) => [fold(name), skill] as const)),
);

/** The skills in a list such as "Agility, Melee Combat". A word that is no skill gives undefined. */
export const skillsIn = (list: string): (Skill | undefined)[] =>
  list
    .split(/[\s,;]+/)
    .map(fold)
    .filter((word) => !['', 'and', 'combat'].includes(word))
    .map((word) => SKILL_BY_NAME.get(word));

const row = {
  min: z.int('Each row needs the lowest result that it covers.').min(1).max(99),
  /** Null is "or more". */
  max: optionalNumber(1, 99),
  name: textUpTo(30).refine(Boolean, 'Each row needs a name.'),
  effect: textUpTo(200).default(''),
};

export const injuryRow = z.object({
  ...row,
  /** Null where it cannot be treated. */
  successes: optionalNumber(1, 9),
  /** Null where time does not heal it. */
  weeks: optionalNumber(1, 99),
  /** Taken off each die rolled with `skills` or, where none is listed, in any complex action. Books print it with a minus. */
  penalty: optionalNumber(-5, 5).transform((penalty) => penalty && Math.abs(penalty)),
  skills: textUpTo(200)
    .transform((list) => (/^all( skills)?$/i.test(list) ? '' : list))
    .refine((list) => skillsIn(list).every(Boolean), `The skills are ${listed(SKILLS)}.`)
    .default(''),
  rule: rule(INJURY_RULES),
});

export const traumaRow = z.object({
  ...row,
  /** What it costs to avoid the drawback. */
  insight: optionalNumber(1, 9),
  /** Added to trauma rolls for the rest of the game session. */
  worsens: optionalNumber(0, 9),
  rule: rule(TRAUMA_RULES),
});

export type InjuryRow = z.infer<typeof injuryRow>;
export type TraumaRow = z.infer<typeof traumaRow>;

interface Row {
  min: number;
  max: number | null;
  name: string;
}

function* coverageFaults(rows: readonly Row[]): Generator<[row: Row, message: string]> {
  let last: Row | undefined;
  for (const row of [...rows].sort((a, b) => a.min - b.min)) {
    const uncovered = last ? (last.max ?? Infinity) + 1 : 1;
    const backwards = row.max !== null && row.max < row.min;
    if (backwards) yield [row, `${row.name} ends at ${row.max}, before it starts at ${row.min}.`];
    if (row.min > uncovered) yield [row, `No row covers a result of ${uncovered}.`];
    if (row.min < uncovered) yield [row, `${last?.name} and ${row.name} both cover a result of ${row.min}.`];
    last = backwards ? { ...row, max: row.min } : row;
  }
  const highest = rows.find((row) => row.min === last?.min);
  if (highest && last?.max)
    yield [highest, `No row covers a result above ${last.max}. Leave the last row's "To" empty.`];
}

const MOST_ROWS = 50;

/** Rows that cover every result from 1 up, each once. */
export const tableOf = <T extends Row>(row: ZodType<T>): ZodType<T[]> =>
  bounded(
    z
      .array(row)
      .min(1, 'The table needs at least one row.')
      .superRefine((rows, context) => {
        for (const [faulty, message] of coverageFaults(rows))
          context.addIssue({ code: 'custom', path: [(rows as Row[]).indexOf(faulty)], message });
      }),
    MOST_ROWS,
  );

/** The editor's columns: those of every row, around the table's own. */
export const columnsOf = (name: string, own: Column[]): Column[] => [
  { key: 'min', label: 'From', kind: 'number' },
  { key: 'max', label: 'To', kind: 'number' },
  { key: 'name', label: name, kind: 'text' },
  { key: 'effect', label: 'Effect', kind: 'text' },
  ...own,
  { key: 'rule', label: 'Rule', kind: 'text' },
];

export function rowFor<T extends Row>(rows: readonly T[], result: number): T {
  const row = rows.find(({ min, max }) => result >= min && result <= (max ?? result));
  if (!row) throw new RangeError(`No row covers ${result}.`);
  return row;
}
