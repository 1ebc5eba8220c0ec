import { hostname, networkInterfaces } from 'node:os';
import { z } from 'zod';
import { clean } from '../../engine/text.ts';
import type { GmStatus, SeatLinks } from '../../wire/gm-status.ts';
import { Problem } from '../problem.ts';
import { type Saved, saved } from '../store/records/saved.ts';
import type { Database } from '../store/sqlite/database.ts';

/** Adapters that virtual machines and VPNs add, which no phone in the room can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale|zt)|virtual|vmware|wsl/i;
const LOOK_AGAIN_MS = 5000;
/** Cloudflare gives a quick tunnel a new name each time. */
const QUICK_TUNNEL = /\.trycloudflare\.com$/;
const SHORTEST_GM_KEY = 16;

function lanHosts(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
}

/** This computer's names and addresses, as a `Host` header would give them. */
function ownHosts(): string[] {
  const name = hostname().toLowerCase();
  const [short = name] = name.split('.');
  const numbers = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .map(({ family, address }) => (family === 'IPv6' ? `[${address}]` : address));
  return [name, short, `${short}.local`, ...numbers];
}

const hostIn = (origin: string | null): string | undefined =>
  origin ? new URL(origin).hostname.replace(/\.$/, '') : undefined;

const isShort = (gmKey: string | undefined): boolean => gmKey !== undefined && gmKey.length < SHORTEST_GM_KEY;

/** Call it whenever other computers are let in. */
export function refuseShortKey({ gmKey, lan, publicUrl }: Omit<NetworkOptions, 'port'>): void {
  if (!isShort(gmKey) || !(lan || publicUrl)) return;
  throw new Problem(
    409,
    'short-key',
    `With ${lan ? '--lan' : 'a public address'}, others could guess a DOOMCAST_GM_KEY of under ${SHORTEST_GM_KEY} characters. Start Doomcast with a longer one, or with none: it then makes its own.`,
  );
}

/** The origin of a tunnel or proxy, from its address as it was pasted. */
export function publicOrigin(typed: string): string {
  const text = clean(typed);
  const whole = text.includes('://') ? text : `https://${text}`;
  const url = URL.parse(whole);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || !/^[\w.:[\]-]+$/.test(url.host)) {
    throw new Problem(400, 'bad-url', 'The public address must be a web address, such as https://table.example.com.');
  }
  if (!/^\/(gm|play|overlay)?\/*$/.test(url.pathname)) {
    throw new Problem(400, 'bad-url', `Doomcast needs a host name of its own, with no path after it: ${url.origin}.`);
  }
  return url.origin;
}

export interface NetworkOptions {
  port: number;
  lan?: boolean;
  /** The origin of a tunnel or proxy, for this run, in place of the saved one. */
  publicUrl?: string;
  /** For this run, in place of the saved one. */
  gmKey?: string;
}

export class Addresses {
  readonly local: string;
  public: string | null;
  private readonly saved: Saved<string | null>;
  /** The last run's quick tunnel. It may still be up, with players on it, but no link uses it until one comes by it. */
  private former: string | null = null;
  private machine = { lan: [] as string[], hosts: [] as string[], at: -Infinity };

  constructor(
    database: Database,
    private readonly options: NetworkOptions,
  ) {
    this.local = `http://127.0.0.1:${options.port}`;
    this.saved = saved(database, 'public-url', z.string().nullable(), null);
    const last = options.publicUrl ? null : this.saved.get();
    const quick = QUICK_TUNNEL.test(hostIn(last) ?? '');
    this.public = options.publicUrl ?? (quick ? null : last);
    if (quick && !isShort(options.gmKey)) this.former = last;
    refuseShortKey({ ...options, publicUrl: this.public ?? undefined });
  }

  setPublic(origin: string | null): void {
    refuseShortKey({ ...this.options, publicUrl: origin ?? undefined });
    this.saved.set(origin);
    this.public = origin;
    this.former = null;
  }

  /** Whether this host name is the public address's, or one of this computer's. */
  has(host: string): boolean {
    return host === hostIn(this.public ?? this.former) || this.network().hosts.includes(host);
  }

  /** A page with a key has come by this host name. Says whether that gave the table its public address back. */
  reachedBy(host: string): boolean {
    if (host !== hostIn(this.former)) return false;
    this.public = this.former;
    this.former = null;
    return true;
  }

  all(): GmStatus['addresses'] {
    return { local: this.local, lan: this.options.lan ? this.network().lan : [], public: this.public };
  }

  seatLinks(key: string): SeatLinks {
    const link = (origin: string): string => `${origin}/play#key=${key}`;
    return { local: link(this.local), lan: this.all().lan.map(link), public: this.public && link(this.public) };
  }

  /** The machine may join another network, but asking is too slow to do for every command. */
  private network(): { lan: string[]; hosts: string[] } {
    if (performance.now() - this.machine.at > LOOK_AGAIN_MS) {
      const lan = lanHosts().map((host) => `http://${host}:${this.options.port}`);
      this.machine = { lan, hosts: ownHosts(), at: performance.now() };
    }
    return this.machine;
  }
}
