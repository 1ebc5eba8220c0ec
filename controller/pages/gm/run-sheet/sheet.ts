import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { RunSheetView, SceneView } from '../../../../wire/run-sheet.ts';
import { api, type Call, type Reply, replyOf } from '../../connection/api.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { connection, gmStatus, view } from '../../connection/table.ts';

export const routes = api['run-sheet'];

/** The changes that are shown, and have not been answered. What is fetched meanwhile would undo them. */
let unanswered = 0;
const fetched = signal<{ campaign?: string; sheet: RunSheetView } | null>(null);
let latest: { stamp: string; done: Promise<void> } | undefined;

function fetchSheet(version: string | undefined): Promise<void> {
  const campaign = view.peek()?.campaign.id;
  const stamp = JSON.stringify([campaign, version]);
  if (latest?.stamp === stamp) return latest.done;
  const done = replyOf(routes.$get() as Call<RunSheetView>).then((reply) => {
    if (latest?.done !== done) return;
    if (reply.ok && !reply.data.covered && !unanswered) fetched.value = { campaign, sheet: reply.data };
    else latest = undefined;
  });
  latest = { stamp, done };
  return done;
}

/** The live campaign's run sheet, kept up to date. It is null until it has arrived, and while secrets are hidden. */
export function useSheet(): RunSheetView | null {
  const version = gmStatus.value?.runSheet.version;
  const campaign = view.value?.campaign.id;
  const wanted = connection.value.state === 'live' && !secretsHidden.value;
  useEffect(() => {
    if (wanted) void fetchSheet(version);
    else latest = undefined;
  }, [version, campaign, wanted]);
  const now = fetched.value;
  return now && now.campaign === campaign && !secretsHidden.value ? now.sheet : null;
}

export const scenesNow = (): SceneView[] => fetched.peek()?.sheet.scenes ?? [];

let earlier: Promise<unknown> = Promise.resolve();

/**
 * Sends changes in the order in which they were made. Each is settled once the page shows what came of it.
 * `scenes` are shown until then, so that what was dropped does not jump back.
 */
export function change<T extends Pick<RunSheetView, 'status'>>(
  call: () => Call<T>,
  scenes?: SceneView[],
): Promise<Reply<T>> {
  const now = fetched.peek();
  if (scenes) {
    unanswered++;
    latest = undefined;
    if (now) fetched.value = { ...now, sheet: { ...now.sheet, scenes } };
  }
  const answered = earlier.then(() => replyOf(call()));
  earlier = answered;
  return answered.then(async (reply) => {
    if (scenes) unanswered--;
    await fetchSheet(reply.ok ? reply.data.status.version : gmStatus.peek()?.runSheet.version);
    return reply;
  });
}
