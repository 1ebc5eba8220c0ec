import { OBSWebSocketError } from 'obs-websocket-js/json';
import { failureOf, Problem } from '../problem.ts';

/** obs-websocket's close codes and status codes. */
export const CODE = {
  notReady: 207,
  notRunning: 501,
  notFound: 600,
  nameTaken: 601,
  wrongType: 602,
  wrongState: 604,
  failed: 702,
  wrongPassword: 4009,
  kicked: 4011,
} as const;

export const codeOf = (error: unknown): number | undefined =>
  error instanceof OBSWebSocketError ? error.code : undefined;

/** Puts a refusal by OBS, which may come with no words at all, into ours. */
export function obsProblem(error: unknown): unknown {
  if (!(error instanceof OBSWebSocketError)) return error;
  return new Problem(409, 'obs-refused', `OBS could not do that: ${error.message || `code ${error.code}`}`);
}

export const messageOf = (error: unknown): string => failureOf(obsProblem(error)).error.message;

export const notConnected = (): Problem =>
  new Problem(409, 'obs-offline', 'OBS is not connected. Connect to it on the Stream tab.');

export const NO_BROWSER_SOURCE =
  'This OBS has no browser source, so it cannot show the overlay. Install the official build from obsproject.com (on Linux, the Flatpak or the Ubuntu PPA).';

const SETTINGS = 'Tools → WebSocket Server Settings';

export function whyClosed(code: number | undefined, url: string, hadPassword: boolean): string {
  if (code === CODE.kicked) return 'Doomcast was kicked in OBS, so it stays away. Press Connect to let it back in.';
  if (code === CODE.wrongPassword) {
    const cause = hadPassword ? 'OBS refused the password.' : 'OBS asks for a password.';
    return `${cause} In OBS, open ${SETTINGS} → Show Connect Info, copy the Server Password, and connect with that.`;
  }
  return `OBS does not answer at ${url}. Start OBS (28 or newer), open ${SETTINGS}, tick “Enable WebSocket server” and check the port. Doomcast keeps trying.`;
}
