import type { GmStatus } from '../../../../wire/gm-status.ts';

/** On a phone, a loopback address means the phone. */
export const reachesAPhone = (link: string | null): link is string =>
  link !== null && !/^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(new URL(link).hostname);

/** Lists the origins at which Doomcast can be reached. The labels hold no address, so they are safe on stream. */
export function originsOf({ local, lan, public: remote }: GmStatus['addresses']): { label: string; origin: string }[] {
  const nearby = lan.map((origin, at) => ({ label: at === 0 ? 'Same network' : `Network ${at + 1}`, origin }));
  const far = reachesAPhone(remote) ? [{ label: 'Remote', origin: remote }] : [];
  return [{ label: 'This computer', origin: local }, ...nearby, ...far];
}
