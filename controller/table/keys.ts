import { hash } from 'node:crypto';
import { z } from 'zod';
import { GM } from '../../engine/play/audience.ts';
import { Problem } from '../problem.ts';
import { newKey } from '../random.ts';
import type { OutletTable } from './outlet.ts';

/** Keys are looked up by digest, so that the time a comparison takes tells nothing about them. */
export const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

/** Who holds a key. `overlay` has the read-only one, and `nobody` has none. */
export type Holder =
  { role: 'gm'; hideSecrets?: true } | { role: 'seat'; seat: string } | { role: 'overlay' } | { role: 'nobody' };

const pair = z.object({ gm: z.string(), overlay: z.string() });
type Pair = z.infer<typeof pair>;

/** The GM's key and the overlay's. */
export class Keys {
  gm = '';
  overlay = '';
  readonly #save: (keys: Pair) => void;
  readonly #given: string | undefined;
  #kept: Pair;
  #holders = new Map<string, Holder>();

  /** `given` stands in for the GM's kept key during this run. */
  constructor(table: Pick<OutletTable, 'savedSecret'>, given: string | undefined) {
    const secret = table.savedSecret('keys', pair.nullable(), null);
    this.#save = (keys) => secret.set(keys);
    this.#given = given;
    this.#kept = secret.get() ?? { gm: newKey(), overlay: newKey() };
    if (!secret.get()) this.#save(this.#kept);
    this.#read();
  }

  withDigest(digested: string): Holder | undefined {
    return this.#holders.get(digested);
  }

  replace(whose: keyof Pair): void {
    if (whose === 'gm' && this.#given !== undefined) {
      throw new Problem(409, 'key-is-set', "DOOMCAST_GM_KEY sets the GM's key. Change it there, and start again.");
    }
    const keys = { ...this.#kept, [whose]: newKey() };
    this.#save(keys);
    this.#kept = keys;
    this.#read();
  }

  #read(): void {
    this.gm = this.#given ?? this.#kept.gm;
    this.overlay = this.#kept.overlay;
    this.#holders = new Map<string, Holder>([
      [digest(this.overlay), { role: 'overlay' }],
      [digest(this.gm), GM],
    ]);
  }
}
