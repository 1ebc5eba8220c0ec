import { useState } from 'preact/hooks';
import { WORDING_LIMITS, type Wording } from '../../../../wire/full-screen.ts';
import { api, changeShow, orToast } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { useCountdown } from '../../connection/use-countdown.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { BreakButtons } from '../../controls/break-buttons.tsx';
import { Form } from '../../controls/form.tsx';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';

const COUNTDOWNS = [5, 10, 15];

const routes = api['full-screen'];
const startSoon = (minutes: number | null) => orToast(routes.starting.$put({ json: { minutes } }));

function Countdown({ until }: { until: number }) {
  return (
    <span role="timer" aria-live="off">
      {useCountdown(until)}
    </span>
  );
}

/** Tells the GM that viewers cannot see the cameras. */
export function FullScreenBanner() {
  const { fullScreen } = show.value;
  if (!fullScreen) return null;
  const starting = fullScreen.kind === 'starting';
  return (
    <p class="banner edge-doom">
      <span>
        <b>{starting ? '“Starting soon” is' : 'The credits are'} on stream,</b> over the cameras.{' '}
        {starting && fullScreen.startsAt !== null && <Countdown until={fullScreen.startsAt} />}
      </span>
      <button type="button" onClick={() => orToast(routes.$delete())}>
        {starting ? 'Take it down' : 'Take them down'}
      </button>
    </p>
  );
}

function WordingForm() {
  const [wording, refetch] = useFetched(routes.$get);
  if (!wording) return <p class="muted">Reading the log…</p>;
  const save = async (json: Partial<{ episode: string | null; lastTime: string | null; lines: string[] }>) => {
    if (!(await orToast(routes.$patch({ json })))) return;
    toast('Saved.');
    refetch();
  };
  const submit = (fields: FormData) => {
    // What the GM left alone goes on following the game.
    const changed = (name: keyof Wording) =>
      fields.get(name) === wording[name] ? undefined : String(fields.get(name));
    return save({
      episode: changed('episode'),
      lastTime: changed('lastTime'),
      lines: String(fields.get('lines')).split('\n'),
    });
  };
  return (
    <Form key={JSON.stringify(wording)} class="stack" onSubmit={submit}>
      <label class="labelled">
        Episode
        <input type="text" name="episode" maxLength={WORDING_LIMITS.episode} defaultValue={wording.episode} />
      </label>
      <label class="labelled">
        Last time
        <textarea name="lastTime" rows={4} maxLength={WORDING_LIMITS.lastTime} defaultValue={wording.lastTime} />
      </label>
      <label class="labelled">
        Your own lines in the credits, up to {WORDING_LIMITS.lines}
        <textarea name="lines" rows={3} placeholder="Music by…" defaultValue={wording.lines.join('\n')} />
      </label>
      <div class="row">
        <button type="submit">Save the words</button>
        <button type="button" class="quiet" onClick={() => save({ episode: null, lastTime: null })}>
          Use Doomcast’s words
        </button>
      </div>
    </Form>
  );
}

export function FullScreens() {
  const [editing, setEditing] = useState(false);
  const edit = (
    <button type="button" aria-expanded={editing} onClick={() => setEditing(!editing)}>
      Edit the words
    </button>
  );
  return (
    <Section title="Full screens" card="stack" tools={edit}>
      <div class="row">
        <button type="button" class="grow" onClick={() => startSoon(null)}>
          Starting soon
        </button>
        {COUNTDOWNS.map((minutes) => (
          <button
            key={minutes}
            type="button"
            aria-label={`Start in ${minutes} minutes`}
            onClick={() => startSoon(minutes)}
          >
            in {minutes}
          </button>
        ))}
      </div>
      <div class="row">
        <BreakButtons onPick={changeShow} />
      </div>
      <div class="row">
        <button
          type="button"
          class="grow"
          onClick={() => orToast(api.recaps[':from'].card.$put({ param: { from: 'latest' } }))}
        >
          End card
        </button>
        <button type="button" class="grow" onClick={() => orToast(routes.credits.$put())}>
          Credits
        </button>
      </div>
      {/* It stands under the buttons, so that none of them moves when it comes. */}
      <FullScreenBanner />
      {editing && <WordingForm />}
    </Section>
  );
}
