import { type Failure, HIDE_SECRETS_HEADER } from '../../../wire/messages.ts';
import { saveFile } from '../controls/save-file.ts';
import { toast } from '../controls/toasts.tsx';
import { key } from './key.ts';
import { secretsHidden } from './secrets.tsx';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
export type Reply<T> = { ok: true; data: T } | Failure;

export const UNREACHABLE: Failure = {
  ok: false,
  error: { code: 'unreachable', message: 'Doomcast is not answering. Check the connection, and try again.' },
};

/** A blob is sent as it is, and any other body as JSON. */
function call(method: Method, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  if (secretsHidden.peek()) headers.set(HIDE_SECRETS_HEADER, '1');
  if (body !== undefined) headers.set('Content-Type', body instanceof Blob ? body.type : 'application/json');
  return fetch(`/api${path}`, { method, headers, signal, body: body instanceof Blob ? body : JSON.stringify(body) });
}

/** Calls a route under `/api`, and leaves a failure to the caller. Never throws. */
export async function request<T>(
  method: Method,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Reply<T>> {
  try {
    const response = await call(method, path, body, signal);
    const data = await response.json();
    if (response.ok) return { ok: true, data };
    return data.error?.message ? data : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

/** Calls a route under `/api`. A failure is shown to the user, and gives null. */
export async function api<T = object>(method: Method, path: string, body?: unknown): Promise<T | null> {
  const reply = await request<T>(method, path, body);
  if (reply.ok) return reply.data;
  toast(reply.error.message, 'bad');
  return null;
}

export const changeShow = (to: object): Promise<object | null> => api('PATCH', '/show', to);

/** Saves what a route answers. A plain link could not carry the key. */
export async function download(path: string, name: string): Promise<void> {
  try {
    const response = await call('GET', path);
    if (response.ok) saveFile(await response.blob(), name);
    else toast((await response.json()).error.message, 'bad');
  } catch {
    toast(UNREACHABLE.error.message, 'bad');
  }
}
