type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs each piece of work once the one before it has ended, well or badly. */
export function inTurn(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}
