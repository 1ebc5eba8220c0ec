import { useEffect, useState } from 'preact/hooks';
import type { CrewSheet } from '../../../wire/crew.ts';
import { api, orToast, type Reply, replyOf } from '../connection/api.ts';
import { RequestButton } from '../controls/request-button.tsx';
import { Section } from '../controls/section.tsx';

/** The crew gets none of the GM's status, which says when the sheet has changed, so it asks this often. */
const ASK_EVERY_MS = 2000;

function useCrewSheet(seq: number): [Reply<CrewSheet> | undefined, () => Promise<void>] {
  const [reply, setReply] = useState<Reply<CrewSheet>>();
  const ask = async (): Promise<void> => setReply(await replyOf(api.crew['run-sheet'].$get()));
  useEffect(() => {
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [seq]);
  return [reply, ask];
}

export function Steps({ seq }: { seq: number }) {
  const [reply, ask] = useCrewSheet(seq);
  if (!reply?.ok) return <p class="muted">{reply?.error.message}</p>;
  const { scenes, next } = reply.data;
  const upNext = scenes.flatMap(({ steps }) => steps).find(({ id }) => id === next);
  const playNext = async () => upNext && orToast(api.crew.next.$post({ json: { expect: next } })).then(ask);
  const play = (id: string) => orToast(api.crew.steps[':id'].play.$post({ param: { id }, json: {} })).then(ask);
  return (
    <Section title="Run sheet" card="stack">
      <RequestButton class={upNext ? 'primary big next' : 'big next muted'} onPress={playNext}>
        {upNext ? `Next: ${upNext.kicker}, ${upNext.title}` : 'Nothing is next for the crew'}
      </RequestButton>
      {scenes.map(({ number, steps }) => (
        <div key={number}>
          <h3 class="caption">Scene {number}</h3>
          <ul class="rows">
            {steps.map(({ id, kicker, title, played }) => (
              <li key={id}>
                <p class={played ? 'muted' : undefined}>
                  <b>{kicker}</b> {title}
                </p>
                <RequestButton name={`Play ${title}`} onPress={() => play(id)}>
                  {played ? 'Play again' : 'Play'}
                </RequestButton>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Section>
  );
}
