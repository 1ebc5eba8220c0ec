import { keptInTab } from '../../connection/kept-in-tab.ts';

/** The scene that is open on the Run sheet tab, and the step that is previewed. */
export const opened = keptInTab<{ scene?: string; step?: string }>('run-sheet', {});

export function openScene(scene: string, step?: string): void {
  opened.value = { scene, step };
}
