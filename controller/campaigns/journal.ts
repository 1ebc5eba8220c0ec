import { type Audience, maySee } from '../../engine/play/audience.ts';
import { type Handout, WHOLE_TABLE } from '../../engine/screen/handouts.ts';
import { type KeptHandout, STREAM } from '../../wire/journal.ts';
import { inSlices } from '../slices.ts';
import type { StoredEntry } from '../store/records/entry.ts';
import type { Campaign } from './campaign.ts';
import { standingWith } from './standing.ts';

/** One time that a handout was shown or given. */
interface Giving {
  seq: number;
  at: number;
  handout: Handout;
  to: string[];
  /** Givings of the same words and picture have the same number. */
  same: number;
}

interface Givings {
  all: Giving[];
  byPicture: Map<string, Giving[]>;
}

function readersOf({ move }: StoredEntry, only: string[] | undefined): string[] {
  if (!only) return [STREAM];
  // What the whole table got is also for those who join it later.
  return [move?.args.to].flat().includes(WHOLE_TABLE) ? [WHOLE_TABLE] : only;
}

async function read({ log }: Campaign): Promise<Givings> {
  const givings: Givings = { all: [], byPicture: new Map() };
  const numbers = new Map<string, number>();
  for await (const entry of inSlices(standingWith(log, 'handout'))) {
    for (const { beat, only } of entry.told) {
      if (beat.kind !== 'note' || !beat.handout) continue;
      const { title, text, picture } = beat.handout;
      const content = JSON.stringify([title, text, picture]);
      const same = numbers.get(content) ?? numbers.size;
      numbers.set(content, same);
      const giving = { seq: entry.seq, at: entry.at, handout: beat.handout, to: readersOf(entry, only), same };
      givings.all.push(giving);
      if (picture) givings.byPicture.set(picture, [...(givings.byPicture.get(picture) ?? []), giving]);
    }
  }
  return givings;
}

const lastRead = new WeakMap<Campaign, { digest: string | undefined; givings: Promise<Givings> }>();

/** The log is read again only when a handout has been given, amended or taken back. */
function givingsIn(campaign: Campaign): Promise<Givings> {
  const digest = campaign.table.state.journals.gm;
  const last = lastRead.get(campaign);
  if (last && last.digest === digest) return last.givings;
  const givings = read(campaign);
  lastRead.set(campaign, { digest, givings });
  givings.catch(() => lastRead.delete(campaign));
  return givings;
}

/** Those of a giving's readers that this audience may know of. With none, it may not have the handout. */
function readersKnownTo(audience: Audience, { seq, to }: Giving, campaign: Campaign): string[] {
  if (campaign.isTakenDown(seq)) return [];
  return to.filter(
    (reader) => reader === STREAM || (reader === WHOLE_TABLE && audience.role === 'seat') || maySee(audience, [reader]),
  );
}

/** What this audience has been given, up to the entry `upTo`, oldest first. */
export async function journalOf(campaign: Campaign, audience: Audience, upTo: number): Promise<KeptHandout[]> {
  const kept = new Map<number, KeptHandout>();
  for (const giving of (await givingsIn(campaign)).all) {
    const { seq, at, handout, same } = giving;
    const to = seq <= upTo ? readersKnownTo(audience, giving, campaign) : [];
    if (to.length) kept.set(same, { ...handout, seq, at, to: [...new Set([...(kept.get(same)?.to ?? []), ...to])] });
  }
  return [...kept.values()].sort((one, other) => one.seq - other.seq);
}

/** Whether this audience has been given a handout with this picture. It is undefined if no handout has it. */
export async function hasPicture(campaign: Campaign, audience: Audience, id: string): Promise<boolean | undefined> {
  const { byPicture } = await givingsIn(campaign);
  return byPicture.get(id)?.some((giving) => readersKnownTo(audience, giving, campaign).length > 0);
}
