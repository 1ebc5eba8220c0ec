import { VOTE_LIMITS } from '../../../../wire/limits.ts';
import { api } from '../../connection/api.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { Form } from '../../controls/form.tsx';
import { Pill } from '../../controls/pill.tsx';
import { ListInput, ListRows, Unsaved } from '../lists/list-input.tsx';
import { type Previewer, type Typed, typedIn, useListPreview } from '../lists/use-list-preview.ts';
import { useUnsaved } from '../lists/use-unsaved.ts';
import { putToVote, voteSeconds } from './ballot-button.tsx';

const LENGTHS = [15, 30, 60, 120];

interface Draft {
  question: string;
  answers: Typed;
}

const BLANK: Draft = { question: '', answers: { text: 'Yes\nNo' } };

const previewer: Previewer = (query, body) => api.lists.preview.$post({ query }, body);

/** A question that was written in private stays out of sight while secrets are hidden, and another can be asked then. */
function useQuestionDraft(): ReturnType<typeof useUnsaved<Draft>> {
  const [inPrivate, inSight] = [useUnsaved<Draft>('vote'), useUnsaved<Draft>('vote-in-sight')];
  return secretsHidden.value || inSight[0] ? inSight : inPrivate;
}

export function QuestionForm({ onDone }: { onDone: () => void }) {
  const [kept, setDraft] = useQuestionDraft();
  const draft = kept ?? BLANK;
  const [preview, settled] = useListPreview(draft.answers, previewer);

  async function ask(): Promise<void> {
    const labels = (await settled()) as string[] | null;
    if (!labels || !(await putToVote({ question: draft.question, options: labels.map((label) => ({ label })) })))
      return;
    setDraft(null);
    onDone();
  }

  async function load(file: File): Promise<void> {
    const answers = await typedIn(file, previewer);
    if (answers) setDraft({ ...draft, answers });
  }

  return (
    <Form class="list-editor short" onSubmit={ask}>
      <label class="labelled">
        Question
        <input
          type="text"
          required
          autocomplete="off"
          maxLength={VOTE_LIMITS.question}
          value={draft.question}
          onInput={({ currentTarget }) => setDraft({ ...draft, question: currentTarget.value })}
        />
      </label>
      <p class="muted">Answers, one to a line. They and the question go on stream, and into chat.</p>
      <ListInput
        label="Answers"
        typed={draft.answers}
        onChange={(answers) => setDraft({ ...draft, answers })}
        preview={preview}
        result="What chat will choose from"
      >
        {Array.isArray(preview?.value) && <ListRows rows={preview.value} />}
      </ListInput>
      <fieldset class="row">
        <legend class="muted">Seconds to vote</legend>
        {LENGTHS.map((seconds) => (
          <Pill
            key={seconds}
            on={seconds === voteSeconds.value}
            onClick={() => {
              voteSeconds.value = seconds;
            }}
          >
            {seconds}
          </Pill>
        ))}
      </fieldset>
      <div class="row">
        <button type="submit" class="primary">
          Start the vote
        </button>
        <FileButton label="Load a file" onFile={load} takesDrops />
        {kept && <Unsaved note="Not asked yet" onDiscard={() => setDraft(null)} />}
      </div>
    </Form>
  );
}
