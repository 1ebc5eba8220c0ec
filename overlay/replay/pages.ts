import { listed } from '../../engine/text.ts';
import type { ReplayPage } from '../../wire/replay.ts';
import { layoutCalled, layoutNames } from '../../wire/show.ts';
import { sleep } from '../../wire/sleep.ts';
import { mediaSource } from '../looks/media.ts';
import { type ReplayAddress, WrongAddress } from './address.ts';
import { fetchFromController } from './fetching.ts';

const RETRY_MS = 2000;

/** A picture that has left the stream is given only at the address that a replay names for it. */
const pictures = new Map<string, string>();

export function fetchReplayMedia(): void {
  mediaSource.fetch = async (id) => (await fetchFromController(pictures.get(id) ?? `/api/media/${id}`)).blob();
}

async function fetchPage(address: string): Promise<ReplayPage> {
  const page: ReplayPage = await (await fetchFromController(address)).json();
  for (const [id, picture] of Object.entries(page.pictures)) {
    const isNew = !pictures.has(id);
    pictures.set(id, picture);
    // The browser keeps it, so that it is there when its moment comes.
    if (isNew) mediaSource.fetch(id).catch(() => {});
  }
  return page;
}

export async function firstPage({ from, at, look }: ReplayAddress, layout: string | null): Promise<ReplayPage> {
  const page = await fetchPage(`/api/replays/${from}?at=${at}${look ? `&look=${look}` : ''}`);
  const opening = page.steps[0]?.message;
  if (layout !== null && opening?.type === 'view' && !layoutCalled(opening.show, layout))
    throw new WrongAddress(`There is no layout called “${layout}”. Choose ${listed(layoutNames(opening.show), 'or')}.`);
  return page;
}

/** The replay may be in the middle of being recorded, so trouble is not drawn. It catches up when the page comes. */
export async function laterPage(address: string, signal: AbortSignal): Promise<ReplayPage | undefined> {
  while (!signal.aborted) {
    const page = await fetchPage(address).catch(() => undefined);
    if (page) return page;
    await sleep(RETRY_MS);
  }
  return undefined;
}
