import { dequal } from 'dequal';
import type { Plate, Values, View } from '../screen/view.ts';
import { capitalised, hyphenated } from '../text.ts';

function inWords(value: Values[string] | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return (Array.isArray(value) ? value.join(', ') : String(value ?? '')) || 'none';
}

const changedValues = (was: Values, now: Values): string[] =>
  Object.keys({ ...was, ...now })
    .filter((key) => !dequal(was[key], now[key]))
    .map((key) => `${hyphenated(key).replaceAll('-', ' ')} ${inWords(was[key])} → ${inWords(now[key])}`);

const valuesOf = ({ name, values, waiting }: Plate): Values => ({
  name,
  ...values,
  waitingFor: waiting?.text ?? 'nothing',
});

function tableValues({ values, location, clocks, handout }: View): Values {
  const filled = clocks.map(({ name, filled, of }) => [`clock “${name.toLowerCase()}”`, `${filled} of ${of}`]);
  return { ...values, location: location ?? '', handoutOnStream: handout?.title ?? '', ...Object.fromEntries(filled) };
}

/** A line for each character and foe who stands otherwise in the second view, and one for the table: "Wren: doom 1 → 0". */
export function differencesBetween(was: View, now: View): string[] {
  const [before, after] = [was, now].map(({ characters, foes }) => [...characters, ...foes]) as [Plate[], Plate[]];
  const line = (name: string, changes: string[]): string[] =>
    changes.length ? [`${name}: ${changes.join('; ')}`] : [];
  const gone = before.filter(({ id }) => !after.some((plate) => plate.id === id));
  return [
    ...after.flatMap((plate) => {
      const old = before.find(({ id }) => id === plate.id);
      return old ? line(old.name, changedValues(valuesOf(old), valuesOf(plate))) : `${plate.name} is at the table`;
    }),
    ...gone.map(({ name }) => `${name} is no longer at the table`),
    ...line('The table', changedValues(tableValues(was), tableValues(now))),
  ].map(capitalised);
}
