import { useMemo } from 'preact/hooks';
import type { Journal, KeptHandout, Whispers } from '../../../wire/journal.ts';
import type { Entry, TableView } from '../../../wire/messages.ts';
import { api, type Call } from '../connection/api.ts';
import { log, playing } from '../connection/table.ts';
import { useFetched } from '../connection/use-fetched.ts';
import { watchNextChange } from '../shell/steady.ts';

/** Gives nothing that was fetched for another reader, as before a seat changed its character or secrets were hidden. */
function useOwn<T>({ campaign, you }: TableView, call: () => Call<T>, stamp: unknown): T | null {
  const reader = JSON.stringify([campaign.id, you]);
  const [data] = useFetched(call, `${reader} ${stamp}`);
  const fetchedFor = useMemo(() => {
    // It comes a moment after the view, and may move buttons too.
    watchNextChange();
    return reader;
  }, [data]);
  return fetchedFor === reader ? data : null;
}

/** Oldest first. It is fetched again only when the view says that it has changed. */
export const useJournal = (table: TableView): KeptHandout[] | undefined =>
  useOwn(table, () => api.journal.$get() as Call<unknown> as Call<Journal>, table.journal)?.handouts;

/** A whisper is fetched as soon as its entry comes, without waiting for dice in the air or a hold. */
export function useWhispers(table: TableView): Whispers | null {
  const isHiding = table.you.role === 'gm' && table.you.hideSecrets;
  const mayMatter = ({ beats, corrected }: Entry): boolean =>
    beats.length ? beats.some(({ moment }) => moment === 'whisper') : Boolean(isHiding || corrected);
  const entries = [...log.value, ...playing.value.map(({ entry }) => entry)];
  return useOwn(table, api.whispers.$get, entries.filter(mayMatter).at(-1)?.seq);
}
