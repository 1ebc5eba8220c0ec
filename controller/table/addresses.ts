import { networkInterfaces } from 'node:os';
import { z } from 'zod';
import { clean } from '../../engine/text.ts';
import type { Desk, SeatLinks } from '../../wire/desk.ts';
import { Problem } from '../problem.ts';
import type { Database } from '../store/database.ts';
import { type Kept, keep } from '../store/kept.ts';

/** Adapters that virtual machines and VPNs add, which no phone in the room can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale|zt)|virtual|vmware|wsl/i;
const LOOK_AGAIN_MS = 5000;

function lanHosts(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
}

/** The origin of a tunnel or proxy, from its address as it was pasted. */
export function publicOrigin(typed: string): string {
  const text = clean(typed);
  const whole = text.includes('://') ? text : `https://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || !/^[\w.:[\]-]+$/.test(url.host)) {
    throw new Problem(400, 'bad-url', 'The public address must be a web address, such as https://table.example.com.');
  }
  if (!/^\/(gm|play|overlay)?\/*$/.test(url.pathname)) {
    throw new Problem(400, 'bad-url', `Doomcast needs a host name of its own, with no path after it: ${url.origin}.`);
  }
  return url.origin;
}

export interface Listening {
  port: number;
  lan?: boolean;
  /** For this run, in place of the kept one. */
  publicUrl?: string;
}

export class Addresses {
  readonly local: string;
  public: string | null;
  private readonly kept: Kept<string | null>;
  private lan = { origins: [] as string[], at: -Infinity };

  constructor(
    database: Database,
    private readonly listening: Listening,
  ) {
    this.local = `http://127.0.0.1:${listening.port}`;
    this.kept = keep(database, 'public-url', z.string().nullable(), null);
    this.public = listening.publicUrl ?? this.kept.get();
  }

  setPublic(origin: string | null): void {
    this.kept.set(origin);
    this.public = origin;
  }

  all(): Desk['addresses'] {
    // The machine may join another network, but asking is too slow to do for every command.
    if (this.listening.lan && performance.now() - this.lan.at > LOOK_AGAIN_MS) {
      this.lan = { origins: lanHosts().map((host) => `http://${host}:${this.listening.port}`), at: performance.now() };
    }
    return { local: this.local, lan: this.lan.origins, public: this.public };
  }

  seatLinks(key: string): SeatLinks {
    const link = (origin: string): string => `${origin}/play#key=${key}`;
    return { local: link(this.local), lan: this.all().lan.map(link), public: this.public && link(this.public) };
  }
}
