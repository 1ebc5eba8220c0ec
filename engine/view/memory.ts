import { keeping } from '../json.ts';
import { Reads } from './reads.ts';

/** Where the parts of a view come from. A name stands for one way of making one part. */
export interface Memory {
  /** `make` may depend on nothing but its input. */
  recall<Input extends object, Part>(name: string, input: Input, make: (input: Input) => Part): Part;
  /** For a part that is put together from others. */
  join<Part>(name: string, others: unknown[], make: () => Part): Part;
}

export const NO_MEMORY: Memory = {
  recall: (_name, input, make) => make(input),
  join: (_name, _others, make) => make(),
};

interface Made {
  part: unknown;
  from: object;
  /** What was read of the input. A joined part has none. */
  reads?: Reads;
}

const areTheSame = (others: unknown[], from: object): boolean =>
  Array.isArray(from) && others.every((other, at) => other === from[at]);

/**
 * The parts of one state's views. A command changes little, so most are the last state's: a part is made again only
 * when something that it read has changed. What it gives out is shared, and must never be changed.
 */
export class ViewMemory implements Memory {
  private readonly made = new Map<string, Made>();
  private readonly earlier: Map<string, Made> | undefined;

  constructor(before?: ViewMemory) {
    this.earlier = before?.made;
  }

  recall<Input extends object, Part>(name: string, input: Input, make: (input: Input) => Part): Part {
    let made = this.made.get(name) ?? this.earlier?.get(name);
    if (made?.reads?.agree(made.from, input)) made.from = input;
    else {
      const reads = new Reads(input);
      made = { part: keeping(made?.part, make(reads.standIn as Input)), from: input, reads };
    }
    this.made.set(name, made);
    return made.part as Part;
  }

  join<Part>(name: string, others: unknown[], make: () => Part): Part {
    let made = this.made.get(name) ?? this.earlier?.get(name);
    if (!made || !areTheSame(others, made.from)) made = { part: make(), from: others };
    this.made.set(name, made);
    return made.part as Part;
  }
}
