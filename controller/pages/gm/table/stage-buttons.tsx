import { nameInTheAir } from '../../../../wire/in-the-air.ts';
import { api, orToast } from '../../connection/api.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { playing, show } from '../../connection/table.ts';
import { RequestButton } from '../../controls/request-button.tsx';

const HOLD_LABELS = { none: 'Hold next roll', next: 'Cancel the hold', held: 'Release' };

/** The GM may read a held result, to lead up to it, unless their page may be on stream. */
function HeldResult() {
  const { hold } = show.value;
  const entry = playing.value.find((item) => item.entry.rolls.length > 0 && item.landed === 0)?.entry;
  if (hold === 'next') return <p class="muted">The next roll will wait for you.</p>;
  if (hold !== 'held' || !entry) return null;
  return (
    <p class="card edge-doom">
      <b>Held, with all that follows it.</b> {secretsHidden.value ? nameInTheAir(entry) : entry.summary}
    </p>
  );
}

export function StageButtons() {
  const { hold } = show.value;
  return (
    <>
      <div class="row">
        <RequestButton
          class={hold === 'held' ? 'grow primary' : 'grow'}
          onPress={() => orToast(api.stage[hold ? 'release' : 'hold'].$post())}
        >
          {HOLD_LABELS[hold ?? 'none']}
        </RequestButton>
        <RequestButton title="End what is on the stage" onPress={() => orToast(api.stage.skip.$post())}>
          Skip
        </RequestButton>
        <RequestButton title="Show the last moment again" onPress={() => orToast(api.stage.replay.$post())}>
          Replay
        </RequestButton>
      </div>
      <div role="status">
        <HeldResult />
      </div>
    </>
  );
}
