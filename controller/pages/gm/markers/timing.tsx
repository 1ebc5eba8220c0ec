import type { InferRequestType } from 'hono/client';
import {
  type Editing,
  FRAME_RATES,
  type FrameRate,
  isDropFrame,
  type Timing,
  videoTime,
} from '../../../../wire/markers.ts';
import type { api } from '../../connection/api.ts';
import { LineForm } from '../../controls/form.tsx';
import { Select, type SelectOption } from '../../controls/select.tsx';

export type Change = InferRequestType<(typeof api.recaps)[':from']['markers']['$patch']>['json'];

interface Props {
  editing: Editing;
  /** Gives something true once it is saved. */
  change: (json: Change) => Promise<unknown>;
}

function rateInWords(fps: FrameRate): string {
  if (fps.endsWith('ndf')) return `${Number.parseFloat(fps)} non-drop`;
  return isDropFrame(fps) ? `${fps} drop-frame` : fps;
}

const RATES = FRAME_RATES.map((value) => ({ label: rateInWords(value), value }));

function recordingOptions({ recordings, recording }: Editing): SelectOption<Timing['recording']>[] {
  const session = { label: 'The start of the game session', value: 'none' } as const;
  if (!recordings.length) return [{ ...session, value: recording }];
  if (recordings.length === 1) return [{ label: 'OBS’s recording', value: recording === 1 ? 1 : 'all' }, session];
  const each = recordings.map(({ startedAt, seconds }, place) => {
    const began = new Date(startedAt).toLocaleTimeString([], { timeStyle: 'short' });
    return { label: `Recording ${place + 1}, from ${began} (${videoTime(seconds * 1000)} long)`, value: place + 1 };
  });
  return [{ label: `OBS’s ${recordings.length} recordings, end to end`, value: 'all' }, ...each, session];
}

/** What fits the markers and the chapters to the video. */
export function TimingControls({ editing, change }: Props) {
  return (
    <div class="marker-settings">
      <Select
        label="Timed to"
        class="labelled"
        options={recordingOptions(editing)}
        value={editing.recording}
        onChange={(recording) => change({ recording })}
      />
      <LineForm
        label="Seconds later (or −5 for earlier)"
        verb="Shift"
        initial={String(editing.offset)}
        onSubmit={(offset) => change({ offset: offset || 0 })}
      />
    </div>
  );
}

/** What fits the files to the editor's timeline. */
export function TimelineControls({ editing: { fps, hour }, change }: Props) {
  const hours = [...new Set([1, 0, 10, hour])].map((value) => ({
    label: `${String(value).padStart(2, '0')}:00:00:00`,
    value,
  }));
  return (
    <>
      <Select label="Frame rate" class="labelled" options={RATES} value={fps} onChange={(fps) => change({ fps })} />
      <Select
        label="Resolve’s timeline starts at"
        class="labelled"
        options={hours}
        value={hour}
        onChange={(hour) => change({ hour })}
      />
    </>
  );
}
