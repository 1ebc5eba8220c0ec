import { computed, signal } from '@preact/signals';
import { dequal } from 'dequal';
import { plateCalled } from '../../../../engine/screen/names.ts';
import { GM_SEAT } from '../../../../wire/cameras.ts';
import {
  type Layout,
  layoutCalled,
  layoutFor,
  MAIN_LAYOUT,
  type Part,
  type Placement,
  type Show,
} from '../../../../wire/show.ts';
import { api, orToast } from '../../connection/api.ts';
import { show, view } from '../../connection/table.ts';

const MOST_UNDONE = 50;

const picked = signal<string | null>(null);

/** The name of the layout in the editor. At first it is the one on air. */
export const openName = computed(
  () => layoutCalled(show.value, picked.value ?? show.value.liveLayout ?? MAIN_LAYOUT) ?? MAIN_LAYOUT,
);

export function open(name: string): void {
  picked.value = name;
}

/** The latest change stands in for the stored layout until it has been answered and the show has changed. */
const unconfirmed = signal<{ name: string; layout: Layout; answeredAt?: Show } | null>(null);

/** Spells each name as the table does now. Whoever is not at the table has no camera. */
function withPresentNames(layout: Layout): Layout {
  const present = (name: string | null): string | null =>
    name === null || name === GM_SEAT ? name : (plateCalled(view.value?.characters ?? [], name)?.name ?? null);
  return {
    ...layout,
    cameras: layout.cameras.map((camera) => ({ ...camera, seat: present(camera.seat) })),
    platesOff: layout.platesOff.flatMap((name) => present(name) ?? []),
  };
}

export const openLayout = computed(() => {
  const latest = unconfirmed.value;
  const standsIn = latest?.name === openName.value && (latest.answeredAt ?? show.value) === show.value;
  return withPresentNames(standsIn ? latest.layout : layoutFor(show.value, openName.value));
});

/** Each layout as it was before a change, oldest first. */
export const earlier = signal<{ name: string; layout: Layout }[]>([]);
// Another campaign has other people, whom an undo would unseat.
computed(() => view.value?.campaign.id).subscribe(() => {
  earlier.value = [];
});

const named = (name: string) => ({ param: { name: encodeURIComponent(name) } });

/** Changes go one at a time, so that the last one made is the one that stays. */
let sending: Promise<object | null> = Promise.resolve(null);

/** Gives null if the controller did not accept it. */
export async function store(name: string, layout: Layout): Promise<object | null> {
  const change = { name, layout };
  unconfirmed.value = change;
  sending = sending.then(() => orToast(api.layouts[':name'].$put({ ...named(name), json: layout })));
  const answer = await sending;
  if (unconfirmed.value === change) unconfirmed.value = answer && { ...change, answeredAt: show.value };
  return answer;
}

/** Keeps the open layout for an undo, unless the work fails. */
async function undoably(work: () => Promise<object | null>): Promise<object | null> {
  const step = { name: openName.value, layout: openLayout.value };
  // OBS may change its scene in the middle of the GM's work.
  open(step.name);
  earlier.value = [...earlier.value, step].slice(-MOST_UNDONE);
  const answer = await work();
  if (!answer) earlier.value = earlier.value.filter((each) => each !== step);
  return answer;
}

export async function edit(change: Partial<Layout>): Promise<object | null> {
  const layout = { ...openLayout.value, ...change };
  return dequal(layout, openLayout.value) ? layout : undoably(() => store(openName.value, layout));
}

export function editPart(part: Part, change: Partial<Placement>): Promise<object | null> {
  const { layout } = openLayout.value;
  return edit({ layout: { ...layout, [part]: { ...layout[part], ...change } } });
}

export async function undo(): Promise<void> {
  const [steps, last] = [earlier.value, earlier.value.at(-1)];
  if (!last) return;
  earlier.value = steps.slice(0, -1);
  open(last.name);
  if (!(await store(last.name, withPresentNames(last.layout)))) earlier.value = steps;
}

export async function renameOpenLayout(name: string): Promise<object | null> {
  const from = openName.value;
  const answer = await orToast(api.layouts[':name'].$patch({ ...named(from), json: { name } }));
  if (!answer) return null;
  earlier.value = earlier.value.map((step) => (step.name === from ? { ...step, name: answer.name } : step));
  open(answer.name);
  return answer;
}

export const deleteOpenLayout = (): Promise<object | null> =>
  undoably(() => orToast(api.layouts[':name'].$delete(named(openName.value))));
