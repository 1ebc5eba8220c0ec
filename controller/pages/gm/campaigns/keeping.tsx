import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Backup } from '../../../../wire/campaigns.ts';
import { api, download, request } from '../../kit/api.ts';
import { Section } from '../../kit/controls.tsx';
import { ConfirmButton } from '../../kit/dialog.tsx';
import { FileButton } from '../../kit/file-button.tsx';
import { toast } from '../../kit/toasts.tsx';
import { useFetched } from '../../kit/use-fetched.ts';
import { fileName, when } from '../format.ts';

export function Files({ name }: { name: string }): VNode {
  const [problem, setProblem] = useState('');
  async function load(file: Blob): Promise<void> {
    const reply = await request('POST', '/import', file);
    setProblem(reply.ok ? '' : reply.error.message);
    if (reply.ok) toast('Imported, and live.', 'good');
  }
  return (
    <Section title="Export and import">
      <div class="card stack">
        <p class="muted">
          One file holds a whole campaign, secrets included, but no keys. An import becomes a new campaign.
        </p>
        <div class="row">
          <button type="button" onClick={() => download('/export', fileName(name, 'json'))}>
            Export this campaign
          </button>
          <FileButton label="Import a campaign" onFile={load} />
        </div>
        <p role="status" class="problem tone-bad">
          {problem}
        </p>
      </div>
    </Section>
  );
}

export function Backups(): VNode {
  const [listed, reload] = useFetched<{ backups: Backup[] }>('/backups');
  async function restore(id: string): Promise<void> {
    if (await api('POST', `/backups/${encodeURIComponent(id)}/restore`)) toast('Restored.', 'good');
    reload();
  }
  return (
    <Section title="Backups">
      <div class="card stack">
        <p class="muted">Doomcast makes one by itself, at most once an hour, and keeps the last ten.</p>
        <ul class="rows">
          {listed?.backups.map(({ id, at, bytes }) => (
            <li key={id}>
              <p>
                {when(at)} <span class="muted">{Math.ceil(bytes / 1000).toLocaleString()} kB</span>
              </p>
              <ConfirmButton
                label="Restore"
                name={`Restore the backup of ${when(at)}`}
                question={`Every campaign goes back to how it was on ${when(at)}.`}
                onConfirm={() => restore(id)}
              />
            </li>
          ))}
          {listed?.backups.length === 0 && <li class="muted">None yet.</li>}
        </ul>
      </div>
    </Section>
  );
}
