import { createHmac, randomBytes } from 'node:crypto';
import { digest } from '../table/keys.ts';

export const LINK_MINUTES = 30;

/** What it takes to make a link for one run. A second start finds it in the data folder. */
export interface LinkSource {
  origin: string;
  secret: string;
}

export const noteOf = ({ origin, secret }: LinkSource): string => `${origin}#${secret}`;

export function sourceIn(note: string): LinkSource | undefined {
  const url = URL.parse(note);
  return url ? { origin: url.origin, secret: url.hash.slice(1) } : undefined;
}

const signed = (secret: string, stamp: string): string =>
  `${stamp}.${createHmac('sha256', secret).update(stamp).digest('hex').slice(0, 32)}`;

/** Opens the GM's page, and holds no key. */
export function oneTimeLink({ origin, secret }: LinkSource): string {
  const stamp = `${Date.now().toString(36)}-${randomBytes(3).toString('hex')}`;
  return `${origin}/gm#once=${signed(secret, stamp)}`;
}

export class OneTimeLinks {
  private readonly spent = new Set<string>();

  constructor(private readonly secret: string) {}

  /** Whether this is the code of a link that still works. Afterwards it does not. */
  spend(code: string): boolean {
    const [stamp = ''] = code.split('.');
    const fresh = Date.now() - Number.parseInt(stamp, 36) < LINK_MINUTES * 60_000;
    if (!fresh || digest(code) !== digest(signed(this.secret, stamp)) || this.spent.has(stamp)) return false;
    this.spent.add(stamp);
    return true;
  }
}
