/** For an effect that asks after a pause in the typing. It gives the clean-up, after which no answer is taken. */
export function askLater<T>(milliseconds: number, ask: () => Promise<T>, take: (answer: T) => void): () => void {
  let wanted = true;
  const timer = setTimeout(async () => {
    const answer = await ask();
    if (wanted) take(answer);
  }, milliseconds);
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}
