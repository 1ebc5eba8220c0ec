import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../../../engine/text.ts';
import { type Loaded, type RunSheetView, SHEET_NOT_EMPTY } from '../../../../wire/run-sheet.ts';
import { type Call, withFile } from '../../connection/api.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { toast } from '../../controls/toasts.tsx';
import { openScene } from './opened.ts';
import { change, routes, scenesNow } from './sheet.ts';

type Answer = Loaded & Pick<RunSheetView, 'status'>;
type Source = File | 'sample';
type Load = (source: Source, mode?: 'add' | 'replace') => Promise<void>;

/** Gives a function that loads a file or the sample episode, and the dialog in which it asks and reports. */
export function useLoading(): [load: Load, dialog: ComponentChildren] {
  const [waiting, setWaiting] = useState<Source>();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const load: Load = async (source, mode) => {
    const query = mode ? { mode } : {};
    const reply = await change<Answer>(() =>
      source === 'sample'
        ? routes.sample.$post({ query })
        : (routes.file.$put({ query }, withFile(source)) as Call<Answer>),
    );
    if (!reply.ok && reply.error.code === SHEET_NOT_EMPTY) return setWaiting(source);
    setWaiting(undefined);
    if (!reply.ok) return toast(reply.error.message, 'bad');
    const { scenes, steps } = reply.data;
    toast(`Loaded ${plural(scenes, 'scene')} with ${plural(steps, 'step')}.`, 'good');
    setLeftOut(reply.data.leftOut);
    const first = scenesNow().at(-scenes);
    if (first) openScene(first.id);
  };

  const question = waiting && (
    <Dialog title="Add, or replace?" onClose={() => setWaiting(undefined)}>
      <p>The run sheet has scenes already. If you replace them, they are gone unless you have saved them as a file.</p>
      <div class="row">
        <RequestButton class="primary" onPress={() => load(waiting, 'add')}>
          Add after them
        </RequestButton>
        <RequestButton onPress={() => load(waiting, 'replace')}>Replace them</RequestButton>
      </div>
    </Dialog>
  );
  const report = leftOut.length > 0 && (
    <Dialog title="Some steps were left out" onClose={() => setLeftOut([])}>
      <ol class="steps">
        {leftOut.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ol>
    </Dialog>
  );
  return [load, question || report];
}
