import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { fetchMedia } from '../../../../wire/media.ts';
import type { Theme } from '../../../../wire/theme.ts';
import { api } from '../../connection/api.ts';
import { key } from '../../connection/key.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';
import { upload } from '../../media/upload.ts';
import { changeTheme } from './change-theme.ts';
import { FileRow } from './file-row.tsx';

const OF_EVERY_ROLL = [
  { id: 'dice', label: 'Dice are thrown' },
  { id: 'success', label: 'A roll succeeds' },
  { id: 'failure', label: 'A roll fails' },
];

const playing = signal<{ moment: string; context: AudioContext } | null>(null);

function stop(): void {
  void playing.value?.context.close();
  playing.value = null;
}

/** Plays a file in this page alone, in place of any other. */
async function play(moment: string, id: string): Promise<void> {
  stop();
  const context = new AudioContext();
  playing.value = { moment, context };
  const end = (): void => {
    if (playing.value?.context === context) stop();
  };
  try {
    const buffer = await context.decodeAudioData(await (await fetchMedia(id, key)).arrayBuffer());
    const source = new AudioBufferSourceNode(context, { buffer });
    source.onended = end;
    source.connect(context.destination);
    source.start();
  } catch {
    toast('This browser could not play that sound.', 'bad');
    end();
  }
}

function Sound({ moment, label, id }: { moment: string; label: string; id: string | undefined }) {
  const isPlaying = playing.value?.moment === moment;
  const verb = isPlaying ? 'Stop' : 'Play';
  function change(to: string | null): Promise<object> {
    stop();
    return changeTheme({ sounds: { [moment]: to } });
  }
  return (
    <FileRow label={label} accept=".mp3,.ogg,.wav" id={id} store={upload} onChange={change}>
      {id && (
        <button
          type="button"
          class="play"
          aria-label={`${verb}: ${label}`}
          onClick={() => (isPlaying ? stop() : play(moment, id))}
        >
          {verb}
        </button>
      )}
    </FileRow>
  );
}

export function Sounds({ theme }: { theme: Theme }) {
  const [game] = useFetched(api.game.$get);
  const others = game?.moments.filter(({ id }) => !OF_EVERY_ROLL.some((each) => each.id === id)) ?? [];
  useEffect(() => stop, []);
  return (
    <Section title="Sounds" card="panel">
      <small class="muted">
        MP3, Ogg or WAV. A moment without a file keeps the look’s own sound. Play is heard on this computer only.
      </small>
      <div>
        {[...OF_EVERY_ROLL, ...others].map(({ id, label }) => (
          <Sound key={id} moment={id} label={label} id={theme.sounds[id]} />
        ))}
      </div>
    </Section>
  );
}
