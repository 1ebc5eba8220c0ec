import type { AllLinks } from '../../../../wire/gm-status.ts';
import { gmStatus } from '../../connection/table.ts';
import { useFetched } from '../../connection/use-fetched.ts';

/** The overlay's address on Doomcast's own computer, with its present key. */
export function useOverlayUrl(): string | undefined {
  const [links] = useFetched<AllLinks>('/links', gmStatus.value?.keys.replaced);
  return links?.overlay;
}
