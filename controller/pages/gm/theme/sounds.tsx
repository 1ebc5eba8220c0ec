import { useState } from 'preact/hooks';
import { ROLL_SOUNDS, type Theme } from '../../../../wire/theme.ts';
import { api } from '../../connection/api.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';
import { upload } from '../../media/upload.ts';
import { useAddress } from '../../media/use-media.ts';
import { changeTheme } from './change-theme.ts';
import { FileRow } from './file-row.tsx';

const ROLL_LABELS = { dice: 'Dice are thrown', success: 'A roll succeeds', failure: 'A roll fails' };

/** Plays a file in this page for as long as it is there. */
function Playback({ id, onEnd }: { id: string; onEnd: () => void }) {
  const src = useAddress(id);
  function onError(): void {
    toast('This browser could not play that sound.', 'bad');
    onEnd();
  }
  // biome-ignore lint/a11y/useMediaCaption: It is a sound effect, which its row names.
  return src && <audio autoplay src={src} onEnded={onEnd} onError={onError} />;
}

export function Sounds({ theme }: { theme: Theme }) {
  const [game] = useFetched(api.game.$get);
  const [playing, play] = useState<string>();
  const moments = [
    ...ROLL_SOUNDS.map((id) => ({ id, label: ROLL_LABELS[id] })),
    ...(game?.moments.filter(({ id }) => !(id in ROLL_LABELS)) ?? []),
  ];
  function change(moment: string, id: string | null): Promise<object> {
    play(undefined);
    return changeTheme({ sounds: { [moment]: id } });
  }
  return (
    <Section title="Sounds" card="panel">
      <small class="muted">
        MP3, Ogg or WAV, of which the stream plays 10 seconds at most. A moment without a file keeps the look’s own
        sound. Play uses this page, not the overlay.
      </small>
      <div>
        {moments.map(({ id: moment, label }) => {
          const id = theme.sounds[moment];
          const isPlaying = playing === moment;
          const verb = isPlaying ? 'Stop' : 'Play';
          return (
            <FileRow
              key={moment}
              label={label}
              accept=".mp3,.ogg,.opus,.wav"
              id={id}
              store={upload}
              onChange={(to) => change(moment, to)}
            >
              {id && (
                <button
                  type="button"
                  class="play"
                  aria-label={`${verb}: ${label}`}
                  onClick={() => play(isPlaying ? undefined : moment)}
                >
                  {verb}
                </button>
              )}
              {id && isPlaying && <Playback id={id} onEnd={() => play(undefined)} />}
            </FileRow>
          );
        })}
      </div>
    </Section>
  );
}
