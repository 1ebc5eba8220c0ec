import { clean, didYouMean, fold } from '../../../engine/text.ts';
import { typedName } from '../../../wire/names.ts';
import { LAYOUT_LIMITS, type Layout, layoutCalled, layoutNames, MAIN_LAYOUT, type Show } from '../../../wire/show.ts';
import { checked, Problem } from '../../problem.ts';

// Each of these gives a change to the show, and makes none.

const newName = typedName(LAYOUT_LIMITS.name)
  .refine((name) => fold(name) !== '', 'A name needs more than punctuation.')
  .refine((name) => name !== '__proto__', 'A layout cannot have that name.');

export function layoutThatIs(show: Show, typed: string): string {
  const name = layoutCalled(show, typed);
  if (name) return name;
  const shown = clean(typed).slice(0, LAYOUT_LIMITS.name);
  throw new Problem(404, 'unknown-layout', `No layout is called ${shown}.${didYouMean(typed, layoutNames(show))}`);
}

/** A layout's name as `liveLayout` gives it. */
export const asLive = (name: string): string | null => (name === MAIN_LAYOUT ? null : name);

function furtherLayout(show: Show, typed: string, verb: string): string {
  const name = layoutThatIs(show, typed);
  if (name === MAIN_LAYOUT) throw new Problem(409, 'main-layout', `The main layout cannot be ${verb}.`);
  return name;
}

/** The name that a layout is stored under, whether it is there yet or not. */
export function nameToPut(show: Show, typed: string): string {
  const name = layoutCalled(show, typed);
  if (name) return name;
  if (Object.keys(show.layouts).length < LAYOUT_LIMITS.layouts) return checked(newName, typed);
  const most = `There can be at most ${LAYOUT_LIMITS.layouts} layouts beside the main one.`;
  throw new Problem(409, 'too-many-layouts', `${most} Delete one first.`);
}

export const putting = (show: Show, name: string, layout: Layout): Partial<Show> =>
  name === MAIN_LAYOUT ? layout : { layouts: { ...show.layouts, [name]: layout } };

export function renaming(show: Show, typed: string, wanted: string): Pick<Show, 'layouts' | 'liveLayout'> {
  const [from, to] = [furtherLayout(show, typed, 'renamed'), checked(newName, wanted)];
  const taken = layoutCalled(show, to);
  if (taken && taken !== from) throw new Problem(409, 'name-taken', `There is a layout called ${taken} already.`);
  return {
    layouts: Object.fromEntries(Object.entries(show.layouts).map(([name, each]) => [name === from ? to : name, each])),
    liveLayout: show.liveLayout === from ? to : show.liveLayout,
  };
}

export function deleting(show: Show, typed: string): Partial<Show> {
  const name = furtherLayout(show, typed, 'deleted');
  const { [name]: _, ...layouts } = show.layouts;
  return { layouts, liveLayout: show.liveLayout === name ? null : show.liveLayout };
}
