import { DialogButton } from './dialog.tsx';

interface QuestionProps {
  question: string;
  /** The label of the button that confirms. */
  yes: string;
  onAnswer: (yes: boolean) => void;
}

/** The safe answer is the big one, so that a hurried press does no harm. */
export function Question({ question, yes, onAnswer }: QuestionProps) {
  return (
    <>
      <p>{question}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => onAnswer(false)}>
          Cancel
        </button>
        <button type="button" onClick={() => onAnswer(true)}>
          {yes}
        </button>
      </div>
    </>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton(props: { label: string; name?: string; question: string; onConfirm: () => void }) {
  return (
    <DialogButton label={props.label} name={props.name} title={props.label}>
      {(close) => (
        <Question
          question={props.question}
          yes={props.label}
          onAnswer={(yes) => {
            close();
            if (yes) props.onConfirm();
          }}
        />
      )}
    </DialogButton>
  );
}
