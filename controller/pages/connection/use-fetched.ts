import { useEffect, useState } from 'preact/hooks';
import { api } from './api.ts';
import { connection, view } from './table.ts';

/** What a route answers, and a way to ask again. It also asks on reconnecting, in another campaign, and when `stamp` changes. */
export function useFetched<T>(path: string, stamp?: unknown): [T | null, () => void] {
  const [data, setData] = useState<T | null>(null);
  const [asked, setAsked] = useState(0);
  const live = connection.value.state === 'live';
  const campaign = view.value?.campaign.id;
  useEffect(() => {
    let wanted = true;
    // A failure leaves what was there, so that nothing being typed into it is lost.
    if (live) api<T>('GET', path).then((answer) => wanted && answer && setData(answer));
    return () => {
      wanted = false;
    };
  }, [path, stamp, asked, live, campaign]);
  return [data, () => setAsked((count) => count + 1)];
}
