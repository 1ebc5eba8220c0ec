import { RUN_SHEET_LIMITS } from '../../../../wire/run-sheet.ts';
import { Problem, useAttempt } from '../../controls/attempt.tsx';
import { DropZone } from '../../controls/drop-zone.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { Form } from '../../controls/form.tsx';
import { upload } from '../../media/upload.ts';
import { useAddress } from '../../media/use-media.ts';
import { useUnsaved } from '../lists/use-unsaved.ts';
import { type StepSaving, saveOrThrow } from './saving.ts';

interface Sound {
  sound: string;
  name: string;
}

export const SOUND_ENDINGS = ['.mp3', '.ogg', '.opus', '.wav'];

/** Stores a file, and names the sound after it. */
export async function soundFrom(file: File): Promise<Sound> {
  const name = file.name.replace(/\.\w+$/, '').slice(0, RUN_SHEET_LIMITS.title) || 'A sound';
  return { sound: await upload(file), name };
}

/** It plays on this page, and not on stream. */
export function Listen({ sound }: { sound: string }) {
  const src = useAddress(sound);
  // biome-ignore lint/a11y/useMediaCaption: It is a sound effect, which its step names.
  return src && <audio controls src={src} />;
}

export function SoundForm({ saving, step }: { saving: StepSaving; step?: Sound }) {
  const [changed, keep] = useUnsaved<Sound>(saving.name);
  const [attempt, problem] = useAttempt();
  const { sound = '', name = '' } = changed ?? step ?? {};
  const take = (file: File) =>
    attempt(async () => {
      const stored = await soundFrom(file);
      keep({ sound: stored.sound, name: name || stored.name });
    });
  async function save(): Promise<void> {
    if (!sound) throw new Error('Choose a file first.');
    if (!name.trim()) throw new Error('Fill in “Name” first.');
    await saveOrThrow(saving, { kind: 'sound', sound, name });
    keep(null);
  }
  return (
    <DropZone class="stack" onFile={take}>
      <div class="row">
        <FileButton label={sound ? 'Replace the file' : 'Choose a file'} accept={SOUND_ENDINGS.join()} onFile={take} />
        {sound ? <Listen sound={sound} /> : <span class="muted">Or drop an MP3, Ogg or WAV here.</span>}
      </div>
      <Form class="stack" onSubmit={() => attempt(save)}>
        <label class="labelled">
          Name
          <input
            type="text"
            name="name"
            autocomplete="off"
            maxLength={RUN_SHEET_LIMITS.title}
            value={name}
            onInput={({ currentTarget }) => keep({ sound, name: currentTarget.value })}
          />
        </label>
        <Problem text={problem} />
        <button type="submit" class="primary">
          {saving.verb}
        </button>
      </Form>
    </DropZone>
  );
}
