import type { CrewSheet } from '../../wire/crew.ts';
import { WOULD_DISCLOSE } from '../../wire/messages.ts';
import type { Pressed } from '../../wire/run-sheet.ts';
import { Problem } from '../problem.ts';
import type { Sender } from '../table/seats.ts';
import { findStep } from './editing.ts';
import type { Episode } from './episode.ts';
import type { RequestId } from './presses.ts';
import type { RunSheet } from './run-sheet.ts';
import { wordsOf } from './words.ts';

/** The crew's commands are the GM's, and are answered as under Hide secrets. */
export const CREW: Sender = { caller: { role: 'gm', hideSecrets: true }, crew: true };

export function crewSheetOf(sheet: RunSheet): CrewSheet {
  const { scene, next, nextScene } = sheet.status;
  const isPublic = sheet.publicTest();
  const present = sheet.scenes.findIndex(({ id }) => id === scene);
  const scenes = sheet.scenes.flatMap(({ id, steps }, at) => {
    if (id !== scene && id !== nextScene && at !== present + 1) return [];
    const shown = steps.filter(isPublic);
    const played = (step: string): boolean => sheet.progress.is('played', step);
    return {
      number: at + 1,
      steps: shown.map((step) => ({ id: step.id, ...wordsOf(step, sheet.campaign.table), played: played(step.id) })),
    };
  });
  return { scenes, next: scenes.some(({ steps }) => steps.some(({ id }) => id === next)) ? next : null };
}

/** The refusal is the same whether the step is secret, would tell a secret, or is not there. */
const notTheirs = (): Problem => new Problem(403, 'not-yours', 'That step is for the GM to play.');

/** Plays a public step or, with none named, the next one if that is public. */
export async function playAsCrew(episode: Episode, id: string | undefined, request: RequestId): Promise<Pressed> {
  const { sheet } = episode;
  const step = findStep(sheet.scenes, id ?? sheet.status.next ?? '')?.step;
  if (!step || !sheet.publicTest()(step)) throw notTheirs();
  const press = { ...request, sender: CREW, askFirst: true };
  try {
    return await (id === undefined ? episode.next(press) : episode.play(id, press));
  } catch (thrown) {
    const isSecret = thrown instanceof Problem && [WOULD_DISCLOSE, 'reason-hidden'].includes(thrown.code);
    throw isSecret ? notTheirs() : thrown;
  }
}
