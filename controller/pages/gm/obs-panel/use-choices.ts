import { useEffect, useState } from 'preact/hooks';
import type { ObsChoices, ObsStatus } from '../../../../wire/obs.ts';
import { request } from '../../connection/api.ts';
import { gmStatus } from '../../connection/table.ts';

/** What the GM's OBS holds. It is asked again when they come back from its window, where they may have changed it. */
export function useChoices(obs: ObsStatus | null): ObsChoices | null {
  const [choices, setChoices] = useState<ObsChoices | null>(null);
  const connected = obs?.state === 'connected';
  useEffect(() => {
    if (!connected) return setChoices(null);
    const left = new AbortController();
    const ask = async (): Promise<void> => {
      const reply = await request<ObsChoices>('GET', '/obs/choices', undefined, left.signal);
      if (reply.ok) setChoices(reply.data);
    };
    void ask();
    addEventListener('focus', ask, { signal: left.signal });
    return () => left.abort();
  }, [connected, JSON.stringify(obs?.reactions), JSON.stringify(gmStatus.value?.overlays)]);
  return choices;
}
