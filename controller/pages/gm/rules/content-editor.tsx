import { useState } from 'preact/hooks';
import type { TableRules } from '../../../../wire/rules.ts';
import { api, type Call, replyOf, withFile } from '../../connection/api.ts';
import { Secret } from '../../connection/secrets.tsx';
import { useFetched } from '../../connection/use-fetched.ts';
import { ConfirmButton } from '../../controls/confirm.tsx';
import { DialogButton } from '../../controls/dialog.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { saveFile } from '../../controls/save-file.ts';
import { toast } from '../../controls/toasts.tsx';
import { type Row, RowsEditor } from './rows-editor.tsx';

type Content = TableRules['content'][number];

function ContentEditor({ content, onSaved }: { content: Content; onSaved: () => void }) {
  const { id, label, editor, value } = content;
  const [draft, setDraft] = useState(editor.kind === 'lines' ? (value as string[]).join('\n') : value);
  const [problem, setProblem] = useState('');

  async function save(call: Call<unknown>): Promise<void> {
    const reply = await replyOf(call);
    if (!reply.ok) return setProblem(reply.error.message);
    toast(`${label}: saved.`, 'good');
    onSaved();
  }

  const replaceWith = (file: Blob): Promise<void> => save(api.content[':id'].$put({ param: { id } }, withFile(file)));

  function draftAsFile(): Blob {
    if (editor.kind === 'lines') return new Blob([draft as string], { type: 'text/plain' });
    return new Blob([JSON.stringify(draft)], { type: 'application/json' });
  }

  return (
    <>
      <p class="muted">{content.about}</p>
      {editor.kind === 'lines' && (
        <Secret>
          <textarea
            rows={16}
            aria-label={label}
            value={draft as string}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
        </Secret>
      )}
      {editor.kind === 'rows' && (
        <Secret>
          <RowsEditor columns={editor.columns} rows={draft as Row[]} onChange={setDraft} />
        </Secret>
      )}
      {editor.kind === 'file' && <p>Save it as a file, change that in any text editor, and load it here.</p>}
      <p role="status" class="tone-bad">
        {problem}
      </p>
      <div class="row">
        {editor.kind !== 'file' && (
          <button type="button" class="primary" onClick={() => replaceWith(draftAsFile())}>
            Save
          </button>
        )}
        <button type="button" onClick={() => saveFile(new Blob([JSON.stringify(value, null, 2)]), `${id}.json`)}>
          Save as a file
        </button>
        <FileButton label="Load a file" onFile={replaceWith} />
        {content.edited && (
          <ConfirmButton
            label="Restore the original"
            question="Your version will be gone."
            onConfirm={() => save(api.content[':id'].$delete({ param: { id } }))}
          />
        )}
      </div>
    </>
  );
}

/** Fetches the content when the dialog opens, so that editing never starts from an old copy. */
function FreshEditor({ id, onSaved }: { id: string; onSaved: () => void }) {
  const [rules] = useFetched(api.rules.$get);
  const content = rules?.content.find((each) => each.id === id);
  return content ? <ContentEditor content={content} onSaved={onSaved} /> : null;
}

export function EditContentButton({ content }: { content: Content }) {
  return (
    <DialogButton label="Edit" name={`Edit: ${content.label}`} title={content.label} wide>
      {(close) => <FreshEditor id={content.id} onSaved={close} />}
    </DialogButton>
  );
}
