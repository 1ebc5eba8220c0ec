import { nameInTheAir } from '../../../../wire/in-the-air.ts';
import { api, orToast } from '../../connection/api.ts';
import { heldItems } from '../../connection/held-rolls.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { show } from '../../connection/table.ts';
import { RequestButton } from '../../controls/request-button.tsx';

const HOLD_LABELS = { none: 'Hold next roll', next: 'Cancel the hold', held: 'Release' };
const NEXT_WAITS = 'The next roll will wait for you.';
const MOST_RESULTS = 6;

function HoldButton({ class: look = '' }: { class?: string }) {
  const { hold } = show.value;
  return (
    <RequestButton
      class={hold === 'held' ? `${look} primary` : look}
      onPress={() => orToast(api.stage[hold ? 'release' : 'hold'].$post())}
    >
      {HOLD_LABELS[hold ?? 'none']}
    </RequestButton>
  );
}

/** The GM may read the held results, to lead up to them, unless their page may be on stream. */
function HeldResults() {
  const { hold } = show.value;
  if (hold !== 'held') return hold && <p class="muted">{NEXT_WAITS}</p>;
  const entries = heldItems().flatMap((item) => (item.hold === 'held' ? item.entry : []));
  return (
    <div class="card stack tight edge-doom">
      <b>Held, with all that follows it</b>
      {entries.slice(0, MOST_RESULTS).map((entry) => (
        <small key={entry.seq}>{secretsHidden.value ? nameInTheAir(entry) : entry.summary}</small>
      ))}
      {entries.length > MOST_RESULTS && <p class="muted">+{entries.length - MOST_RESULTS} more</p>}
    </div>
  );
}

/** The whole table waits during a hold, so the GM sees it from any tab. */
export function HoldBanner() {
  const { hold } = show.value;
  return (
    <div role="status">
      {hold && (
        <p class="banner edge-doom">
          <b>{hold === 'held' ? 'A roll is held, and the table waits for you.' : NEXT_WAITS}</b>
          <HoldButton />
        </p>
      )}
    </div>
  );
}

export function StageButtons() {
  return (
    <>
      <div class="row">
        <HoldButton class="grow" />
        <RequestButton title="End what is on the stage" onPress={() => orToast(api.stage.skip.$post())}>
          Skip
        </RequestButton>
        <RequestButton title="Show the last moment again" onPress={() => orToast(api.stage.replay.$post())}>
          Replay
        </RequestButton>
      </div>
      <div role="status">
        <HeldResults />
      </div>
    </>
  );
}
