import { useEffect, useState } from 'preact/hooks';
import { type Call, replyOf } from '../../connection/api.ts';
import { connection } from '../../connection/table.ts';

/**
 * Gives what a route makes of the log, and asks again when `stamp` changes. A long game session takes seconds to read,
 * so one request is out at a time, and the changes that come meanwhile are fetched together.
 */
export function useFromLog<T>(call: (init: RequestInit) => Call<T>, stamp: number | string): T | undefined {
  const [data, setData] = useState<T>();
  const [asked, setAsked] = useState(stamp);
  const [answered, setAnswered] = useState<typeof stamp>();
  const live = connection.value.state === 'live';
  useEffect(() => {
    if (answered === asked) setAsked(stamp);
  }, [answered, asked, stamp]);
  useEffect(() => {
    if (!live) return;
    const leaving = new AbortController();
    replyOf(call({ signal: leaving.signal })).then((reply) => {
      if (leaving.signal.aborted) return;
      if (reply.ok) setData(reply.data);
      setAnswered(asked);
    });
    return () => leaving.abort();
  }, [asked, live]);
  return data;
}
