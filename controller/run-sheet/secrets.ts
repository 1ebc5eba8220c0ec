import { isHidden } from '../../engine/play/cast.ts';
import type { TableState } from '../../engine/play/state.ts';
import type { Move } from '../../engine/screen/move.ts';
import { calledSo, fold } from '../../engine/text.ts';
import type { Step, StepAction } from '../../wire/run-sheet.ts';
import { itemsIn } from './words.ts';

/** What any other command shows depends on the game and the table, so it counts as a secret. */
const ON_STREAM = ['location', 'handout', 'foe', 'ask', 'clock', 'reveal', 'conceal', 'remove', 'session'];

const kindOf = (name: string): string => fold(name.replace(/ \d+$/, ''));

const saysSecret = ({ args }: Move): boolean => Boolean(args.secret || args.hidden || args.hide);

/** The table's hidden foes, under every name that they have had, and its secret clocks. */
export const secretNamesAt = ({ foes, secretClocks }: TableState): string[] => [
  ...foes.filter(isHidden).flatMap(({ name, formerNames = [] }) => [name, ...formerNames]),
  ...secretClocks.map(({ name }) => name),
];

/** The foes and clocks that these steps would keep secret. */
export const secretNamesIn = (steps: readonly Step[]): string[] =>
  steps.flatMap((step) => (step.kind === 'move' && saysSecret(step.move) ? itemsIn(step.move.args.name) : []));

/** Those of these steps' secrets that are not in the open now. One that was renamed or removed was never told. */
export function untoldIn(steps: readonly Step[], { foes, clocks }: TableState): string[] {
  const told = new Set([...foes.filter((foe) => !isHidden(foe)), ...clocks].map(({ name }) => kindOf(name)));
  return secretNamesIn(steps).filter((name) => !told.has(kindOf(name)));
}

/** Gives the test of whether all that a step does is shown on stream, and its words name none of these secrets. */
export function publicBeside(secretNames: readonly string[]): (step: StepAction) => boolean {
  const secrets = new Set(secretNames.map(kindOf));
  return (step) => {
    if (step.kind !== 'move') return true;
    const { name, args } = step.move;
    if (!ON_STREAM.includes(name) || saysSecret(step.move)) return false;
    if (name === 'location') return true;
    if (name === 'handout') return args.to === undefined;
    const named = Object.values(args).flatMap(itemsIn).map(kindOf);
    const takesAnyFoe = name === 'reveal' && (named.includes('all') || !args.who || args.what !== undefined);
    return !takesAnyFoe && !named.some((each) => secrets.has(each));
  };
}

/** Moving a clock that is not there makes it, on stream. So a skipped step could give a secret clock's name away. */
export function wouldExposeClock(move: Move, { clocks, secretClocks }: TableState, steps: readonly Step[]): boolean {
  const name = String(move.args.name);
  if (move.name !== 'clock' || saysSecret(move) || move.args.of !== undefined) return false;
  return (
    !calledSo([...clocks, ...secretClocks], name) && secretNamesIn(steps).some((each) => fold(each) === fold(name))
  );
}
