import type { ObsAction, ObsChoices } from '../../../../wire/obs.ts';
import type { Option } from './choice.tsx';

/** One kind of thing that OBS can do, and all that the GM's own OBS could do it to. */
interface Deed {
  /** What the list of targets is called. A deed without one has a single target. */
  noun?: string;
  timed?: boolean;
  targets: Option<(seconds: number) => ObsAction>[];
}

export function deedsOf({ items, filters, media, scenes }: ObsChoices): Option<Deed>[] {
  const deed = (label: string, value: Deed): Option<Deed> => ({ label, value });
  const only = (action: ObsAction): Deed => ({ targets: [{ label: '', value: () => action }] });
  return [
    deed('Show a source', {
      noun: 'Source',
      timed: true,
      targets: items.map(({ scene, source }) => ({
        label: `${source} (in ${scene})`,
        value: (seconds) => ({ kind: 'show', scene, source, seconds }),
      })),
    }),
    deed('Enable a filter', {
      noun: 'Filter',
      timed: true,
      targets: filters.map(({ source, filter }) => ({
        label: `${filter} (on ${source})`,
        value: (seconds) => ({ kind: 'filter', source, filter, seconds }),
      })),
    }),
    deed('Play a media source', {
      noun: 'Media source',
      targets: media.map((source) => ({ label: source, value: () => ({ kind: 'media', source }) })),
    }),
    deed('Switch scene', {
      noun: 'Scene',
      targets: scenes.map((scene) => ({ label: scene, value: () => ({ kind: 'scene', scene }) })),
    }),
    deed('Switch scene, and back', {
      noun: 'Scene',
      timed: true,
      targets: scenes.map((scene) => ({ label: scene, value: (seconds) => ({ kind: 'scene', scene, seconds }) })),
    }),
    deed('Save the replay buffer', only({ kind: 'replay' })),
    deed('Mark a recording chapter', only({ kind: 'chapter' })),
  ];
}
