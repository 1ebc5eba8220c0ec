import { useLayoutEffect, useRef } from 'preact/hooks';
import { WOULD_DISCLOSE } from '../../../../wire/messages.ts';
import { PRESSED_TWICE } from '../../../../wire/run-sheet.ts';
import { type Call, replyOf } from '../../connection/api.ts';
import { openDialogs } from '../../controls/dialog.tsx';
import { DOUBLE_TAP_MS } from '../../controls/once.ts';
import { mayDisclose } from '../../offers/disclosure.tsx';
import type { Refusal } from './edits.ts';

export const NEXT_KEY = 'N';

export type Press = (askFirst: boolean) => Call<unknown>;

/** Like a command, a step asks before it makes a secret public. */
export async function refusalOfPress(press: Press, askFirst = true): Promise<Refusal> {
  const reply = await replyOf(press(askFirst));
  if (reply.ok || reply.error.code === PRESSED_TWICE) return undefined;
  if (reply.error.code !== WOULD_DISCLOSE) return reply.error.message;
  // The second half of a double click must not land on the answer.
  await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  return (await mayDisclose(reply.error.message)) ? refusalOfPress(press, false) : 'Not played. The secret is kept.';
}

/** The key does nothing while something is typed, in a dialog, or when it is held down. */
export function useNextKey(onPress: () => void): void {
  const latest = useRef(onPress);
  latest.current = onPress;
  useLayoutEffect(() => {
    const listen = ({ key, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
      if (key?.toUpperCase() !== NEXT_KEY || repeat || ctrlKey || metaKey || altKey) return;
      if (!openDialogs.peek().length && !(target as Element).closest('input, textarea, select')) latest.current();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
