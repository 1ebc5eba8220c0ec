import { hostname, networkInterfaces } from 'node:os';
import { clean } from '../../../engine/text.ts';
import type { GmStatus } from '../../../wire/gm-status.ts';
import { Problem } from '../../problem.ts';

const USUAL_PORT = '4455';

/** `localhost`, `4455`, `192.168.1.5:4455` and `ws://…` all become a WebSocket address with no secret in it. */
export function obsAddress(typed: string): string {
  const text = clean(typed)
    .replace(/\s/g, '')
    .replace(/^:?(\d+)$/, '127.0.0.1:$1');
  const [, scheme = 'ws', rest = ''] = /^(?:(\w+):\/\/)?(.*)$/.exec(text) ?? [];
  const url = URL.parse(`${scheme.toLowerCase().replace(/^http/, 'ws')}://${rest}`);
  // What was typed is not repeated: it may be the password, in the wrong box.
  if (!url || !['ws:', 'wss:'].includes(url.protocol) || url.username || url.password || url.search || url.hash) {
    const example = `ws://127.0.0.1:${USUAL_PORT}`;
    throw new Problem(
      400,
      'bad-address',
      `The address of OBS looks like ${example}. The password is given separately.`,
    );
  }
  if (url.protocol === 'ws:' && !/:\d+(\/|$)/.test(rest)) url.port = USUAL_PORT;
  return url.href.replace(/\/$/, '');
}

/** OBS's own "Connect Info" gives this machine's network address, not its loopback one. */
export function isThisMachine(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  const addresses = Object.values(networkInterfaces()).flatMap((all = []) => all.map(({ address }) => address));
  const name = hostname().toLowerCase();
  return /^127\.[\d.]+$/.test(host) || ['localhost', name, `${name}.local`, ...addresses].includes(host);
}

/** Where the OBS at `obsUrl` finds the controller, if it can. */
export function originFor(obsUrl: string, addresses: GmStatus['addresses']): string | undefined {
  if (isThisMachine(obsUrl)) return addresses.local;
  const network = (url: string): string => new URL(url).hostname.replace(/\.\d+$/, '');
  const neighbour = addresses.lan.find((origin) => network(origin) === network(obsUrl));
  return neighbour ?? addresses.lan[0] ?? addresses.public ?? undefined;
}
