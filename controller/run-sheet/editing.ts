import { RUN_SHEET_LIMITS, type Scene, type Step } from '../../wire/run-sheet.ts';
import { Problem } from '../problem.ts';

// Each edit gives a new list, in which the scenes that it has not touched are the same objects.

type Scenes = readonly Scene[];

/** The id of the one that it goes before. With null it goes last, and without it, it stays where it is. */
export type Before = string | null | undefined;

export const doesNotFit = (message: string): Problem => new Problem(409, 'does-not-fit', message);

const gone = (what: 'scene' | 'step'): never => {
  throw new Problem(404, `unknown-${what}`, `That ${what} is not on the run sheet.`);
};

export const sceneCalled = (scenes: Scenes, id: string): Scene =>
  scenes.find((each) => each.id === id) ?? gone('scene');

export function findStep(scenes: Scenes, id: string): { scene: Scene; step: Step } | undefined {
  for (const scene of scenes) {
    const step = scene.steps.find((each) => each.id === id);
    if (step) return { scene, step };
  }
  return undefined;
}

export const stepCalled = (scenes: Scenes, id: string): { scene: Scene; step: Step } =>
  findStep(scenes, id) ?? gone('step');

/** If the one that it should go before has been deleted meanwhile, it goes last. */
function placed<T extends { id: string }>(items: readonly T[], item: T, before: Before): T[] {
  const stays = before === undefined || before === item.id;
  const others = items.filter(({ id }) => id !== item.id);
  const at = stays ? items.findIndex(({ id }) => id === item.id) : others.findIndex(({ id }) => id === before);
  return others.toSpliced(at < 0 ? others.length : at, 0, item);
}

export const withScene = (scenes: Scenes, scene: Scene, before?: Before): Scene[] => placed(scenes, scene, before);

export const withoutStep = (scenes: Scenes, id: string): Scene[] =>
  scenes.map((scene) =>
    scene.steps.some((step) => step.id === id)
      ? { ...scene, steps: scene.steps.filter((step) => step.id !== id) }
      : scene,
  );

export function withStep(scenes: Scenes, step: Step, sceneId: string, before: Before): Scene[] {
  const scene = sceneCalled(scenes, sceneId);
  const steps = placed(scene.steps, step, before);
  const most = RUN_SHEET_LIMITS.stepsInScene;
  if (steps.length > most) throw doesNotFit(`A scene holds at most ${most} steps. Begin another scene.`);
  return withScene(withoutStep(scenes, step.id), { ...scene, steps });
}
