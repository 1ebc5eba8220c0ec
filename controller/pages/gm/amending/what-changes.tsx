import type { InferResponseType } from 'hono/client';
import { useEffect, useState } from 'preact/hooks';
import type { Move } from '../../../../engine/screen/move.ts';
import { percent } from '../../../../engine/screen/odds.ts';
import { api, type Reply, replyOf } from '../../connection/api.ts';
import { askLater } from '../../connection/ask-later.ts';
import { playing, view } from '../../connection/table.ts';

type Preview = InferResponseType<typeof api.preview.$post, 200>;

const TYPING_MS = 150;

/** The controller's preview of this very move, or null until it has come. None is asked for while dice are in the air. */
export function useWhatChanges(move: Move | undefined): Reply<Preview> | null {
  const [answer, setAnswer] = useState<{ of: string; reply: Reply<Preview> }>();
  const of = JSON.stringify(move);
  const inTheAir = playing.value.some(({ hold }) => hold !== 'held');
  useEffect(() => {
    if (!move || inTheAir) return;
    const ask = () => replyOf(api.preview.$post({ json: { move } }));
    return askLater(TYPING_MS, ask, (reply) => setAnswer({ of, reply }));
  }, [of, view.value?.seq, inTheAir]);
  return answer && answer.of === of ? answer.reply : null;
}

export function WhatChanges({ preview: { amendment, note, odds } }: { preview: Preview }) {
  if (!amendment) {
    return (
      <>
        <p>{note}</p>
        {odds.map(({ id, chance, label }) => (
          <b key={id}>
            {percent(chance)} {label}
          </b>
        ))}
      </>
    );
  }
  const { entries, table, warning } = amendment;
  return (
    <>
      {warning && <b class="tone-bad">{warning}</b>}
      {entries.map(({ seq, was, now }) => (
        <p key={seq}>
          <del class="muted">{was}</del> {now !== null && <ins>{now}</ins>}
        </p>
      ))}
      {table.map((line) => (
        <b key={line}>{line}</b>
      ))}
      {!table.length && <b>Everyone’s numbers stay as they are.</b>}
    </>
  );
}
