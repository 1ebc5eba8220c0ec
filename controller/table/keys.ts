import { hash, randomBytes } from 'node:crypto';

export const newKey = (): string => randomBytes(18).toString('base64url');

/** Keys are looked up by digest, so that the time a comparison takes tells nothing about them. */
export const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

/** Who holds a key. `overlay` has the read-only one, and `nobody` has none. */
export type Holder =
  { role: 'gm'; hideSecrets?: true } | { role: 'seat'; seat: string } | { role: 'overlay' } | { role: 'nobody' };
