import { signal } from '@preact/signals';

const DEFAULTS = {
  group: 'Plates',
  sample: 'a usual table',
  look: 'gothic',
  cameras: 'grid',
  walls: 'mixed',
  portraits: 'emblems',
  size: 'fit',
  /** The step of each character in turn, and from the first again when they run out. */
  dread: '0',
  pace: '1',
  hold: 'on',
  calm: 'off',
  sound: 'off',
};

export type Choices = typeof DEFAULTS;

const read = (): Choices => ({
  ...DEFAULTS,
  ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
});

/** What is being looked at. It is kept in the gallery's address, so it outlasts a reload. */
export const choices = signal(read());

addEventListener('hashchange', playAgain);

export const addressOf = (changes: Partial<Choices>): string =>
  `#${new URLSearchParams({ ...choices.value, ...changes })}`;

export function playAgain(): void {
  choices.value = read();
}
