import type { ObsAction } from '../../../wire/obs.ts';
import type { Survey } from '../survey.ts';
import type { Holds } from './holds.ts';
import { nameOfSwitch, parentOf, type Switch } from './switches.ts';

export const FAULTS = {
  replayDisabled:
    'The replay buffer is disabled. In OBS, enable it under Settings → Output, then press Start Replay Buffer.',
  replayStopped: 'The replay buffer is not running. Press Start Replay Buffer in OBS.',
  noChapters: 'Chapters need OBS 30.2 or newer. Update OBS, or remove this reaction.',
  notRecording: 'OBS is not recording, so there is nothing to mark. Press Start Recording in OBS.',
  chapterFailed:
    'OBS could not mark a chapter. The recording must not be paused, and its format (Settings → Output) must be Hybrid MP4 or Hybrid MOV.',
} as const;

function targetOf(action: ObsAction): string {
  if (action.kind === 'show') return `“${action.source}” in “${action.scene}”`;
  if (action.kind === 'filter') return `filter “${action.filter}” on “${action.source}”`;
  if (action.kind === 'media') return `media source “${action.source}”`;
  return action.kind === 'scene' ? `scene “${action.scene}”` : action.kind;
}

export const missing = (action: ObsAction): string =>
  `OBS has no ${targetOf(action)}. Put it back, or remove this reaction and pick again.`;

export const onAlready = (action: Switch): string =>
  `“${nameOfSwitch(action)}” is on already, so it is left on. Close its eye in OBS, and the reaction will open it.`;

export function previewOnly(action: Switch): string {
  const name = `“${nameOfSwitch(action)}”`;
  const cure = action.kind === 'show' ? `Put ${name} in a group and pick it again` : 'Put the filter on a source';
  return `In Studio Mode, ${name} would come on only in the preview. ${cure}, or untick Duplicate Scene in the menu beside OBS’s Transition button.`;
}

/** Why this would fail in the OBS that was surveyed. */
export function faultOf(action: ObsAction, obs: Survey, holds: Holds): string | undefined {
  const unless = (found: boolean): string | undefined => (found ? undefined : missing(action));
  const isCopied = (name: string): boolean =>
    obs.programIsCopy && obs.scenes.includes(name) && !obs.items.some(({ source }) => source === name);
  const unlessOff = (target: Switch, found?: { on: boolean }): string | undefined => {
    if (!found) return missing(action);
    if (isCopied(parentOf(target))) return previewOnly(target);
    return found.on && !holds.has(target) ? onAlready(target) : undefined;
  };
  switch (action.kind) {
    case 'show':
      return unlessOff(
        action,
        obs.items.find(({ scene, source }) => scene === action.scene && source === action.source),
      );
    case 'filter':
      return unlessOff(
        action,
        obs.filters.find(({ source, filter }) => source === action.source && filter === action.filter),
      );
    case 'media':
      return unless(obs.media.includes(action.source));
    case 'scene':
      return unless(obs.scenes.includes(action.scene));
    case 'replay':
      return { running: undefined, stopped: FAULTS.replayStopped, disabled: FAULTS.replayDisabled }[obs.replay];
    case 'chapter':
      return obs.chapters ? undefined : FAULTS.noChapters;
  }
}
