import { LOOKS, type Look } from '../../engine/screen/theme.ts';
import { listed } from '../../engine/text.ts';
import { readTime, TIME_HINT } from '../../wire/replay.ts';

/** What a replay's address asks for. */
export interface ReplayAddress {
  /** The `seq` at which the game session starts, or `latest`. */
  from: string;
  /** Milliseconds from its start. */
  at: number;
  look?: Look;
  silent: boolean;
}

/** The address is wrong, in a way that can be told to whoever wrote it. */
export class WrongAddress extends Error {}

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

export function readAddress(query: URLSearchParams): ReplayAddress {
  const given = (name: string): string => query.get(name)?.trim() ?? '';
  const from = given('replay').toLowerCase() || 'latest';
  if (!/^(latest|\d+)$/.test(from)) throw new WrongAddress(`replay=${given('replay')} names no game session.`);
  const at = readTime(given('at') || '0');
  if (at === undefined) throw new WrongAddress(`at=${given('at')} is not a time. ${TIME_HINT}`);
  const asked = given('look') || given('theme');
  const look = LOOKS.find((each) => letters(each) === letters(asked));
  if (asked && !look) throw new WrongAddress(`There is no look called “${asked}”. The looks are ${listed(LOOKS)}.`);
  return { from: from.replace(/^0+\B/, ''), at, look, silent: /^(off|no|false|0)$/i.test(given('sound')) };
}
