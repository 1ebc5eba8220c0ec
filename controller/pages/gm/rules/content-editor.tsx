import { dequal } from 'dequal';
import { fileName } from '../../../../wire/file-names.ts';
import type { TableRules } from '../../../../wire/rules.ts';
import { api, type Call, orToast, withFile } from '../../connection/api.ts';
import { Secret } from '../../connection/secrets.tsx';
import { view } from '../../connection/table.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { ConfirmButton } from '../../controls/confirm.tsx';
import { DialogButton } from '../../controls/dialog.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { saveFile } from '../../controls/save-file.ts';
import { toast } from '../../controls/toasts.tsx';
import { Faults, ListInput, Unsaved } from '../lists/list-input.tsx';
import { type Previewer, type Typed, typedIn, useListPreview } from '../lists/use-list-preview.ts';
import { useUnsaved } from '../lists/use-unsaved.ts';
import { ContentPreview } from './content-preview.tsx';
import { type Row, RowsEditor } from './rows-editor.tsx';

type Content = TableRules['content'][number];

/** A table's edited `rows` wait behind any text that is pasted, until that replaces them. */
interface Draft {
  typed?: Typed;
  rows?: Row[];
}

const useContentDraft = (id: string) => useUnsaved<Draft>(`content.${id}`);

const asJson = (value: unknown): string => JSON.stringify(value, null, 2);

const asText = ({ editor, value }: Content): string =>
  editor.kind === 'lines' ? (value as string[]).map((line) => line.replace(/\s+/g, ' ')).join('\n') : asJson(value);

function endingOf({ text, isCsv }: Typed, { editor }: Content): string {
  if (editor.kind === 'file' || /^\s*(?:\[\s*["{]|\{)/.test(text)) return 'json';
  return isCsv ? 'csv' : 'txt';
}

function ContentEditor({ content, onSaved }: { content: Content; onSaved: () => void }) {
  const { id, label, editor } = content;
  const param = { id };
  const [draft, setDraft] = useContentDraft(id);
  const inRows = editor.kind === 'rows' && !draft?.typed;
  const rows = draft?.rows ?? (content.value as Row[]);
  const typed = draft?.typed ?? { text: inRows ? asJson(rows) : asText(content) };
  const previewer: Previewer = (query, body) => api.content[':id'].preview.$post({ param, query }, body);
  const [preview, settled] = useListPreview(draft && typed, previewer);

  function change(changed: Draft): void {
    const next = { ...draft, ...changed };
    if (dequal(next.rows, content.value)) next.rows = undefined;
    if (editor.kind !== 'rows' && next.typed?.text === asText(content)) next.typed = undefined;
    setDraft(next.typed || next.rows ? next : null);
  }

  async function finish(call: Call<unknown>): Promise<void> {
    if (!(await orToast(call))) return;
    setDraft(null);
    toast(`${label}: saved.`, 'good');
    onSaved();
  }

  async function save(): Promise<void> {
    if (!draft) return onSaved();
    const value = await settled();
    if (value) await finish(api.content[':id'].$put({ param, query: {} }, withFile(new Blob([JSON.stringify(value)]))));
  }

  async function load(file: File): Promise<void> {
    const loaded = await typedIn(file, previewer);
    if (loaded) change({ typed: loaded });
  }

  const name = fileName(`${view.value?.campaign.name} ${id}`, endingOf(typed, content));
  const isRead = preview?.text === typed.text && preview.questions.every(({ answer }) => answer !== null);
  const pastedRows = typed.text.trim() ? isRead && Array.isArray(preview.value) && preview.value : rows;
  return (
    <div class="list-editor">
      <div class="row">
        <button type="button" class="primary" onClick={save}>
          Save
        </button>
        <button type="button" onClick={() => saveFile(new Blob([typed.text]), name)}>
          Save as a file
        </button>
        <FileButton label="Load a file" onFile={load} takesDrops />
        {content.edited && (
          <ConfirmButton
            label="Restore the original"
            question="Your version will be gone."
            onConfirm={() => finish(api.content[':id'].$delete({ param }))}
          />
        )}
        {editor.kind === 'rows' && (
          <button
            type="button"
            disabled={!inRows && !pastedRows}
            onClick={() => change(inRows ? { typed: { text: '' } } : { typed: undefined, rows: pastedRows || rows })}
          >
            {inRows ? 'Paste a table' : 'Edit row by row'}
          </button>
        )}
        {draft && <Unsaved note="Not saved yet" onDiscard={() => setDraft(null)} />}
      </div>
      {inRows ? (
        <>
          <div class="list-preview">
            <RowsEditor
              columns={editor.columns}
              rows={rows}
              onChange={(changed) => change({ rows: changed })}
              onPasteTable={(text) => change({ typed: { text } })}
            />
          </div>
          <Faults faults={preview?.faults} />
        </>
      ) : (
        <ListInput
          label={label}
          placeholder="Type or paste here, or drop a text, CSV or JSON file."
          typed={typed}
          onChange={(changed) => change({ typed: changed })}
          preview={typed.text.trim() ? preview : null}
          result="What will be saved"
        >
          <ContentPreview editor={editor} value={draft ? preview?.value : content.value} />
        </ListInput>
      )}
    </div>
  );
}

/** Fetches the content when the dialog opens, so that editing never starts from an old copy. */
function FreshEditor({ id, onSaved }: { id: string; onSaved: () => void }) {
  const [rules] = useFetched(api.rules.$get);
  const content = rules?.content.find((each) => each.id === id);
  return content ? <ContentEditor content={content} onSaved={onSaved} /> : <div class="list-editor" />;
}

export function EditContentButton({ content }: { content: Content }) {
  const { id, label, about } = content;
  const [draft] = useContentDraft(id);
  return (
    <DialogButton
      label={draft ? <span class="unsaved">Edit (not saved)</span> : 'Edit'}
      name={`Edit: ${label}${draft ? ' (not saved)' : ''}`}
      title={label}
    >
      {(close) => (
        <>
          <p class="muted">{about}</p>
          <Secret>
            <FreshEditor id={id} onSaved={close} />
          </Secret>
        </>
      )}
    </DialogButton>
  );
}
