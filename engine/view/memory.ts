import { keeping } from '../json.ts';
import { Reads } from './reads.ts';

/** Where the parts of a view come from. A kind stands for one way of making a part, and `id` says of what. */
export interface Memory {
  /** `make` may depend on nothing but its input. */
  recall<Input extends object, Part>(kind: string, id: Id, input: Input, make: (input: Input) => Part): Part;
  /** For a part that is put together from others. */
  join<Part>(kind: string, id: Id, others: unknown[], make: () => Part): Part;
}

/** Null where there is only one. */
type Id = string | number | null;

export const NO_MEMORY: Memory = {
  recall: (_kind, _id, input, make) => make(input),
  join: (_kind, _id, _others, make) => make(),
};

interface Made {
  part: unknown;
  from: object | undefined;
  /** What was read of the input. A joined part has none. */
  reads: Reads | undefined;
  /** The count of states when it was last asked for. */
  asked: number;
}

const areTheSame = (others: unknown[], from: unknown): boolean =>
  Array.isArray(from) && others.every((other, at) => other === from[at]);

/**
 * The parts of a campaign's views. A command changes little, so a part is made again only when something that it read
 * has changed. What it gives out is shared, and must never be changed.
 */
export class ViewMemory implements Memory {
  private readonly kinds = new Map<string, Map<Id, Made>>();
  private states = 0;

  /** What the state before did not ask for may now be forgotten. */
  nextState(): void {
    this.states++;
  }

  recall<Input extends object, Part>(kind: string, id: Id, input: Input, make: (input: Input) => Part): Part {
    const made = this.placeOf(kind, id);
    if (!made.reads?.agree(made.from, input)) {
      const reads = new Reads(input);
      made.part = keeping(made.part, make(reads.standIn as Input));
      made.reads = reads;
    }
    made.from = input;
    return made.part as Part;
  }

  join<Part>(kind: string, id: Id, others: unknown[], make: () => Part): Part {
    const made = this.placeOf(kind, id);
    if (!areTheSame(others, made.from)) {
      made.part = make();
      made.from = others;
    }
    return made.part as Part;
  }

  private placeOf(kind: string, id: Id): Made {
    let parts = this.kinds.get(kind);
    if (!parts) {
      parts = new Map();
      this.kinds.set(kind, parts);
    }
    let made = parts.get(id);
    if (!made) {
      // Prompts and foes come and go, so each newcomer clears away those that have gone.
      for (const [old, { asked }] of parts) if (asked < this.states - 1) parts.delete(old);
      made = { part: undefined, from: undefined, reads: undefined, asked: 0 };
      parts.set(id, made);
    }
    made.asked = this.states;
    return made;
  }
}
