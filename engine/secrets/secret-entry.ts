import type { Told } from '../play/audience.ts';
import type { Beat } from '../screen/beats.ts';

/** Keeps a whole entry to the GM and each beat's insiders. The rest learn only who rolled in secret. */
export function inSecret(told: readonly Told[], who: string, insidersOf: (beat: Beat) => string[]): Told[] {
  const title = `${who} rolls in secret`;
  const cover: Beat = told.some(({ beat }) => beat.kind === 'roll')
    ? { kind: 'banner', text: `${title}.`, title, tone: 'muted', moment: 'secret' }
    : { kind: 'note', text: `${who} does something in secret.`, moment: 'secret' };
  const kept = told.map(({ beat, only, standIn }) => {
    const insiders = insidersOf(beat);
    return {
      beat,
      only: only?.filter((id) => insiders.includes(id)) ?? insiders,
      ...(standIn && { standIn, standInOnly: insiders }),
    };
  });
  const insiders = [...new Set(kept.flatMap(({ only, standInOnly = [] }) => [...only, ...standInOnly]))];
  return [{ beat: { kind: 'note', text: '' }, only: insiders, standIn: cover }, ...kept];
}
