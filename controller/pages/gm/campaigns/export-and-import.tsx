import { useState } from 'preact/hooks';
import { fileName } from '../../../../wire/file-names.ts';
import { api, download, replyOf, withFile } from '../../connection/api.ts';
import { FileButton } from '../../controls/file-button.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';

export function ExportAndImport({ name }: { name: string }) {
  const [problem, setProblem] = useState('');
  const [importing, setImporting] = useState(false);
  async function load(file: Blob): Promise<void> {
    setProblem('');
    setImporting(true);
    const reply = await replyOf(api.import.$post({}, withFile(file)));
    setImporting(false);
    setProblem(reply.ok ? '' : reply.error.message);
    if (reply.ok) toast('Imported, and live.', 'good');
  }
  return (
    <Section title="Export and import" card="stack">
      <p class="muted">
        One file holds a whole campaign, secrets included, but no keys. An import becomes a new campaign.
      </p>
      <div class="row">
        <RequestButton onPress={() => download(api.export.$get(), fileName(name, 'json'))}>
          Export this campaign
        </RequestButton>
        {importing ? (
          <span class="muted">Importing… Keep this page open. The table can play on.</span>
        ) : (
          <FileButton label="Import a campaign" onFile={load} />
        )}
      </div>
      <p role="status" class="problem tone-bad">
        {problem}
      </p>
    </Section>
  );
}
