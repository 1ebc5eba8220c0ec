import { VOTE_LIMITS } from '../../../../wire/limits.ts';
import { Form } from '../../controls/form.tsx';
import { Pill } from '../../controls/pill.tsx';
import { putToVote, voteSeconds } from './ballot-button.tsx';

const LENGTHS = [15, 30, 60, 120];

export function QuestionForm({ onDone }: { onDone: () => void }) {
  const ask = async (form: FormData): Promise<void> => {
    const answers = String(form.get('answers')).split('\n');
    const options = answers.filter((label) => label.trim()).map((label) => ({ label }));
    if (await putToVote({ question: String(form.get('question')), options })) onDone();
  };
  return (
    <Form class="stack" onSubmit={ask}>
      <label class="labelled">
        Question
        <input type="text" name="question" required autocomplete="off" maxLength={VOTE_LIMITS.question} />
      </label>
      <label class="labelled">
        Answers, one to a line
        <textarea name="answers" required rows={4} defaultValue={'Yes\nNo'} />
      </label>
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
      <p class="muted">The question and its answers go on stream, and into chat.</p>
      <button type="submit" class="primary">
        Start the vote
      </button>
    </Form>
  );
}
