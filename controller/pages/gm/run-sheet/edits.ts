import type { InferRequestType } from 'hono/client';
import type { SceneView } from '../../../../wire/run-sheet.ts';
import type { Reply } from '../../connection/api.ts';
import { toast } from '../../controls/toasts.tsx';
import { change, routes, scenesNow } from './sheet.ts';

const scene = routes.scenes[':id'];
const step = routes.steps[':id'];

/** Each of these gives the reason if it was refused. */
export type Refusal = string | undefined;

const refusalOf = (reply: Reply<unknown>): Refusal => (reply.ok ? undefined : reply.error.message);

export const putScene = (
  id: string,
  json: InferRequestType<typeof scene.$put>['json'],
  shown?: SceneView[],
): Promise<Refusal> => change(() => scene.$put({ param: { id }, json }), shown).then(refusalOf);

export const putStep = (
  id: string,
  json: InferRequestType<typeof step.$put>['json'],
  shown?: SceneView[],
): Promise<Refusal> => change(() => step.$put({ param: { id }, json }), shown).then(refusalOf);

export const deleteScene = (id: string): Promise<Refusal> =>
  change(() => scene.$delete({ param: { id } })).then(refusalOf);

export const deleteStep = (id: string): Promise<Refusal> =>
  change(() => step.$delete({ param: { id } })).then(refusalOf);

/** Toasts a refusal, and says whether the edit was made. */
export async function wasMade(edit: Promise<Refusal>): Promise<boolean> {
  const refusal = await edit;
  if (refusal) toast(refusal, 'bad');
  return !refusal;
}

type Listed = { id: string };

export const idAfter = (list: Listed[], id: string): string | null =>
  list[list.findIndex((each) => each.id === id) + 1]?.id ?? null;

/** What an item comes before once it has moved one place. It is undefined where the list ends. */
function beforeOnceMoved(list: Listed[], id: string, by: -1 | 1): string | null | undefined {
  const neighbour = list[list.findIndex((each) => each.id === id) + by];
  return neighbour && (by < 0 ? neighbour.id : idAfter(list, neighbour.id));
}

function inserted<T extends Listed>(list: T[], item: T, before: string | null): T[] {
  const others = list.filter(({ id }) => id !== item.id);
  const at = others.findIndex(({ id }) => id === before);
  others.splice(at < 0 ? others.length : at, 0, item);
  return others;
}

export async function moveScene(id: string, before: string | null): Promise<boolean> {
  const scenes = scenesNow();
  const moved = scenes.find((each) => each.id === id);
  if (!moved || idAfter(scenes, id) === before) return false;
  return wasMade(putScene(id, { before }, inserted(scenes, moved, before)));
}

export async function moveStep(id: string, to: string, before: string | null): Promise<boolean> {
  const scenes = scenesNow();
  const from = scenes.find(({ steps }) => steps.some((each) => each.id === id));
  const moved = from?.steps.find((each) => each.id === id);
  if (!from || !moved || (from.id === to && idAfter(from.steps, id) === before)) return false;
  const shown = scenes.map((each) => {
    if (each.id === to) return { ...each, steps: inserted(each.steps, moved, before) };
    return each === from ? { ...each, steps: each.steps.filter((other) => other !== moved) } : each;
  });
  return wasMade(putStep(id, { scene: to, before }, shown));
}

export function moveSceneBy(id: string, by: -1 | 1): void {
  const before = beforeOnceMoved(scenesNow(), id, by);
  if (before !== undefined) void moveScene(id, before);
}

export function moveStepBy({ id: scene, steps }: SceneView, id: string, by: -1 | 1): void {
  const before = beforeOnceMoved(steps, id, by);
  if (before !== undefined) void moveStep(id, scene, before);
}
