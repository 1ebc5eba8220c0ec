import { dequal } from 'dequal';
import { type Result, replayOn } from '../play/attempt.ts';
import { EVERYONE, type Told, tell } from '../play/audience.ts';
import type { Table, Turn } from '../play/game.ts';
import { asStored } from '../play/json.ts';
import type { TableState, Undisclosed } from '../play/state.ts';
import type { Playing } from '../play/turn.ts';
import { valuesOf } from './owners.ts';
import { differences, ownerOf, valueAt, without } from './undisclosed.ts';

/** Plays the same command with the same dice on another state. Gives nothing where it would be refused. */
type Replay = (state: TableState) => Result | undefined;

const isPublic = ({ secret }: TableState['prompts'][number]): boolean => !secret;

const hasChanged = ({ path }: { path: string[] }, before: TableState, after: TableState): boolean =>
  !dequal(valueAt(before, path), valueAt(after, path));

/** What everyone learns from a command: its beats, and who is asked for what. */
export const inTheOpen = ({ told, state }: Result): unknown => [
  tell(told, EVERYONE).beats,
  state.prompts.filter(isPublic).map((prompt) => ({ ...prompt, id: undefined })),
];

/**
 * What the table knows after a public command. The command is played again on what the table knew, and a secret is kept
 * if everyone is told just the same without it, and nothing changes it. So no game need say which values a roll uses.
 */
function knownAfter(table: Table, truth: Result, replay: Replay): TableState {
  const { state: before } = table;
  const told = inTheOpen(truth);
  const knewAtFirst = without(before, before.undisclosed);
  // A value such as a track of wounds is made of several secrets. Once it moves on the plate, all of it must be true.
  const isHalfTold = (known: TableState, id: string): boolean => {
    const [was, now, real] = [knewAtFirst, known, truth.state].map((state) => valuesOf(table, state, id));
    return Object.keys({ ...now }).some((key) => !dequal(now?.[key], was?.[key]) && !dequal(now?.[key], real?.[key]));
  };
  /** The state that the table would know with these secrets kept, unless one of them would show. */
  const ifKept = (state: TableState, secrets: Undisclosed[]): TableState | undefined => {
    const known = without(state, secrets);
    const result = replay(known);
    if (!result || !dequal(inTheOpen(result), told)) return undefined;
    if (secrets.some((secret) => hasChanged(secret, known, result.state))) return undefined;
    const owners = new Set(secrets.flatMap((secret) => ownerOf(secret) ?? []));
    try {
      return [...owners].some((id) => isHalfTold(result.state, id)) ? undefined : result.state;
    } catch {
      // No plate can be made of these values without the rest, as of a pool that is over its maximum.
      return undefined;
    }
  };
  // What a secret prompt does by itself, as when it lapses, stays secret if the command works without it.
  const open = { ...before, prompts: before.prompts.filter(isPublic) };
  const from = open.prompts.length < before.prompts.length && ifKept(open, []) ? open : before;

  let kept: Undisclosed[] = [];
  let known: TableState | undefined;
  const keepMost = (secrets: Undisclosed[]): void => {
    const state = ifKept(from, [...kept, ...secrets]);
    if (state) [kept, known] = [[...kept, ...secrets], state];
    else if (secrets.length > 1) {
      const half = Math.ceil(secrets.length / 2);
      keepMost(secrets.slice(0, half));
      keepMost(secrets.slice(half));
    }
  };
  // Those that it changes either way cannot be kept, and so need no search.
  const knew = without(from, before.undisclosed);
  const knows = replay(knew)?.state ?? knew;
  const isChanged = (secret: Undisclosed): boolean =>
    hasChanged(secret, before, truth.state) && hasChanged(secret, knew, knows);
  keepMost(before.undisclosed.filter((secret) => !isChanged(secret)));
  return known ?? ifKept(from, []) ?? truth.state;
}

/** The state after a turn, with each value that the table does not know of held back. `again` gives the same dice anew. */
export function withSecretsHeld(table: Table, turn: Turn, told: Told[], again: () => Playing): TableState {
  const { game, state: before } = table;
  const state = asStored(turn.state);
  const isDisclosing = !dequal(before.undisclosed, state.undisclosed);
  if (isDisclosing || (!turn.secret && !before.undisclosed.length && before.prompts.every(isPublic))) return state;

  const replay: Replay = (other) => replayOn(other, table, again());
  const knew = without(before, before.undisclosed);
  // The GM's answer to something secret needs no `secret` of its own.
  const unseen = turn.secret || (!tell(told, EVERYONE).beats.length && !replay(knew));
  const known = unseen ? knew : knownAfter(table, { told, state }, replay);

  const involved = [turn.acting?.id, ...told.map(({ beat }) => beat.subject)].filter((id) => id !== undefined);
  const undisclosed = differences(known, state, game.neverSecret).map((difference) => {
    const earlier = before.undisclosed.find(({ path }) => dequal(path, difference.path))?.by ?? [];
    const by = hasChanged(difference, before, state) ? [...new Set([...earlier, ...involved])] : earlier;
    return { ...difference, by };
  });
  return asStored({ ...state, undisclosed });
}
