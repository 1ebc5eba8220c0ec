import { effect, signal } from '@preact/signals';
import { dequal } from 'dequal';
import type { CommandInput } from '../../../engine/screen/move.ts';
import { type Entry, WOULD_DISCLOSE } from '../../../wire/messages.ts';
import { sleep } from '../../../wire/sleep.ts';
import { api, type Reply, replyOf, UNREACHABLE } from '../connection/api.ts';
import { view } from '../connection/table.ts';
import { DOUBLE_TAP_MS } from '../controls/once.ts';
import { toast } from '../controls/toasts.tsx';
import { mayDisclose } from './disclosure.tsx';

type Answer = Reply<Entry & { report?: true }>;

const TRIES = 3;
const PATIENCE_MS = 5000;
const LONGEST_REVEAL_MS = 3500;

/** `crypto.randomUUID` is missing on a LAN address. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** A command that may have arrived though its answer did not. Sent again before the table is seen to move, it keeps its id. */
let unanswered: { input: CommandInput; id: string; seq?: number } | undefined;

/** Sends a command so that it runs once, however often the network makes us repeat it. */
async function deliver(input: CommandInput, askFirst: boolean): Promise<Answer> {
  const seq = view.value?.seq;
  const id = unanswered && dequal(unanswered.input, input) && unanswered.seq === seq ? unanswered.id : newId();
  unanswered = undefined;
  for (let tried = 0; tried < TRIES; tried++) {
    if (tried) await sleep(400);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const call = api.commands.$post({ json: { ...input, id, askFirst } }, { init: { signal: patience.signal } });
    const answer: Answer = await replyOf(call);
    if (answer !== UNREACHABLE) return answer;
  }
  unanswered = { input, id, seq };
  return UNREACHABLE;
}

const NOT_SENT: Answer = { ok: false, error: { code: 'not-sent', message: 'Not sent. The secret is kept.' } };

/** Every command of the pages goes this way, so that none makes a secret public without asking. */
export async function send(input: CommandInput): Promise<Answer> {
  const answer = await deliver(input, true);
  if (answer.ok || answer.error.code !== WOULD_DISCLOSE) return answer;
  // The second half of a double tap must not land on the answer.
  await sleep(DOUBLE_TAP_MS);
  return (await mayDisclose(answer.error.message)) ? deliver(input, false) : NOT_SENT;
}

/** Resolves once this page shows the table as it is after that entry. */
export async function revealOf(seq: number): Promise<void> {
  let stop = (): void => {};
  const revealed = new Promise<void>((resolve) => {
    stop = effect(() => {
      if ((view.value?.seq ?? 0) >= seq) resolve();
    });
  });
  await Promise.race([revealed, sleep(LONGEST_REVEAL_MS)]);
  stop();
}

const justTapped = signal(false);
let doubleTapTimer: ReturnType<typeof setTimeout> | undefined;
const underWay = signal<CommandInput[]>([]);

/** After a pick, the next tap is meant, however soon it comes. */
export function endDoubleTap(): void {
  justTapped.value = false;
}

/** A player waits for their dice to land. The GM is only kept from sending the same thing twice. */
export function isHeld(input: CommandInput | null): boolean {
  if (justTapped.value) return true;
  return view.value?.you.role === 'gm' ? underWay.value.some((each) => dequal(each, input)) : underWay.value.length > 0;
}

export const isSending = (): boolean => underWay.peek().length > 0;

/** Sends a button's command, unless this is the same tap over again. */
export async function tap(input: CommandInput): Promise<Answer | null> {
  if (isHeld(input)) return null;
  justTapped.value = true;
  clearTimeout(doubleTapTimer);
  doubleTapTimer = setTimeout(endDoubleTap, DOUBLE_TAP_MS);
  underWay.value = [...underWay.value, input];
  const answer = await send(input);
  if (answer.ok && answer.data.report) toast(answer.data.summary);
  (answer.ok ? revealOf(answer.data.seq) : Promise.resolve()).then(() => {
    underWay.value = underWay.value.filter((each) => each !== input);
  });
  return answer;
}

/** For a button with no form to show a refusal in. */
export async function tapOrToast(input: CommandInput): Promise<boolean> {
  const answer = await tap(input);
  if (answer?.ok === false) toast(answer.error.message, 'bad');
  return answer?.ok === true;
}
