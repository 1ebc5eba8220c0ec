import { useEffect, useRef, useState } from 'preact/hooks';
import { connection } from '../../connection/table.ts';
import { useUnsaved } from '../lists/use-unsaved.ts';
import type { Refusal } from './edits.ts';

const PAUSE_MS = 700;

interface Typed {
  text: string;
  /** What was saved when the typing began, and the last texts that were sent. Anything else came from elsewhere. */
  known: string[];
}

export interface Autosaved {
  input: { value: string; onInput(event: Event): void; onBlur(): void };
  refusal: Refusal;
  /** Another computer has saved other text since the typing began. The GM says which one stands. */
  conflict?: { keepMine(): void; takeTheirs(): void };
}

/** The controller tidies the spaces of what it saves. */
const alike = (one: string, other: string): boolean => one.replace(/\s/g, '') === other.replace(/\s/g, '');

/** Text that saves itself at each pause in the typing. Until then it is kept in this browser. */
export function useAutosave(name: string, saved: string, save: (text: string) => Promise<Refusal>): Autosaved {
  const [typed, keep] = useUnsaved<Typed>(name);
  const [refusal, setRefusal] = useState<Refusal>();
  // Every tab sees the draft, and only the one where it was typed sends it.
  const now = useRef({ typed, isOwn: typed !== null, isTyping: false }).current;
  now.typed = typed;
  const inConflict = typed !== null && ![typed.text, ...typed.known].some((text) => alike(text, saved));

  async function send(): Promise<void> {
    if (!now.typed || !now.isOwn || inConflict) return;
    const { text, known } = now.typed;
    keep({ text, known: [...new Set([text, saved, ...known])].slice(0, 4) });
    const refused = text === saved ? undefined : await save(text);
    setRefusal(refused);
    if (!refused && !now.isTyping && now.typed?.text === text) keep(null);
  }

  const live = connection.value.state === 'live';
  useEffect(() => {
    const timer = setTimeout(send, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed?.text, inConflict, live]);

  return {
    refusal: typed ? refusal : undefined,
    input: {
      value: typed?.text ?? saved,
      onInput({ target }) {
        Object.assign(now, { isOwn: true, isTyping: true });
        keep({ text: (target as HTMLInputElement).value, known: typed?.known ?? [saved] });
      },
      onBlur() {
        now.isTyping = false;
        void send().then(() => {
          now.isOwn &&= now.typed !== null;
        });
      },
    },
    conflict: inConflict
      ? { keepMine: () => keep({ text: typed.text, known: [saved] }), takeTheirs: () => keep(null) }
      : undefined,
  };
}
