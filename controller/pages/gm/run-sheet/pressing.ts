import { WOULD_DISCLOSE } from '../../../../wire/messages.ts';
import { PRESSED_TWICE } from '../../../../wire/run-sheet.ts';
import { sleep } from '../../../../wire/sleep.ts';
import { type Call, replyOf } from '../../connection/api.ts';
import { DOUBLE_TAP_MS } from '../../controls/once.ts';
import { mayDisclose } from '../../offers/disclosure.tsx';
import type { Refusal } from './edits.ts';

export type Press = (askFirst: boolean) => Call<unknown>;

/** Like a command, a step asks before it makes a secret public. */
export async function refusalOfPress(press: Press, askFirst = true): Promise<Refusal> {
  const reply = await replyOf(press(askFirst));
  if (reply.ok || reply.error.code === PRESSED_TWICE) return undefined;
  if (reply.error.code !== WOULD_DISCLOSE) return reply.error.message;
  // The second half of a double click must not land on the answer.
  await sleep(DOUBLE_TAP_MS);
  return (await mayDisclose(reply.error.message)) ? refusalOfPress(press, false) : 'Not played. The secret is kept.';
}
