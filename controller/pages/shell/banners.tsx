import { api, changeShow, orToast } from '../connection/api.ts';
import { connection, gmStatus, show } from '../connection/table.ts';
import { useCountdown } from '../connection/use-countdown.ts';

function BreakTimer({ until }: { until: number }) {
  return (
    <span role="timer" aria-live="off">
      {useCountdown(until)}
    </span>
  );
}

/** Shows what holds the game up. The GM also gets a button to end a pause, a break or the end card. */
export function Banners({ gm }: { gm?: boolean }) {
  const { paused, breakUntil, endCard } = show.value;
  return (
    <div class="banners" role="status">
      {connection.value.state !== 'live' && (
        <p class="banner edge-bad">Offline. Reconnecting… What you see may be out of date.</p>
      )}
      {gmStatus.value?.problem && <p class="banner edge-bad">{gmStatus.value.problem}</p>}
      {paused && (
        <p class="banner edge-mind">
          <span>
            <b>The game is paused.</b>{' '}
            {gm ? 'Someone asked for a moment. Check in with the table.' : 'Nobody is told who asked.'}
          </span>
          {gm && (
            <button type="button" class="primary" onClick={() => orToast(api.pause.$delete())}>
              Resume
            </button>
          )}
        </p>
      )}
      {breakUntil !== null && (
        <p class="banner edge-muted">
          <span>
            On a break: <BreakTimer until={breakUntil} />
          </span>
          {gm && (
            <button type="button" onClick={() => changeShow({ breakMinutes: null })}>
              End the break
            </button>
          )}
        </p>
      )}
      {gm && endCard && (
        <p class="banner edge-muted">
          The end card is on stream.
          <button type="button" onClick={() => orToast(api.recaps.card.$delete())}>
            Take the end card down
          </button>
        </p>
      )}
    </div>
  );
}
