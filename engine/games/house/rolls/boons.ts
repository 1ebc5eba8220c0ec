import { type Args, counted, type OpenPart } from '../../../parts/index.ts';
import { capitalised, plural } from '../../../text.ts';
import { BOON_KINDS, type Character, type Foe } from '../state.ts';
import type { STANDING_BOONS } from '../stats.ts';

export const BOON_PARTS = {
  boon: counted({ aliases: ['boons'], label: 'Boons' }),
  bane: counted({ aliases: ['banes'], label: 'Banes' }),
  foeBoon: counted(),
  foeBane: counted(),
};

export const BOON_TOGGLES: OpenPart<typeof BOON_PARTS>[] = [
  { part: 'boon', kind: 'toggle', label: 'Boon' },
  { part: 'bane', kind: 'toggle', label: 'Bane' },
];

/** A foe's Boon is the player's Bane, and the reverse. */
export const netBoons = ({ boon, bane, foeBoon, foeBane }: Args<typeof BOON_PARTS>): number =>
  boon - bane - foeBoon + foeBane;

export const boonOrBane = (boons: number): string => (boons > 0 ? 'Boon' : boons < 0 ? 'Bane' : '');

export const boonsInWords = (boons: number): string => plural(Math.abs(boons), boonOrBane(boons));

/** "Attack: 1 Boon", for each standing Boon or Bane that they have. */
export const standingBoonsInWords = ({ edges }: Character | Foe): string[] =>
  BOON_KINDS.flatMap((kind) => (edges[kind] ? `${capitalised(kind)}: ${boonsInWords(edges[kind])}` : []));

export const standingBoonFields = (someone?: Character | Foe): OpenPart<typeof STANDING_BOONS.parts>[] =>
  BOON_KINDS.map((kind) => ({
    part: `${kind}Boon` as const,
    initial: someone?.edges[kind] ?? 0,
    ...(someone && { emptied: 0 }),
  }));

export function setStandingBoons({ edges }: Character | Foe, given: Partial<Args<typeof STANDING_BOONS.parts>>): void {
  for (const kind of BOON_KINDS) {
    const boons = given[`${kind}Boon`];
    if (boons) edges[kind] = boons;
    else if (boons === 0) delete edges[kind];
  }
}
