import type { ObsStatus, Outcome, OverlayPart } from '../../../../wire/obs.ts';
import { api, type Call, orToast } from '../../connection/api.ts';
import { toast } from '../../controls/toasts.tsx';

export const canAddSources = (obs: ObsStatus | null): boolean => obs?.state === 'connected' && !obs.problem;

/** These routes say in words what they did. */
async function toastOutcome(call: Call<Outcome>): Promise<void> {
  const answer = await orToast(call);
  if (answer) toast(answer.message, answer.onAir === false ? 'bad' : 'good');
}

export const addToObs = (part: OverlayPart): Promise<void> => toastOutcome(api.obs.sources.$post({ json: part }));
export const refreshSources = (): Promise<void> => toastOutcome(api.obs.refresh.$post());
export const testReaction = (id: number): Promise<void> =>
  toastOutcome(api.obs.reactions[':id'].test.$post({ param: { id: String(id) } }));
