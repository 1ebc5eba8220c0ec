import type { ObsAction, ObsChoices } from '../../../../wire/obs.ts';
import type { SelectOption } from '../../controls/select.tsx';

/** One kind of action, with everything in the GM's OBS that it could act on. */
interface ActionKind {
  /** What the list of targets is called. A kind without a noun has a single target. */
  noun?: string;
  timed?: boolean;
  targets: SelectOption<(seconds: number) => ObsAction>[];
}

export function actionKindsOf({ items, filters, media, scenes }: ObsChoices): SelectOption<ActionKind>[] {
  const option = (label: string, value: ActionKind): SelectOption<ActionKind> => ({ label, value });
  const only = (action: ObsAction): ActionKind => ({ targets: [{ label: '', value: () => action }] });
  return [
    option('Show a source', {
      noun: 'Source',
      timed: true,
      targets: items.map(({ scene, source }) => ({
        label: `${source} (in ${scene})`,
        value: (seconds) => ({ kind: 'show', scene, source, seconds }),
      })),
    }),
    option('Enable a filter', {
      noun: 'Filter',
      timed: true,
      targets: filters.map(({ source, filter }) => ({
        label: `${filter} (on ${source})`,
        value: (seconds) => ({ kind: 'filter', source, filter, seconds }),
      })),
    }),
    option('Play a media source', {
      noun: 'Media source',
      targets: media.map((source) => ({ label: source, value: () => ({ kind: 'media', source }) })),
    }),
    option('Switch scene', {
      noun: 'Scene',
      targets: scenes.map((scene) => ({ label: scene, value: () => ({ kind: 'scene', scene }) })),
    }),
    option('Switch scene, and back', {
      noun: 'Scene',
      timed: true,
      targets: scenes.map((scene) => ({ label: scene, value: (seconds) => ({ kind: 'scene', scene, seconds }) })),
    }),
    option('Save the replay buffer', only({ kind: 'replay' })),
    option('Mark a recording chapter', only({ kind: 'chapter' })),
  ];
}
