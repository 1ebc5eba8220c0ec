import { signal } from '@preact/signals';
import type { Tone } from '../../../engine/screen/theme.ts';

interface Toast {
  text: string;
  tone: Tone;
}

const toasts = signal<Toast[]>([]);

const dismiss = (gone: Toast): void => {
  toasts.value = toasts.value.filter((each) => each !== gone);
};

export function clearToasts(): void {
  toasts.value = [];
}

/** A passing message, which a screen reader also hears. */
export function toast(text: string, tone: Tone = 'ink'): void {
  const added = { text, tone };
  toasts.value = [...toasts.peek().filter((each) => each.text !== text), added].slice(-3);
  setTimeout(() => dismiss(added), tone === 'bad' ? 9000 : 3500);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((each) => (
        <p key={each.text} class={`toast edge-${each.tone}`}>
          {each.text}
        </p>
      ))}
    </div>
  );
}
