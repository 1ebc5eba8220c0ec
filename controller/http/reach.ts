import { once } from 'node:events';
import { WebSocket } from 'ws';

/** On `/api/health`: tells this controller from any other that an address might lead to. */
export const INSTANCE_HEADER = 'Doomcast-Instance';

/** There too: `true` when nothing showed that the request had come through a proxy. */
export const DIRECT_HEADER = 'Doomcast-Direct';

const UNMARKED =
  ' But the proxy does not send X-Forwarded-For, so a visitor could pass for this computer and read with no key.' +
  ' The manual has the line to add.';

const PATIENCE_MS = 8000;

interface Reach {
  reachable: boolean;
  message: string;
}

function whyNot(thrown: unknown): string {
  const { name, cause } = thrown as Error & { cause?: { code?: string } };
  const code = cause?.code ?? '';
  if (name === 'TimeoutError') return 'It did not answer in time. Is the tunnel running?';
  if (/ENOTFOUND|EAI_AGAIN/.test(code))
    return 'That name is not known. Check its spelling; a new one can take a few minutes.';
  if (/CERT|SSL|TLS|SIGNATURE/.test(code))
    return "Its HTTPS certificate is not trusted, so players' browsers would refuse it.";
  return 'Nothing answers there. Is the tunnel running?';
}

async function passesWebSockets(origin: string): Promise<boolean> {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/live`, { origin, handshakeTimeout: PATIENCE_MS });
  try {
    await once(socket, 'open');
    socket.close();
    return true;
  } catch {
    return false;
  }
}

/** Goes out to the public address and back, as a player's page would. */
export async function reach(origin: string | null, instance: string): Promise<Reach> {
  const no = (message: string): Reach => ({ reachable: false, message });
  if (!origin) return no('No public address is set.');
  let unmarked: boolean;
  try {
    const answer = await fetch(`${origin}/api/health`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    await answer.body?.cancel();
    if (answer.headers.get(INSTANCE_HEADER) !== instance) {
      return no(
        `Something answers there (status ${answer.status}), but not this Doomcast. Check where the tunnel points, and that it passes the Host header on.`,
      );
    }
    unmarked = answer.headers.get(DIRECT_HEADER) === 'true';
  } catch (thrown) {
    return no(whyNot(thrown));
  }
  if (!(await passesWebSockets(origin))) {
    return no('Pages load there, but live updates do not: the tunnel or proxy must pass WebSockets on.');
  }
  const unsafe = origin.startsWith('http:') ? ' It is not HTTPS, so keys travel unencrypted.' : '';
  return {
    reachable: true,
    message: `It works: pages and live updates both come through.${unsafe}${unmarked ? UNMARKED : ''}`,
  };
}
