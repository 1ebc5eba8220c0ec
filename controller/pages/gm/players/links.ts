/** On a phone, a loopback address means the phone. */
export const reachesAPhone = (link: string | null): link is string =>
  link !== null && !/^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(new URL(link).hostname);

export const seatPath = (name: string): string => `/seats/${encodeURIComponent(name)}`;
