import { useState } from 'preact/hooks';
import { fileName } from '../../../../wire/file-names.ts';
import { api, dataOf, download, withFile } from '../../connection/api.ts';
import { Problem, useAttempt } from '../../controls/attempt.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';

export function ExportAndImport({ name }: { name: string }) {
  const [attempt, problem] = useAttempt();
  const [importing, setImporting] = useState(false);
  const nameOf = ({ type }: Blob): string => fileName(name, type === 'application/zip' ? 'zip' : 'json');
  async function load(file: Blob): Promise<void> {
    setImporting(true);
    await dataOf(api.import.$post({}, withFile(file))).finally(() => setImporting(false));
    toast('Imported, and live.', 'good');
  }
  return (
    <Section title="Export and import" card="stack">
      <p class="muted">
        One file holds a whole campaign, secrets included, but no keys. With pictures, fonts or sounds it is a zip,
        which you import without unpacking it. An import becomes a new campaign.
      </p>
      <div class="row">
        <RequestButton onPress={() => download(api.export.$get(), nameOf)}>Export this campaign</RequestButton>
        {importing ? (
          <span class="muted">Importing… Keep this page open. The table can play on.</span>
        ) : (
          <FileButton label="Import a campaign" accept=".json,.zip" onFile={(file) => attempt(() => load(file))} />
        )}
      </div>
      <Problem text={problem} />
    </Section>
  );
}
