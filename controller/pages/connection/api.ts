import { type ClientRequestOptions, type ClientResponse, hc, type InferRequestType } from 'hono/client';
import type { Invitation } from '../../../wire/gm-status.ts';
import { type Failure, HIDE_SECRETS_HEADER } from '../../../wire/messages.ts';
import type { Api } from '../../api.ts';
import { saveFile } from '../controls/save-file.ts';
import { toast } from '../controls/toasts.tsx';
import { key } from './key.ts';
import { secretsHidden } from './secrets.tsx';

export type Reply<T> = { ok: true; data: T } | Failure;

export const UNREACHABLE: Failure = {
  ok: false,
  error: { code: 'unreachable', message: 'Doomcast is not answering. Check the connection, and try again.' },
};

function headers(): Record<string, string> {
  return {
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(secretsHidden.peek() && { [HIDE_SECRETS_HEADER]: '1' }),
  };
}

/** The controller's routes. Give a call to `replyOf` or `orToast`. The client does not escape a `param`. */
export const api = hc<Api>('/api', { headers });

/** The options of a call whose body is a file. */
export const withFile = (body: Blob): ClientRequestOptions => ({ init: { body } });

/** A call to a route that answers with a `T`. */
export type Call<T> = Promise<ClientResponse<T>>;

/** Leaves a failure to the caller. It never throws. */
export async function replyOf<T>(call: Call<T>): Promise<Reply<T>> {
  try {
    const response = await call;
    const body = await response.json();
    if (response.ok) return { ok: true, data: body as T };
    return (body as Partial<Failure>).error?.message ? (body as Failure) : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

/** Shows a failure to the user, and then gives null. */
export async function orToast<T>(call: Call<T>): Promise<T | null> {
  const reply = await replyOf(call);
  if (reply.ok) return reply.data;
  toast(reply.error.message, 'bad');
  return null;
}

/** Throws a failure, with its message for the user. It suits work of several steps. */
export async function dataOf<T>(call: Call<T>): Promise<T> {
  const reply = await replyOf(call);
  if (reply.ok) return reply.data;
  throw new Error(reply.error.message);
}

type ShowChange = InferRequestType<typeof api.show.$patch>['json'];

export const changeShow = (json: ShowChange): Promise<object | null> => orToast(api.show.$patch({ json }));

type SeatChange = InferRequestType<(typeof api.seats)[':name']['$put']>['json'];

export const putSeat = (name: string, json: SeatChange = {}): Promise<Invitation | null> =>
  orToast(api.seats[':name'].$put({ param: { name: encodeURIComponent(name) }, json }));

/** Saves what a route answers. A plain link could not carry the key. */
export async function download(call: Call<unknown>, name: string | ((file: Blob) => string)): Promise<void> {
  try {
    const response = await call;
    if (!response.ok) return void (await orToast(call));
    const file = await response.blob();
    saveFile(file, typeof name === 'string' ? name : name(file));
  } catch {
    toast(UNREACHABLE.error.message, 'bad');
  }
}
