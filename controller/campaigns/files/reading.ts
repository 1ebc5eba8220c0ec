import type { z } from 'zod';
import type { Game } from '../../../engine/play/game.ts';
import type { JsonObject } from '../../../engine/play/json.ts';
import type { Path } from '../../fault-wording.ts';
import { JsonReader, pathRead, type Read } from '../../json-reader.ts';
import { nextSlice } from '../../slices.ts';
import { tooNew } from '../../store/faults.ts';
import type { EditedRules } from '../../store/records/campaigns.ts';
import { storedEntry } from '../../store/records/entry.ts';
import { type Snapshot, type SnapshotRef, snapshot, UNDO_DEPTH } from '../../store/records/history.ts';
import { gameCalled } from '../games.ts';
import { someContent, someSettings } from '../rules.ts';
import { checkedPart, exportFault } from './faults.ts';
import { EXPORT_FORMAT, exportBody, exportHeading, withinLimits } from './format.ts';
import type { ReadBack, ScratchFile } from './scratch.ts';

/** An entry, a state and the rest of the file are each held whole. None that play can make comes near these. */
const MOST_VALUES = 300_000;
const MOST_LENGTH = 16 * 2 ** 20;
const MOST_ENTRY_LENGTH = 2 ** 20;

/** Entries are stored this much at a time, which takes about as long as a command. */
const BATCH_LENGTH = 32 * 2 ** 10;

/** An export that has been checked whole. */
export interface CheckedExport
  extends Pick<z.infer<typeof exportBody>, 'name' | 'cast' | 'theme' | 'show' | 'seats' | 'step'> {
  game: Game;
  rules: EditedRules;
  /** Each is a snapshot, as JSON. */
  states: ReadBack[];
  /** Each is a list of entries, as JSON. */
  batches: ReadBack[];
}

function refuseUnless(isTrue: boolean, path: Path, message: string): void {
  if (!isTrue) throw exportFault(path, message);
}

function checkHeading(file: unknown): void {
  const { format } = checkedPart(exportHeading, file);
  if (format > EXPORT_FORMAT) throw tooNew('This export', format, EXPORT_FORMAT);
}

/** A state of the file as its game reads it, with the defaults of what an older format lacks. */
export function stateIn(game: Game, given: unknown, index: number): Snapshot {
  const { step, seq, state } = checkedPart(snapshot, given, ['states', index]);
  checkedPart(withinLimits, state, ['states', index, 'state']);
  return { step, seq, state: checkedPart(game.state, state, ['states', index, 'state']) };
}

/** Takes each state and entry out of the file as soon as it has been read, and leaves the rest. Keys come in any order. */
class ExportReader {
  private readonly reader = new JsonReader((read) => this.watch(read));
  private game: Game | undefined;
  private readonly refs: SnapshotRef[] = [];
  private entries = 0;
  /** What is in memory now, and how much of that is outside the states and the entries. */
  private held = { values: 0, length: 0 };
  private rest = { ...this.held };
  /** What has been checked, and is not in the scratch file yet. */
  private readonly waiting = { states: [] as string[], batch: '' };
  private readonly states: ReadBack[] = [];
  private readonly batches: ReadBack[] = [];

  constructor(
    private readonly scratch: ScratchFile,
    private readonly games: readonly Game[],
  ) {}

  async write(text: string): Promise<void> {
    // Blank space between values takes no memory.
    this.held.length += text.trim().length;
    if (this.held.length > MOST_LENGTH) throw exportFault([], 'A part of this file is larger than any in an export.');
    this.reader.write(text);
    await this.writeToScratch(BATCH_LENGTH);
  }

  async end(): Promise<CheckedExport> {
    const file = this.reader.end();
    await this.writeToScratch(1);
    checkHeading(file);
    const { name, cast, theme, show, seats, step, ...given } = checkedPart(exportBody, file);
    const game = gameCalled(this.games, given.game);
    const rules = {
      settings: checkedPart(someSettings(game), given.settings, ['settings']),
      content: checkedPart(someContent(game), given.content, ['content']),
    };
    const { refs, entries, states, batches } = this;
    refuseUnless(
      refs.some((ref) => ref.step === step),
      ['step'],
      'The file has no saved state for the point that the game had reached.',
    );
    for (const [index, { seq }] of refs.entries()) {
      refuseUnless(
        seq <= entries,
        ['states', index, 'seq'],
        `This is from after the log, which ends at entry ${entries}.`,
      );
    }
    // States that came before the game's name could not be checked as they were read.
    for (const [index, readBack] of states.entries()) {
      await nextSlice();
      stateIn(game, JSON.parse(await readBack()), index);
    }
    return { name, cast, theme, show, seats, step, game, rules, states, batches };
  }

  private watch(read: Read): void {
    const { value, parent, stack } = read;
    if (++this.held.values > MOST_VALUES)
      throw exportFault(pathRead(read), 'This part holds more than any export does.');
    if (stack.length === 1) this.watchTop(parent);
    const list = stack.length === 2 && Array.isArray(parent) && stack[1]?.key;
    if (list === 'states') this.takeState(value);
    else if (list === 'entries') this.takeEntry(value);
    else return;
    (parent as unknown[]).pop();
    this.held = { ...this.rest };
  }

  private watchTop(file: unknown): void {
    this.rest = { ...this.held };
    if (Array.isArray(file)) checkHeading(file);
    const { kind, format, game } = file as JsonObject;
    if (this.game || kind === undefined || format === undefined) return;
    checkHeading(file);
    if (typeof game === 'string') this.game = gameCalled(this.games, game);
  }

  private takeState(given: unknown): void {
    const index = this.refs.length;
    const place = ['states', index];
    refuseUnless(index <= UNDO_DEPTH, ['states'], `An export holds at most ${UNDO_DEPTH + 1}.`);
    const { step, seq } = this.game ? stateIn(this.game, given, index) : checkedPart(snapshot, given, place);
    refuseUnless(
      step === (this.refs[0]?.step ?? step) + index,
      [...place, 'step'],
      'This does not follow the state before it.',
    );
    this.refs.push({ step, seq });
    this.waiting.states.push(JSON.stringify(given));
  }

  private takeEntry(given: unknown): void {
    const place = ['entries', this.entries++];
    // The entry is stored as it was given and not as it was parsed, since the log must come back exactly.
    const json = JSON.stringify(given);
    refuseUnless(json.length <= MOST_ENTRY_LENGTH, place, 'An entry is at most 1 MiB long.');
    const { seq, undoes, redoes } = checkedPart(storedEntry, given, place);
    refuseUnless(seq === this.entries, place, `This is numbered ${seq}, so an entry is missing or out of order.`);
    refuseUnless(Math.max(undoes ?? 0, redoes ?? 0) < seq, place, 'An undo or a redo must be of an earlier entry.');
    this.waiting.batch += `,${json}`;
  }

  private async writeToScratch(leastBatch: number): Promise<void> {
    const { waiting, scratch } = this;
    for (const state of waiting.states.splice(0)) this.states.push(await scratch.put(state));
    if (waiting.batch.length < leastBatch) return;
    this.batches.push(await scratch.put(`[${waiting.batch.slice(1)}]`));
    waiting.batch = '';
  }
}

/** Refuses it at its first fault. Its states and entries go to the scratch file, so that memory does not grow with it. */
export async function readExport(
  text: AsyncIterable<string>,
  scratch: ScratchFile,
  games: readonly Game[],
): Promise<CheckedExport> {
  const reader = new ExportReader(scratch, games);
  for await (const piece of text) await reader.write(piece);
  return reader.end();
}
