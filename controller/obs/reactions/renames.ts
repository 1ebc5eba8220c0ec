import type { ObsAction } from '../../../wire/obs.ts';
import type { ObsClient } from '../connection/client.ts';

/** Scenes and sources share one set of names. A filter's name is its source's own. */
export interface Rename {
  from: string;
  to: string;
  filterOf?: string;
}

export function onRename(obs: ObsClient, listener: (rename: Rename) => void): void {
  obs.on('InputNameChanged', (event) => listener({ from: event.oldInputName, to: event.inputName }));
  obs.on('SceneNameChanged', (event) => listener({ from: event.oldSceneName, to: event.sceneName }));
  obs.on('SourceFilterNameChanged', (event) =>
    listener({ from: event.oldFilterName, to: event.filterName, filterOf: event.sourceName }),
  );
}

export function renamed(action: ObsAction, { from, to, filterOf }: Rename): ObsAction {
  if (filterOf !== undefined) {
    const isIt = action.kind === 'filter' && action.source === filterOf && action.filter === from;
    return isIt ? { ...action, filter: to } : action;
  }
  if ('source' in action && action.source === from) return { ...action, source: to };
  if ('scene' in action && action.scene === from) return { ...action, scene: to };
  return action;
}
