import { isObject, type JsonObject, numberIn } from '../../engine/play/json.ts';
import type { Column } from '../../engine/play/rules.ts';
import { fold } from '../../engine/text.ts';
import type { Roll } from './rolls.ts';
import { rollIn } from './rolls.ts';

const EMPTY = /^(?:[-–—]*|n\/?a|null|none)$/i;

/** A table starts with the roll, as one column of numbers or as two. Its first texts are a name and what it does. */
export class Columns {
  readonly from: Column | undefined;
  readonly to: Column | undefined;
  readonly name: Column | undefined;
  readonly effect: Column | undefined;
  private readonly byHeading: Map<string, Column | undefined>;

  constructor(readonly all: readonly Column[]) {
    this.from = all[0];
    this.to = all[1]?.kind === 'number' ? all[1] : undefined;
    [this.name, this.effect] = all.filter(({ kind }) => kind === 'text');
    const called = (column: Column | undefined, ...headings: string[]) =>
      headings.map((heading) => [fold(heading), column] as const);
    this.byHeading = new Map([
      ...called(this.from, 'Roll', 'Range', 'Number'),
      ...called(this.name, 'Name', 'Title'),
      ...called(this.effect, 'Effect', 'Description', 'Text'),
      ...all.flatMap((column) => called(column, column.key, column.label)),
    ]);
  }

  headed(heading: string): Column | undefined {
    return heading.length > 40 ? undefined : this.byHeading.get(fold(heading));
  }

  /** Where a table has no ranges, one is left as text for its schema to refuse. */
  ofRoll({ from, to }: Roll): JsonObject {
    if (!this.from) return {};
    if (this.to) return { [this.from.key]: from, [this.to.key]: to };
    return { [this.from.key]: from === to ? from : `${from}–${to ?? ''}` };
  }

  /** A row, from the cells that were given for some of its columns. An empty cell is left out. */
  rowOf(cells: ReadonlyMap<Column, unknown>): JsonObject {
    const row: JsonObject = {};
    for (const [column, cell] of cells) {
      const isEmpty =
        cell === null ||
        (typeof cell === 'string' &&
          (column === this.name || column === this.effect ? !cell : EMPTY.test(cell.trim())));
      if (isEmpty || (column === this.to && /^(?:\+|or more|∞)$/i.test(String(cell)))) continue;
      row[column.key] = column.kind === 'number' ? numberIn(cell) : cell;
    }
    const first = this.from && cells.get(this.from);
    const roll = typeof first === 'string' ? rollIn(first.trim()) : undefined;
    const hasOwnEnd = this.to !== undefined && cells.has(this.to) && roll?.from === roll?.to;
    return roll && !hasOwnEnd ? { ...row, ...this.ofRoll(roll) } : row;
  }

  /** A row of a JSON file, whose keys may be headings. `unknown` is told of each key that is neither. */
  rowOfJson(given: unknown, unknown: (key: string) => void): unknown {
    if (!isObject(given) || Array.isArray(given)) return given;
    const cells = new Map<Column, unknown>();
    for (const [key, value] of Object.entries(given)) {
      const column = this.headed(key);
      if (!column || (key !== column.key && column.key in given)) unknown(key);
      // Under its own key, a lowest result with no highest means "or more".
      else if (column === this.from) cells.set(column, key === column.key ? numberIn(value) : String(value));
      else cells.set(column, value);
    }
    return this.rowOf(cells);
  }
}
