import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Entry } from '../../../wire/messages.ts';
import { view } from './table.ts';

const STORED = `doomcast.${document.documentElement.dataset.page}.covered`;

/** The GM's one switch for secrets. It is remembered, so that a reload on stream uncovers nothing. */
export const covered = signal(localStorage.getItem(STORED) === 'true');

export function cover(on: boolean): void {
  covered.value = on;
  localStorage.setItem(STORED, String(on));
}

/** What it holds is not in the page at all while secrets are covered. */
export function Secret({ what = 'This', children }: { what?: string; children: ComponentChildren }): ComponentChildren {
  return covered.value ? <p class="covered">{what} is hidden with the secrets.</p> : children;
}

/** Whether this text would give away a foe that is not on stream. */
export function namesCoveredFoe(text: string): boolean {
  return covered.value && (view.value?.foes ?? []).some((foe) => !foe.onStream && text.includes(foe.name));
}

/** A refusal may name a foe that was never typed: "Did you mean…?" */
export const tellable = (reason: string): string =>
  namesCoveredFoe(reason) ? 'That was refused. The reason is hidden with the secrets.' : reason;

/** What stands in for an entry while secrets are covered. */
export const standIn = (entry: Entry): string | undefined => (covered.value ? entry.secret?.publicSummary : undefined);

export const summaryOf = (entry: Entry): string => standIn(entry) ?? entry.summary;
