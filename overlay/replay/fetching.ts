import type { Failure } from '../../wire/messages.ts';
import { overlayKey } from '../feeds/key.ts';

/** The controller answered, and said no. */
export class Refused extends Error {}

/** As on the live overlay, a key that does not suit is dropped, since none is needed on the controller's computer. */
export async function fetchFromController(address: string): Promise<Response> {
  const key = overlayKey.value;
  const response = await fetch(address, { headers: key ? { Authorization: `Bearer ${key}` } : {} });
  if (response.ok) return response;
  if (key && response.status === 401) {
    overlayKey.value = undefined;
    return fetchFromController(address);
  }
  const { error }: Failure = await response.json();
  throw new Refused(error.message);
}
