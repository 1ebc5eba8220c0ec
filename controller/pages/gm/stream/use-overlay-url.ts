import type { AllLinks } from '../../../../wire/gm-status.ts';
import { desk } from '../../kit/table.ts';
import { useFetched } from '../../kit/use-fetched.ts';

/** The overlay's address on Doomcast's own computer, with its present key. */
export function useOverlayUrl(): string | undefined {
  const [links] = useFetched<AllLinks>('/links', desk.value?.keys.replaced);
  return links?.overlay;
}
