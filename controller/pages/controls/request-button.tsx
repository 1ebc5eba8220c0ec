import type { ComponentChildren } from 'preact';
import { useOnce } from './once.ts';

interface Props {
  /** What a screen reader calls the button, where its label says too little. */
  name?: string;
  class?: string;
  title?: string;
  onPress: () => Promise<unknown>;
  children: ComponentChildren;
}

/** A button that asks something of the controller. A double press asks once. */
export function RequestButton({ name, onPress, ...rest }: Props) {
  const [once, isBusy] = useOnce();
  return <button type="button" aria-label={name} aria-disabled={isBusy} onClick={() => once(onPress)} {...rest} />;
}
