import { hash } from 'node:crypto';
import { z } from 'zod';
import { GM } from '../../engine/play/audience.ts';
import { Problem } from '../problem.ts';
import { newKey } from '../random.ts';
import type { Secrets } from '../store/folder/secrets.ts';
import type { Saved } from '../store/records/saved.ts';

export const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

/** Keys are compared by digest, so that the time a comparison takes tells nothing about them. */
export const isSameKey = (one: string, other: string): boolean => digest(one) === digest(other);

/** Who holds a key. `overlay` has the read-only one, and `nobody` has none. */
export type Holder =
  | { role: 'gm'; hideSecrets?: true }
  | { role: 'seat'; seat: string }
  | { role: 'crew' }
  | { role: 'overlay' }
  | { role: 'nobody' };

const pair = z.object({ gm: z.string(), overlay: z.string() });
type Pair = z.infer<typeof pair>;

/** The GM's key, the overlay's and the crew's. */
export class Keys {
  gm = '';
  overlay = '';
  /** There is none until the GM makes a crew link. */
  crew: string | null;
  private readonly saved: Saved<Pair | null>;
  private readonly savedCrew: Saved<string | null>;

  /** `givenGmKey` stands in for the GM's saved key during this run. */
  constructor(
    secrets: Secrets,
    private readonly givenGmKey: string | undefined,
  ) {
    this.saved = secrets.saved('keys', pair.nullable(), null);
    this.savedCrew = secrets.saved('crew-key', z.string().nullable(), null);
    this.crew = this.savedCrew.get();
    this.save({});
  }

  holderOf(key: string): Holder | undefined {
    if (isSameKey(key, this.gm)) return GM;
    if (this.crew !== null && isSameKey(key, this.crew)) return { role: 'crew' };
    return isSameKey(key, this.overlay) ? { role: 'overlay' } : undefined;
  }

  replace(whose: keyof Pair): void {
    if (whose === 'gm' && this.givenGmKey !== undefined) {
      throw new Problem(409, 'key-is-set', "DOOMCAST_GM_KEY sets the GM's key. Change it there, and start again.");
    }
    this.save({ [whose]: newKey() });
  }

  setCrew(key: string | null): void {
    this.savedCrew.set(key);
    this.crew = key;
  }

  private save(change: Partial<Pair>): void {
    const keys = { gm: newKey(), overlay: newKey(), ...this.saved.get(), ...change };
    this.saved.set(keys);
    this.gm = this.givenGmKey ?? keys.gm;
    this.overlay = keys.overlay;
  }
}
