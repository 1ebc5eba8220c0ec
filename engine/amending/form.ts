import { COMMON_PARTS } from '../parts/common.ts';
import { ALL_OPTION } from '../parts/names.ts';
import { type FieldChanges, fieldOf } from '../parts/offer.ts';
import type { Part } from '../parts/part.ts';
import { type Caller, GM } from '../play/audience.ts';
import { whoIs } from '../play/cast.ts';
import { commandOf } from '../play/check.ts';
import type { Table } from '../play/game.ts';
import { type Scope, scopeOf } from '../play/scope.ts';
import { type Arg, asTyped } from '../screen/move.ts';
import type { Field, Offer } from '../screen/offers.ts';
import { knownTo } from '../secrets/known.ts';
import { viewOf } from '../view/view.ts';
import type { Recorded } from './again.ts';

const LABELS: Record<string, string> = { as: 'Who acts', dice: 'Real faces of new dice' };

/** Whom an entry was played for. */
export function actorOf({ state }: Table, { move: { args }, caller }: Recorded): Scope['acting'] {
  const asked = state.prompts.find(({ id }) => id === args.prompt)?.subject;
  return whoIs(state, typeof args.as === 'string' ? args.as : caller.role === 'seat' ? caller.character : asked);
}

/** The fields that the game's own forms have for a command. */
function usualFields(table: Table, name: string): Field[] {
  const { prompts, characters, foes, panels } = viewOf(table, GM);
  const offers = [...prompts, ...characters, ...foes, ...panels].flatMap((holder) => holder.offers);
  const actions = [...characters, ...foes].flatMap((plate) => plate.actions);
  return [...actions, ...offers].flatMap(({ move, fields = [] }) => (move.name === name ? fields : []));
}

/** What makes a part's field start with what the entry has. It gives nothing for a choice with no options. */
function startingWith(
  { picker, options: optionsIn }: Part<unknown, unknown>,
  arg: Arg | undefined,
  scope: Scope,
): FieldChanges | undefined {
  if (picker.kind === 'toggle') return { initial: arg === true };
  if (picker.kind === 'number') return { initial: arg ?? (picker.initial === 0 ? 0 : null), look: undefined };
  if (picker.kind !== 'choice') return { initial: arg === undefined ? undefined : asTyped(arg) };
  const picked = arg === undefined ? [] : [arg].flat();
  const listed = optionsIn?.(scope) ?? picker.options;
  const unlisted = picked
    .filter((value) => !listed.some((option) => option.value === value))
    .map((value) => (value === ALL_OPTION.value ? ALL_OPTION : { label: asTyped(value), value }));
  const options = [...unlisted, ...listed];
  return options.length ? { options, initial: picked, several: picker.several || Array.isArray(arg) } : undefined;
}

/** A form with a field for each part of an entry's command, filled in as it was played. `table` is as it stood before. */
export function amendingForm(table: Table, entry: Recorded, viewer: Caller): Offer {
  const known = { ...table, state: knownTo(table.state, viewer) };
  const { name, parts } = commandOf(table.game, entry.move);
  const acting = actorOf(known, entry);
  const scope = { ...scopeOf(known, GM), acting };
  const args = { ...entry.move.args, as: acting?.id, dice: undefined } as Record<string, Arg | undefined>;
  const usual = usualFields(known, name);
  const { as, dice, secret } = COMMON_PARTS;
  const all: Record<string, Part<unknown, unknown>> = { ...(acting && { as }), dice, ...parts, secret };
  // Beside “Who acts”, a plain “Who” would not say which end of the action it is.
  const labels: typeof LABELS = acting ? { ...LABELS, who: 'To whom' } : LABELS;
  const fields = Object.entries(all).flatMap(([key, part]) => {
    const isGiven = args[key] !== undefined;
    const inForms = usual.filter(({ id }) => id === key);
    const isOnlyTyped = part.unlisted || (part.syntax.kind === 'in-label' && !isGiven && !inForms.length);
    const start = !isOnlyTyped && startingWith(part, args[key], scope);
    if (!start) return [];
    const isToggle = part.picker.kind === 'toggle';
    const label = labels[key] ?? inForms.find(({ kind }) => (kind === 'toggle') === isToggle)?.label;
    // A switch that no form has was set by the button itself.
    const isUsual = inForms.some(({ extra }) => !extra) || (isGiven && (!isToggle || inForms.length > 0));
    const optional = !part.required && key !== 'as';
    return [fieldOf(all, key, { ...start, ...(label && { label }), extra: !isUsual || key === 'dice', optional })];
  });
  return { id: 'amend', label: 'Amend', move: { name: 'amend', args: { seq: entry.seq } }, fields };
}
