import { signal } from '@preact/signals';
import { Question } from '../controls/confirm.tsx';
import { Dialog } from '../controls/dialog.tsx';

const asked = signal<{ warning: string; answer: (yes: boolean) => void } | null>(null);

/** Asks whether to go on with a command that could make a secret public. */
export function mayDisclose(warning: string): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asked.value = null;
      resolve(yes);
    };
    asked.value = { warning, answer };
  });
}

export function DisclosureQuestion() {
  if (!asked.value) return null;
  const { warning, answer } = asked.value;
  return (
    <Dialog title="Make a secret public?" onClose={() => answer(false)}>
      <Question question={warning} yes="Go ahead" onAnswer={answer} />
    </Dialog>
  );
}
