import { useEffect, useState } from 'preact/hooks';
import type { ObsChoices, ObsStatus } from '../../../../wire/obs.ts';
import { api, replyOf } from '../../connection/api.ts';
import { gmStatus } from '../../connection/table.ts';

/** Fetches the scenes and sources in OBS, and again when this page regains the focus, since the GM may have changed them. */
export function useObsChoices(obs: ObsStatus | null): ObsChoices | null {
  const [choices, setChoices] = useState<ObsChoices | null>(null);
  const connected = obs?.state === 'connected';
  useEffect(() => {
    if (!connected) return setChoices(null);
    const unmounted = new AbortController();
    const ask = async (): Promise<void> => {
      const reply = await replyOf(api.obs.choices.$get({}, { init: { signal: unmounted.signal } }));
      if (reply.ok) setChoices(reply.data);
    };
    void ask();
    addEventListener('focus', ask, { signal: unmounted.signal });
    return () => unmounted.abort();
  }, [connected, JSON.stringify(obs?.reactions), JSON.stringify(gmStatus.value?.overlays)]);
  return choices;
}
