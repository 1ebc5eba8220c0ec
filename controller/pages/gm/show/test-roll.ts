import { isStopped } from '../../../../wire/show.ts';
import { api, orToast } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { toast } from '../../controls/toasts.tsx';

/** Throws the test roll, or says why it would not be seen. */
export async function throwTestRoll(): Promise<boolean> {
  if (!isStopped(show.value)) return (await orToast(api.rehearsal.$post())) !== null;
  toast(`The overlay plays nothing until you press ${show.value.paused ? 'Resume' : 'Show overlay'}.`, 'bad');
  return false;
}
