import type { ObsStatus, Outcome, OverlayPart } from '../../../../wire/obs.ts';
import { api } from '../../connection/api.ts';
import { toast } from '../../controls/toasts.tsx';

export const canAddSources = (obs: ObsStatus | null): boolean => obs?.state === 'connected' && !obs.problem;

/** Calls a route that says in words what it did. */
async function postAndToast(path: string, body?: unknown): Promise<void> {
  const answer = await api<Outcome>('POST', path, body);
  if (answer) toast(answer.message, answer.onAir === false ? 'bad' : 'good');
}

export const addToObs = (part: OverlayPart): Promise<void> => postAndToast('/obs/sources', part);
export const refreshSources = (): Promise<void> => postAndToast('/obs/refresh');
export const testReaction = (id: number): Promise<void> => postAndToast(`/obs/reactions/${id}/test`);
