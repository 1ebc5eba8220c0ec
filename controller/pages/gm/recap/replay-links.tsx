import { useState } from 'preact/hooks';
import { LOOKS } from '../../../../engine/screen/theme.ts';
import { capitalised } from '../../../../engine/text.ts';
import type { GameSession } from '../../../../wire/recap.ts';
import { readTime, TIME_HINT } from '../../../../wire/replay.ts';
import { layoutNames, MAIN_LAYOUT } from '../../../../wire/show.ts';
import { api } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { CopyButton } from '../../controls/copy-button.tsx';
import { dateAndTime } from '../../controls/dates.ts';
import { Section } from '../../controls/section.tsx';
import { Select, type SelectOption } from '../../controls/select.tsx';
import { addressWith, useOverlayKey } from '../links/overlay-link.ts';

const LOOK_OPTIONS = [
  { label: 'The theme’s own', value: '' },
  ...LOOKS.map((look) => ({ label: capitalised(look.replace('-', ' ')), value: look })),
];

/** What a replay can be lined up with, each with its start in milliseconds from the game session's. */
function useStarts({ from, to, startedAt }: GameSession): SelectOption<number>[] {
  const [editing] = useFetched(() => api.recaps[':from'].markers.$get({ param: { from: String(from) } }), to);
  const recordings = (editing?.recordings ?? []).map((recording, place) => ({
    label: `OBS’s recording ${place + 1}, ${dateAndTime(recording.startedAt)}`,
    value: recording.startedAt - startedAt,
  }));
  return [...recordings, { label: 'The start of the game session', value: 0 }];
}

export function ReplayLinks({ session }: { session: GameSession }) {
  const key = useOverlayKey();
  const starts = useStarts(session);
  const [pickedStart, setStart] = useState<number>();
  const [typed, setTyped] = useState('');
  const [pickedLayout, setLayout] = useState(MAIN_LAYOUT);
  const [look, setLook] = useState('');

  const layouts = layoutNames(show.value);
  const layout = layouts.includes(pickedLayout) ? pickedLayout : MAIN_LAYOUT;
  const start = pickedStart ?? starts[0]?.value ?? 0;
  const time = readTime(typed.trim() || '0');
  const at = start + (time ?? 0);
  const address = addressWith(`${location.origin}/overlay#key=${key}`, {
    replay: String(session.from),
    ...(at !== 0 && { at: String(at / 1000) }),
    ...(layout !== MAIN_LAYOUT && { layout }),
    ...(look && { look }),
  });
  const layoutOptions = layouts.map((name) => ({ label: name, value: name }));

  return (
    <Section title="Replay" card="stack">
      <p class="muted">
        The overlay plays this game session again, corrected and with no secrets, to lay over a clean recording. As a
        Browser source in OBS, it starts over when it is shown and when you start recording.
      </p>
      <div class="row">
        {starts.length > 1 && (
          <Select label="Line it up with" class="labelled" options={starts} value={start} onChange={setStart} />
        )}
        <label class="labelled">
          Start at
          <input
            type="text"
            size={9}
            autocomplete="off"
            placeholder="0:00:00"
            aria-invalid={time === undefined}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {layouts.length > 1 && (
          <Select label="Layout" class="labelled" options={layoutOptions} value={layout} onChange={setLayout} />
        )}
        <Select label="Look" class="labelled" options={LOOK_OPTIONS} value={look} onChange={setLook} />
      </div>
      {time === undefined && <p role="status">That is not a time. {TIME_HINT}</p>}
      {time !== undefined && key && (
        <div class="row">
          <CopyButton text={address} label="Copy the replay’s address" />
          <button type="button" onClick={() => open(address, '_blank', 'noopener')}>
            Watch the replay
          </button>
        </div>
      )}
    </Section>
  );
}
