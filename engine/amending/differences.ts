import { dequal } from 'dequal';
import type { Plate, Values, View } from '../screen/view.ts';
import type { Widget } from '../screen/widgets.ts';
import { capitalised, hyphenated } from '../text.ts';

function inWords(value: Values[string] | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return (Array.isArray(value) ? value.join(', ') : String(value ?? '')) || 'none';
}

const changedValues = (was: Values, now: Values): string[] =>
  Object.keys({ ...was, ...now })
    .filter((key) => !dequal(was[key], now[key]))
    .map((key) => `${key} ${inWords(was[key])} → ${inWords(now[key])}`);

/** Each value goes by the label that the pages give it, if they have one: "Body" for `physical`. */
function labelled(values: Values, widgets: Widget[]): Values {
  const labelOf = (key: string): string =>
    widgets.find(({ id }) => id === key)?.label || hyphenated(key).replaceAll('-', ' ');
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [labelOf(key), value]));
}

/** A Human's limbs are drawn as a figure, and a monster's as meters. */
const limbsIn = (widget: Widget): { label: string; value: number }[] =>
  widget.kind === 'figure' ? widget.limbs : widget.kind === 'meter' ? [widget] : [];

/** `widgets` are those of the plate before and after, since some are drawn only while they have something to show. */
function plateValues({ name, values, waiting, widgets: own }: Plate, widgets: Widget[]): Values {
  const limbs = 'limbs' in values ? own.flatMap(limbsIn) : [];
  const { torso: _torso, limbs: _limbs, ...beyondLimbs } = values;
  return {
    name,
    ...Object.fromEntries(limbs.map(({ label, value }) => [label, value])),
    ...labelled(limbs.length ? beyondLimbs : values, widgets),
    'waiting for': waiting?.text ?? 'nothing',
  };
}

function changesTo(was: Plate, now: Plate): string[] {
  const widgets = [was, now].flatMap(({ badge, widgets, details }) => [badge ?? [], widgets, details].flat());
  return changedValues(plateValues(was, widgets), plateValues(now, widgets));
}

const tableValues = ({ values, location, clocks, handout }: View, board: Widget[]): Values => ({
  ...labelled(values, board),
  location: location ?? '',
  'handout on stream': handout?.title ?? '',
  ...Object.fromEntries(clocks.map(({ name, filled, of }) => [`clock “${name}”`, `${filled} of ${of}`])),
});

/** A line for each character and foe who stands otherwise in the second view, and one for the table: "Wren: Doom 1 → 0". */
export function differencesBetween(was: View, now: View): string[] {
  const [before, after] = [was, now].map(({ characters, foes }) => [...characters, ...foes]) as [Plate[], Plate[]];
  const line = (name: string, changes: string[]): string[] =>
    changes.length ? [`${name}: ${changes.join('; ')}`] : [];
  const gone = before.filter(({ id }) => !after.some((plate) => plate.id === id));
  return [
    ...after.flatMap((plate) => {
      const old = before.find(({ id }) => id === plate.id);
      return old ? line(old.name, changesTo(old, plate)) : `${plate.name} is at the table`;
    }),
    ...gone.map(({ name }) => `${name} is no longer at the table`),
    ...line('The table', changedValues(tableValues(was, now.board), tableValues(now, now.board))),
  ].map(capitalised);
}
