import { useEffect, useState } from 'preact/hooks';
import type { LiveMessage } from '../../../../wire/messages.ts';
import { LISTENING, type Posted } from '../../../../wire/posted.ts';
import type { StepPreview } from '../../../../wire/run-sheet.ts';
import { UNCOVERED } from '../../../../wire/show.ts';
import { key } from '../../connection/key.ts';
import { now, show } from '../../connection/table.ts';
import { OverlayPreview } from '../show/overlay-preview.tsx';

type Stream = NonNullable<StepPreview['stream']>;

const messagesOf = ({ before, ...played }: Stream): LiveMessage[] => [
  { type: 'view', view: before, show: { ...show.peek(), ...UNCOVERED, hold: null }, recent: [], build: '', now: now() },
  { type: 'entry', ...played },
];

/** Plays a step on an overlay of its own, which nobody else sees. It stays loaded from one step to the next. */
export function PreviewFrame({ stream }: { stream: Stream | undefined }) {
  const [frame, setFrame] = useState<{ window: MessageEventSource | null }>();
  useEffect(() => {
    const listen = ({ data, origin, source }: MessageEvent): void => {
      if (data === LISTENING && origin === location.origin) setFrame({ window: source });
    };
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);
  function play(): void {
    const posted: Posted | undefined = stream && { key, messages: messagesOf(stream) };
    if (posted) frame?.window?.postMessage(posted, { targetOrigin: location.origin });
  }
  useEffect(play, [frame, stream]);
  return (
    <div class={stream ? 'step-picture' : 'step-picture unused'}>
      <OverlayPreview query="&posted" />
      <button type="button" onClick={play}>
        Show it again
      </button>
    </div>
  );
}
