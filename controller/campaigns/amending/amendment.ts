import { dequal } from 'dequal';
import type { Amended } from '../../../engine/amending/again.ts';
import { newMomentsIn, type Retold, toldOfAmended } from '../../../engine/amending/telling.ts';
import { type Audience, EVERYONE, type Told, tell } from '../../../engine/play/audience.ts';
import type { Table } from '../../../engine/play/game.ts';
import { asStored } from '../../../engine/play/json.ts';
import type { TableState } from '../../../engine/play/state.ts';
import { viewOf } from '../../../engine/view/view.ts';
import { Problem } from '../../problem.ts';
import type { Amendment, Correction } from '../../store/records/entry.ts';
import { publicChanges, storedSender, toldOfTakingBack } from '../entries.ts';
import { withWritingOf } from '../writing.ts';
import type { PlayedAgain } from './replaying.ts';
import type { Playable } from './stretch.ts';

/** All that comes of amending an entry, or of taking it back alone. */
export interface Outcome {
  target: Playable;
  /** It is absent when the entry is taken back. */
  amended?: Amended;
  /** The state before the entry, and the present one as it would be. */
  before: TableState;
  state: TableState;
  /** The amended entry and each later one, as they come out now. */
  replayed: PlayedAgain[];
}

export function outcomeOf(
  present: Table,
  target: Playable,
  before: TableState,
  amended: Amended | undefined,
  later: PlayedAgain[],
): Outcome {
  const replayed = amended ? [{ playable: target, before, result: amended }, ...later] : later;
  const state = withWritingOf(present.state, replayed.at(-1)?.result.state ?? before);
  // As with "as=Ilya" for a wound, which the GM would otherwise take to have moved.
  const isInVain =
    amended &&
    dequal(state, present.state) &&
    replayed.map(retoldBy).every(({ was, now }) => dequal(was, asStored(now)));
  if (isInVain)
    throw new Problem(409, 'no-change', `Entry ${target.seq} comes out the same that way. Say what to change.`);
  return { target, amended, before, replayed, state };
}

export const retoldBy = ({ playable, result }: PlayedAgain): Retold => ({ was: playable.entry.told, now: result.told });

export const readsOtherwise = ({ was, now }: Retold, audience: Audience): boolean =>
  tell(was, audience).summary !== tell(now, audience).summary;

function correctionsOf(table: Table, { target, amended, before, replayed }: Outcome): Correction[] {
  let view = viewOf({ ...table, state: before }, EVERYONE);
  return replayed.flatMap(({ playable: { seq, entry }, result: { move, caller, draws, told, state, changed } }, at) => {
    const was = view;
    if (changed) view = viewOf({ ...table, state }, EVERYONE);
    // Where an entry that kept all of the stream's view is taken back, the next one keeps it.
    const keepsAll = entry.stream?.whole || (!amended && at === 0 && target.entry.stream?.whole);
    const changes = publicChanges({ seq, told }, was, view, keepsAll);
    const played = { move, sender: storedSender(caller), draws, told, ...changes };
    return dequal(asStored({ ...entry, ...played }), entry) ? [] : [asStored({ seq, ...played })];
  });
}

/** Nobody is told that an entry has changed unless they can read the change, since that could be a secret. */
function retoldOf({ replayed, state }: Outcome): Amendment['retold'] {
  return replayed.flatMap((each) => {
    const { seq } = each.playable;
    const retold = retoldBy(each);
    if (readsOtherwise(retold, EVERYONE)) return [{ seq }];
    const only = state.characters
      .map(({ id }) => id)
      .filter((character) => readsOtherwise(retold, { role: 'seat', character }));
    return only.length || readsOtherwise(retold, { role: 'gm' }) ? [{ seq, only }] : [];
  });
}

/** What the one new entry holds. */
export function entryOf(table: Table, outcome: Outcome): { told: Told[]; amendment: Amendment } {
  const { target, amended, replayed } = outcome;
  const told = [
    ...toldOfTakingBack(amended ? 'Amended from' : 'Undone', target.entry),
    ...replayed.flatMap((each) => (each.playable === target ? toldOfAmended : newMomentsIn)(retoldBy(each))),
  ];
  const amendment = {
    seq: target.seq,
    undone: !amended,
    corrections: correctionsOf(table, outcome),
    retold: retoldOf(outcome),
  };
  return { told: asStored(told), amendment };
}
