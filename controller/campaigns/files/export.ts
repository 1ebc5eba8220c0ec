import { inSlices } from '../../slices.ts';
import type { CastAndTheme } from '../../store/records/cast-and-theme.ts';
import type { History, SnapshotRef } from '../../store/records/history.ts';
import type { SeatRecord } from '../../store/records/seats.ts';
import type { Campaign } from '../campaign.ts';
import { EXPORT_FORMAT, EXPORT_KIND } from './format.ts';

/** Each piece is a write to the network, so small entries go together. */
const PIECE_LENGTH = 64 * 2 ** 10;

/** These states, as JSON, up to the first that play has overwritten meanwhile. */
async function statesAlong(history: History, refs: SnapshotRef[]): Promise<string[]> {
  const states: string[] = [];
  for await (const ref of inSlices(refs)) {
    const state = history.asJson(ref);
    if (state === undefined) break;
    states.push(state);
  }
  return states;
}

async function* jsonList(items: Iterable<string>): AsyncGenerator<string> {
  let piece = '[';
  let separator = '\n';
  for await (const item of inSlices(items)) {
    piece += separator + item;
    separator = ',\n';
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}\n]`;
}

/** The campaign as it is at the first piece, as JSON with an entry on each line. Play goes on meanwhile. */
export async function* exportCampaign(
  campaign: Campaign,
  seats: SeatRecord[],
  { cast, theme }: CastAndTheme = campaign.record,
): AsyncGenerator<string> {
  const { log, seq, step, record, history } = campaign;
  const head = JSON.stringify({
    kind: EXPORT_KIND,
    format: EXPORT_FORMAT,
    name: record.name,
    game: record.game,
    ...record.rules,
    cast,
    theme,
    show: record.show,
    seats: seats.map(({ name, character, twitch, former, undone }) => ({
      name,
      character,
      twitch: twitch?.login ?? null,
      former,
      undone,
    })),
    step,
  });
  const refs = history.list();
  const present = refs.flatMap((ref) => (ref.step === step && history.asJson(ref)) || []);
  // Read before anything is sent, since play overwrites them. The next change drops those that were undone.
  const undone = await statesAlong(
    history,
    refs.filter((ref) => ref.step > step),
  );
  const earlier = await statesAlong(history, refs.filter((ref) => ref.step < step).reverse());
  yield `${head.slice(0, -1)},\n"states":`;
  yield* jsonList([...earlier.reverse(), ...present, ...undone]);
  yield ',\n"entries":';
  yield* jsonList(log.asJson(1, seq));
  yield '}\n';
}
