import { RUN_SHEET_LIMITS } from '../../wire/run-sheet.ts';

export const moveStep = (name, args = {}, more = {}) => ({ kind: 'move', move: { name, args }, ...more });

export const sheetFile = (scenes, game = 'house') => ({ kind: 'doomcast-run-sheet', format: 1, game, scenes });

/** Replaces the sheet. `scenes` gives each scene's steps under its id, and a step's id is its scene's and its place: `a1`. */
export async function prepare(c, scenes) {
  await c.api('PUT', '/run-sheet/file?mode=replace', sheetFile([]));
  for (const [id, actions] of Object.entries(scenes)) {
    const steps = actions.map((action, at) => ({ id: `${id}${at + 1}`, ...action }));
    await c.api('PUT', `/run-sheet/scenes/${id}`, { title: `Scene ${id}`, notes: `The notes of ${id}.`, steps });
  }
}

export const sheetOf = (c) => c.api('GET', '/run-sheet');
export const stepsOf = async (c) => (await sheetOf(c)).scenes.flatMap(({ steps }) => steps);
export const pressNext = (c, body?) => c.api('POST', '/run-sheet/next', body);

/** Scenes for a file, each with locations and handouts, and notes of this length. */
export const manyScenes = (count, stepsInEach, notesLength) =>
  Array.from({ length: count }, (_, scene) => ({
    title: `Scene ${scene + 1}`,
    notes: 'The door is ajar. '.repeat(notesLength).slice(0, notesLength),
    steps: Array.from({ length: stepsInEach }, (_, step) =>
      step % 2
        ? moveStep('handout', { title: `Letter ${scene}.${step}`, text: 'Come at once. '.repeat(30).trim() })
        : moveStep('location', { name: `Room ${scene}.${step}` }),
    ),
  }));

const { scenes, steps, notes } = RUN_SHEET_LIMITS;
export const fullSheet = () => manyScenes(scenes, steps / scenes, notes);
