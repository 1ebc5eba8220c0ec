import { useEffect, useState } from 'preact/hooks';
import { plural } from '../../../../engine/text.ts';
import type { Scene } from '../../../../wire/run-sheet.ts';
import { type Reply, replyOf, withFile } from '../../connection/api.ts';
import { askLater } from '../../connection/ask-later.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { DropZone } from '../../controls/drop-zone.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { Faults } from '../lists/list-input.tsx';
import { useUnsaved } from '../lists/use-unsaved.ts';
import { Notes } from './notes.tsx';
import { openScene } from './opened.ts';
import { change, routes, scenesNow } from './sheet.ts';

const PAUSE_MS = 250;
const EXAMPLE = '# The gate\nRain. The porter does not look up.\n\n# The nursery\n> The cradle is still rocking.';

type Made = Reply<{ scenes: Pick<Scene, 'title' | 'notes'>[] }>;

function SceneToBe({ title, notes, open }: Pick<Scene, 'title' | 'notes'> & { open: boolean }) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{title}</b>
      </summary>
      {isOpen && <Notes text={notes} />}
    </details>
  );
}

/** Notes that are pasted, or in a file, beside the scenes that they would make. */
export function MarkdownDialog({ dropped, onClose }: { dropped?: File; onClose: () => void }) {
  const [text, keep] = useUnsaved<string>('run sheet markdown');
  const [file, setFile] = useState(dropped);
  const [made, setMade] = useState<Made>();
  const source = file ?? text ?? '';
  const body = withFile(new Blob([source]));
  useEffect(() => {
    if (!source) return setMade(undefined);
    return askLater(PAUSE_MS, () => replyOf(routes.markdown.$post({ query: { dryRun: '' } }, body)), setMade);
  }, [source]);
  const scenes = made?.ok ? made.data.scenes : [];

  async function add(): Promise<void> {
    if (!source) return;
    const reply = await change(() => routes.markdown.$post({ query: {} }, body));
    if (!reply.ok) return setMade(reply);
    if (!file) keep(null);
    const first = scenesNow().at(-reply.data.scenes.length);
    if (first) openScene(first.id);
    onClose();
  }

  return (
    <Dialog title="Scenes from notes" onClose={onClose}>
      <DropZone class="list-editor" onFile={setFile}>
        <p class="muted">Paste notes in Markdown, or drop their file here. Their headings become scenes.</p>
        <div class="list-input">
          {file ? (
            <p class="covered">From the file “{file.name}”.</p>
          ) : (
            <textarea
              aria-label="Notes in Markdown"
              placeholder={EXAMPLE}
              value={text ?? ''}
              onInput={({ currentTarget }) => keep(currentTarget.value || null)}
            />
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it. */}
          <section class="list-preview" aria-label="The scenes that they make" tabIndex={0}>
            <Faults faults={made?.ok === false ? [made.error.message] : []} />
            {scenes.map((scene, at) => (
              <SceneToBe key={at} {...scene} open={at < 10} />
            ))}
          </section>
        </div>
        <div class="row">
          <FileButton label="Choose a file" accept=".md,.markdown,.txt" onFile={setFile} />
          {file && (
            <button type="button" onClick={() => setFile(undefined)}>
              Paste instead
            </button>
          )}
          <span class="grow" />
          <RequestButton class={scenes.length ? 'primary' : ''} onPress={add}>
            Add {scenes.length ? plural(scenes.length, 'scene') : 'the scenes'}
          </RequestButton>
        </div>
      </DropZone>
    </Dialog>
  );
}
