import { z } from 'zod';
import { IN_PLAIN_WORDS } from '../../engine/play/faults.ts';
import type { Table } from '../../engine/play/game.ts';
import { withArgs } from '../../engine/screen/move.ts';
import { isLongerThan } from '../../engine/text.ts';
import { RUN_SHEET_LIMITS as LIMITS, type Scene, type Step, type StepAction } from '../../wire/run-sheet.ts';
import { limitedReader } from '../body.ts';
import type { Upload } from '../campaigns/files/upload.ts';
import type { Fault } from '../fault-wording.ts';
import { mediaInScenes } from '../media/uses.ts';
import { checked, Problem, refusalOf } from '../problem.ts';
import { inSlices } from '../slices.ts';
import { tooNew } from '../store/faults.ts';
import type { MediaFolder } from '../store/folder/media.ts';
import { atMost } from '../store/records/entry.ts';
import { sceneNotes, sceneTitle, stepAction, stepsOf } from '../store/records/scenes.ts';
import { type NewScene, withIds } from './new-scenes.ts';
import { prepared } from './preparing.ts';
import { wordsOf } from './words.ts';

const KIND = 'doomcast-run-sheet';
const FORMAT = 1;

const ours = z.object({ kind: z.string().trim().toLowerCase().pipe(z.literal(KIND)) });
const heading = z.object({ format: z.int().min(1) });
const contents = z.object({
  game: z.string().trim().toLowerCase(),
  scenes: atMost(LIMITS.scenes, 'scenes', z.unknown()),
});
const sceneInFile = z.strictObject({
  title: sceneTitle,
  notes: sceneNotes.default(''),
  steps: stepsOf(stepAction).default([]),
});

function withoutLost(step: Step, lost: ReadonlySet<unknown>): Step[] {
  if (step.kind !== 'move') return step.kind === 'sound' && lost.has(step.sound) ? [] : [step];
  const move = lost.has(step.move.args.picture) ? withArgs(step.move, { picture: undefined }) : step.move;
  return [{ ...step, move, art: lost.has(step.art) ? undefined : step.art }];
}

/** Leaves out any file that was lost or damaged on the disk, since a zip that named it could not be read back. */
export async function withoutLostMedia(scenes: readonly Scene[], media: MediaFolder): Promise<Scene[]> {
  const lost = new Set<string>();
  for (const id of mediaInScenes(scenes).keys()) if (!(await media.read(id))) lost.add(id);
  return scenes.map((scene) => ({ ...scene, steps: scene.steps.flatMap((step) => withoutLost(step, lost)) }));
}

/** It holds no ids and no progress, so it loads as a fresh sheet anywhere, and even twice. */
export async function* sheetAsJson(game: string, scenes: readonly Scene[]): AsyncGenerator<string> {
  yield `{\n  "kind": "${KIND}",\n  "format": ${FORMAT},\n  "game": ${JSON.stringify(game)},\n  "scenes": [`;
  for await (const [at, { title, notes, steps }] of inSlices(scenes.entries())) {
    const json = JSON.stringify({ title, notes, steps: steps.map(({ id: _, ...action }) => action) }, null, 2);
    yield `${at > 0 ? ',' : ''}${`\n${json}`.replaceAll('\n', '\n    ')}`;
  }
  yield '\n  ]\n}\n';
}

async function contentsOf({ text }: Upload): Promise<z.infer<typeof contents>> {
  const reader = limitedReader();
  for await (const piece of text) reader.write(piece);
  const file = reader.end();
  if (!ours.safeParse(file).success) throw new Problem(400, 'invalid', 'This is not a run sheet saved from Doomcast.');
  const { format } = checked(heading, file);
  if (format > FORMAT) throw tooNew('This run sheet', format, FORMAT);
  return checked(contents, file);
}

/** The scene with the steps that this game can play, and why it cannot play each of the others. */
function playablePartOf({ steps, ...scene }: NewScene, table: Table) {
  const kept: StepAction[] = [];
  const refused: { at: number; step: StepAction; why: string }[] = [];
  for (const [at, step] of steps.entries()) {
    try {
      kept.push(prepared(step, table));
    } catch (thrown) {
      if (!(thrown instanceof Problem)) throw thrown;
      refused.push({ at, step, why: thrown.message });
    }
  }
  return { scene: { ...scene, steps: kept }, refused };
}

function withReminder(scene: NewScene, lines: string[]): NewScene {
  const list = lines.map((line) => `- ${line}`).join('\n');
  const notes = `${scene.notes}\n\nThese steps were for another game:\n\n${list}`.trimStart();
  return lines.length === 0 || isLongerThan(LIMITS.notes, notes) ? scene : { ...scene, notes };
}

/** A step that this game cannot play is a fault, unless the sheet is another game's. Then it goes into the notes. */
export async function readSheetFile(upload: Upload, live: Table): Promise<{ scenes: Scene[]; leftOut: string[] }> {
  const file = await contentsOf(upload);
  // No id in a file can mean anyone at this table.
  const table = { ...live, state: live.game.start() };
  const faults: Fault[] = [];
  const scenes: Scene[] = [];
  const leftOut: string[] = [];
  for await (const [place, given] of inSlices(file.scenes.entries())) {
    const read = sceneInFile.safeParse(given, IN_PLAIN_WORDS);
    faults.push(...(read.error?.issues ?? []).map((issue) => ({ ...issue, path: ['scenes', place, ...issue.path] })));
    if (!read.success) continue;
    const { scene, refused } = playablePartOf(read.data, table);
    if (file.game === table.game.id)
      faults.push(...refused.map(({ at, why }) => ({ path: ['scenes', place, 'steps', at], message: why })));
    const lines = refused.map(({ step }) => Object.values(wordsOf(step, table)).join(': '));
    leftOut.push(...lines.map((line) => `${line} (in “${scene.title}”)`));
    scenes.push(withIds(withReminder(scene, lines)));
  }
  if (faults.length > 0) throw refusalOf(faults);
  return { scenes, leftOut };
}

/** Stores the pictures and sounds that came with these scenes, and refuses a file that came without them. */
export async function storeMediaOf(scenes: readonly Scene[], upload: Upload, media: MediaFolder): Promise<void> {
  const uses = mediaInScenes(scenes);
  await upload.storeMedia(uses);
  if ([...uses].every(([id, kind]) => media.kindOf(id) === kind)) return;
  const why = 'This run sheet has pictures or sounds that are not here.';
  throw new Problem(400, 'missing-media', `${why} Load the zip that it came in.`);
}
