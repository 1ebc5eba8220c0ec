import { useState } from 'preact/hooks';

type Attempt = (work: () => Promise<unknown>) => Promise<void>;

/** Gives a function that does work of several steps, and the message of the error that last stopped it. */
export function useAttempt(): [attempt: Attempt, problem: string] {
  const [problem, setProblem] = useState('');
  const attempt: Attempt = async (work) => {
    setProblem('');
    await work().catch((error: Error) => setProblem(error.message));
  };
  return [attempt, problem];
}

/** It stays in the page while it is empty, so that a screen reader hears what comes into it. */
export function Problem({ text }: { text: string }) {
  return (
    <p role="status" class="problem tone-bad">
      {text}
    </p>
  );
}
