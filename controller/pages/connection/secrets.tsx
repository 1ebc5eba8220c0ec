import { effect, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

const STORED = `doomcast.${document.documentElement.dataset.page}.covered`;

/**
 * The GM's one switch for secrets. While it is on, the controller sends this page none. Each window remembers its own, so
 * that a reload on stream uncovers nothing, and a new window starts as the switch was last set.
 */
export const secretsHidden = signal(
  [sessionStorage, localStorage].some((storage) => storage.getItem(STORED) === 'true'),
);
effect(() => sessionStorage.setItem(STORED, String(secretsHidden.value)));

export function hideSecrets(on: boolean): void {
  secretsHidden.value = on;
  localStorage.setItem(STORED, String(on));
}

/** Its children are left out of the page altogether while secrets are hidden. */
export function Secret({ what = 'This', children }: { what?: string; children: ComponentChildren }): ComponentChildren {
  return secretsHidden.value ? <p class="covered">{what} is hidden with the secrets.</p> : children;
}
