import { useState } from 'preact/hooks';
import { fileName } from '../../../../wire/file-names.ts';
import { api, dataOf, download, withFile } from '../../connection/api.ts';
import { Problem, useAttempt } from '../../controls/attempt.tsx';
import { Question } from '../../controls/confirm.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { DropZone } from '../../controls/drop-zone.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';

export function ThemeFile({ title }: { title: string }) {
  const [offered, offer] = useState<File>();
  const [attempt, problem] = useAttempt();
  async function load(file: File): Promise<void> {
    await dataOf(api.theme.file.$put({}, withFile(file)));
    toast('The theme is loaded.', 'good');
  }
  return (
    <Section title="Theme file">
      <DropZone class="card stack" onFile={offer}>
        <div class="row">
          <p class="muted grow">One file holds all of this tab, to keep or to share.</p>
          <RequestButton onPress={() => download(api.theme.file.$get(), fileName(`${title} theme`, 'zip'))}>
            Save the theme
          </RequestButton>
          <FileButton label="Load a theme" accept=".zip" onFile={offer} />
        </div>
        <Problem text={problem} />
      </DropZone>
      {offered && (
        <Dialog title="Load a theme" onClose={() => offer(undefined)}>
          <Question
            question={`“${offered.name}” will replace the look, title, logo, colours, fonts and sounds, on stream too. To keep the present ones, cancel and save the theme first.`}
            yes="Load"
            onAnswer={(yes) => {
              offer(undefined);
              if (yes) void attempt(() => load(offered));
            }}
          />
        </Dialog>
      )}
    </Section>
  );
}
