import type { ClientRequestOptions } from 'hono/client';
import { useEffect, useState } from 'preact/hooks';
import type { Answers, Preview } from '../../../../wire/lists.ts';
import { type Call, orToast, replyOf, withFile } from '../../connection/api.ts';
import { askLater } from '../../connection/ask-later.ts';
import { connection } from '../../connection/table.ts';
import { toast } from '../../controls/toasts.tsx';

/** A list as it was typed, pasted or loaded, with the GM's answers on how to read it. */
export interface Typed {
  text: string;
  isCsv?: boolean;
  answers?: Answers;
}

/** Calls one of the routes that give a preview. */
export type Previewer = (query: Answers, body: ClientRequestOptions) => Call<Preview>;

const TYPING_MS = 150;

const bodyOf = (part: BlobPart, isCsv?: boolean): ClientRequestOptions =>
  withFile(new Blob([part], { type: isCsv ? 'text/csv' : 'text/plain' }));

/** The controller decodes a file, however it was saved. Gives null if it is no text. */
export async function typedIn(file: File, previewer: Previewer): Promise<Typed | null> {
  const isCsv = /\.[ct]sv$/i.test(file.name);
  const preview = await orToast(previewer({}, bodyOf(file, isCsv)));
  return preview && { text: preview.text.replace(/\r\n?/g, '\n'), isCsv };
}

/** Gives the preview as the GM types, and a function for saving: that gives the value, or null while anything is amiss. */
export function useListPreview(typed: Typed | null, previewer: Previewer): [Preview | null, () => Promise<unknown>] {
  const [preview, setPreview] = useState<Preview | null>(null);

  async function fetched({ text, isCsv, answers = {} }: Typed): Promise<Preview> {
    const reply = await replyOf(previewer(answers, bodyOf(text, isCsv)));
    return reply.ok ? reply.data : { text, value: null, leftOut: [], questions: [], faults: [reply.error.message] };
  }

  useEffect(() => {
    if (!typed) return setPreview(null);
    return askLater(preview ? TYPING_MS : 0, () => fetched(typed), setPreview);
  }, [JSON.stringify(typed), connection.value.state]);

  async function settled(): Promise<unknown> {
    if (!typed) return null;
    const latest = await fetched(typed);
    setPreview(latest);
    const isOpen = latest.questions.some(({ answer }) => answer === null);
    if (!isOpen && latest.faults.length === 0) return latest.value;
    toast(isOpen ? 'First choose how the list is to be read.' : 'First mend what is shown in red.', 'bad');
    return null;
  }

  return [typed && preview, settled];
}
