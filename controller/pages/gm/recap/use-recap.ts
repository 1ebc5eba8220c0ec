import { useEffect, useState } from 'preact/hooks';
import type { RecapCard } from '../../../../wire/recap.ts';
import { api, replyOf } from '../../connection/api.ts';
import { connection } from '../../connection/table.ts';

interface Recap {
  card: RecapCard;
  chapters: string;
}

/**
 * A recap as far as the entry `last`. A long one takes seconds to make, so one request is out at a time, and the
 * entries that come meanwhile are fetched together.
 */
export function useRecap(from: string, last: number): Recap | undefined {
  const [recap, setRecap] = useState<Recap>();
  const [asked, setAsked] = useState(last);
  const [answered, setAnswered] = useState<number>();
  const live = connection.value.state === 'live';
  useEffect(() => {
    if (answered === asked) setAsked(last);
  }, [answered, asked, last]);
  useEffect(() => {
    if (!live) return;
    const leaving = new AbortController();
    replyOf(api.recaps[':from'].$get({ param: { from } }, { init: { signal: leaving.signal } })).then((reply) => {
      if (leaving.signal.aborted) return;
      if (reply.ok) setRecap(reply.data);
      setAnswered(asked);
    });
    return () => leaving.abort();
  }, [from, asked, live]);
  return recap;
}
