import { type ZodType, z } from 'zod';
import type { CampaignStatus } from '../../wire/campaigns.ts';
import { checked, Problem } from '../problem.ts';
import { tooNew } from '../store/faults.ts';
import { History, UNDO_DEPTH } from '../store/history.ts';
import { Log, type StoredEntry } from '../store/log.ts';
import { EXPORT_FORMAT, EXPORT_KIND, exportBody, exportHeading, storedEntry } from './export-format.ts';
import { gameCalled } from './games.ts';
import { someContent, someSettings } from './rules.ts';
import { newSeat } from './seats.ts';
import type { Table } from './table.ts';

const ENTRIES_A_PIECE = 200;

/** The live campaign as it is at the first piece, as JSON with an entry on each line. Play goes on meanwhile. */
export function* exportCampaign({ campaign, seats }: Table): Generator<string> {
  const { log, seq, step, record, history } = campaign;
  const head = JSON.stringify({
    kind: EXPORT_KIND,
    format: EXPORT_FORMAT,
    name: record.name,
    game: record.game,
    ...record.rules,
    seats: seats.list().map(({ name, character, twitch }) => ({ name, character, twitch: twitch?.login ?? null })),
    step,
  });
  const states = history.list().map((place) => history.asJson(place));
  yield `${head.slice(0, -1)},\n"states":[\n${states.join(',\n')}\n],\n"entries":[`;
  for (let from = 1; from <= seq; from += ENTRIES_A_PIECE) {
    const entries = [...log.asJson(from, Math.min(seq, from + ENTRIES_A_PIECE - 1))];
    yield `${from > 1 ? ',' : ''}\n${entries.join(',\n')}`;
  }
  yield '\n]}\n';
}

function mustHold(holds: boolean, place: string, expected: string): void {
  if (!holds) throw new Problem(400, 'invalid', `At ${place}: expected ${expected}.`);
}

function checkedEntry(schema: ZodType<StoredEntry>, given: unknown, index: number): StoredEntry {
  const place = `entries[${index}]`;
  const { seq, undoes, redoes } = checked(schema, given, place);
  mustHold(seq === index + 1, `${place}.seq`, `${index + 1}, since no entry may be missing`);
  mustHold((undoes ?? redoes ?? 0) < seq, place, 'it to take back an earlier entry');
  // As given, not as parsed: the log must come back exactly.
  return given as StoredEntry;
}

/** Makes a new campaign of it, and switches to that. A faulty file leaves no trace. */
export function importCampaign({ campaigns, store }: Table, file: unknown): CampaignStatus {
  const { format } = checked(exportHeading, file);
  if (format > EXPORT_FORMAT) throw tooNew('This export', format, EXPORT_FORMAT);
  const { name, step, states, entries, seats, ...given } = checked(exportBody, file);
  const game = gameCalled(given.game);
  const rules = {
    settings: checked(someSettings(game), given.settings, 'settings'),
    content: checked(someContent(game), given.content, 'content'),
  };
  const hasPresent = states.some((snapshot) => snapshot.step === step);
  mustHold(states.length <= UNDO_DEPTH + 1, 'states', `at most ${UNDO_DEPTH + 1}`);
  mustHold(hasPresent, 'step', 'the step of one of the states');

  return campaigns.adopt(() => {
    const id = store.campaigns.add({ name, game: game.id, demo: false, rules });
    const log = new Log(store.database, id);
    const schema = z.compile(storedEntry);
    for (const [index, entry] of entries.entries()) log.append(checkedEntry(schema, entry, index));
    const history = new History(store.database, id);
    for (const [index, snapshot] of states.entries()) {
      const place = `states[${index}]`;
      mustHold(snapshot.step === (states[0]?.step ?? 0) + index, `${place}.step`, 'one more than the step before');
      mustHold(snapshot.seq <= entries.length, `${place}.seq`, `one of the ${entries.length} entries`);
      history.push({ ...snapshot, state: checked(game.state, snapshot.state, `${place}.state`) });
    }
    history.moveTo(step);
    for (const { name: seat, character, twitch: login } of seats) {
      store.seats.save({ ...newSeat(id, seat, character), twitch: login ? { login, userId: null } : null });
    }
    return id;
  });
}
