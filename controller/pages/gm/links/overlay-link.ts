import { api } from '../../connection/api.ts';
import { gmStatus } from '../../connection/table.ts';
import { useFetched } from '../../connection/use-fetched.ts';

/** The overlay's address on Doomcast's own computer, with its current key. */
export function useOverlayUrl(): string | undefined {
  const [links] = useFetched(api.links.$get, gmStatus.value?.keys.replaced);
  return links?.overlay;
}

export function useOverlayKey(): string | null {
  const url = useOverlayUrl();
  return url ? new URLSearchParams(new URL(url).hash.slice(1)).get('key') : null;
}

/** The overlay's address for one part, one nameplate or one layout. */
export function addressWith(overlay: string, query: Record<string, string>): string {
  const address = new URL(overlay);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, value);
  return address.href;
}
