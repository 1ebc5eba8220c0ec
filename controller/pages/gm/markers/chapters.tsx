import { useState } from 'preact/hooks';
import type { Editing } from '../../../../wire/markers.ts';
import { api, dataOf, orToast } from '../../connection/api.ts';
import { Problem, useAttempt } from '../../controls/attempt.tsx';
import { ConfirmButton } from '../../controls/confirm.tsx';
import { CopyButton } from '../../controls/copy-button.tsx';
import { DialogButton } from '../../controls/dialog.tsx';
import { Form } from '../../controls/form.tsx';
import { Section } from '../../controls/section.tsx';
import { Switch } from '../../controls/switch.tsx';
import type { Change } from './timing.tsx';

interface Props {
  param: { from: string };
  editing: Editing;
  onSaved: () => void;
}

function Editor({ param, editing, onSaved }: Props) {
  // What comes to the log meanwhile must not change the text under the GM's hands.
  const [{ chapters, upTo }] = useState(editing);
  const [attempt, problem] = useAttempt();
  const save = (fields: FormData) =>
    attempt(async () => {
      await dataOf(api.recaps[':from'].chapters.$put({ param, json: { text: String(fields.get('text')), upTo } }));
      onSaved();
    });
  return (
    <Form class="stack" onSubmit={save}>
      <label class="labelled">
        One a line: its time, and then its title. Change, add or remove any.
        <textarea name="text" rows={12} defaultValue={chapters} />
      </label>
      <Problem text={problem} />
      <button type="submit" class="primary">
        Save the chapters
      </button>
    </Form>
  );
}

export function Chapters({ change, ...props }: Props & { change: (json: Change) => unknown }) {
  const { param, editing, onSaved } = props;
  const { chapters, edited, spoilers } = editing;
  return (
    <Section
      title="Chapters, to paste under the video"
      card="stack"
      tools={<CopyButton text={chapters} label="Copy the chapters" />}
    >
      <p class="prose">{chapters}</p>
      <div class="row">
        <DialogButton label="Edit the chapters" title="Chapters" wide>
          {(close) => (
            <Editor
              {...props}
              onSaved={() => {
                close();
                onSaved();
              }}
            />
          )}
        </DialogButton>
        {edited ? (
          <ConfirmButton
            label="Discard my edits"
            question="Go back to the chapters that Doomcast makes?"
            onConfirm={() => orToast(api.recaps[':from'].chapters.$delete({ param })).then(onSaved)}
          />
        ) : (
          <Switch label="Name the big moments (spoilers)" on={spoilers} onChange={(on) => change({ spoilers: on })} />
        )}
      </div>
    </Section>
  );
}
