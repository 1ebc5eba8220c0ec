import { effect, type Signal, signal } from '@preact/signals';

/** A signal that outlasts a reload of its tab, which a phone does by itself to a tab in the background. */
export function keptInTab<T>(name: string, initial: T): Signal<T> {
  const stored = `doomcast.${document.documentElement.dataset.page}.${name}`;
  const kept = signal<T>(JSON.parse(sessionStorage.getItem(stored) ?? 'null') ?? initial);
  effect(() => sessionStorage.setItem(stored, JSON.stringify(kept.value)));
  return kept;
}
