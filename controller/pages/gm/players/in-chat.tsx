import { useState } from 'preact/hooks';
import { type SeatStatus, WOULD_UNSEAT } from '../../../../wire/gm-status.ts';
import { api, putSeat, replyOf } from '../../connection/api.ts';
import { gmStatus } from '../../connection/table.ts';
import { Question } from '../../controls/confirm.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { LineForm } from '../../controls/form.tsx';
import { toast } from '../../controls/toasts.tsx';
import { openTab } from '../header/tabs.ts';

/** Gives a seat to a chatter. */
export function InChat({ seat: { id, name, twitch: login } }: { seat: SeatStatus }) {
  const [asking, setAsking] = useState<{ question: string; answer: (yes: boolean) => void }>();

  async function save(typed: string): Promise<unknown> {
    const twitch = typed || null;
    const reply = await replyOf(api.seats[':name'].$put({ param: { name: id }, json: { twitch, askFirst: true } }));
    if (reply.ok) return true;
    if (reply.error.code !== WOULD_UNSEAT) return toast(reply.error.message, 'bad');
    const yes = await new Promise<boolean>((answer) => setAsking({ question: reply.error.message, answer }));
    setAsking(undefined);
    return yes && putSeat(id, { twitch });
  }

  return (
    <>
      <LineForm label="Their Twitch name" verb="Save" initial={login ?? ''} onSubmit={save} />
      {asking && (
        <Dialog title="That chatter has a seat" onClose={() => asking.answer(false)}>
          <Question question={asking.question} yes="Move them" onAnswer={asking.answer} />
        </Dialog>
      )}
      <p role="status">
        {login && (
          <>
            {login} plays {name} by typing <code>!roll</code> in your chat. They need no link.
          </>
        )}
      </p>
      {gmStatus.value?.twitch?.state !== 'connected' && (
        <div class="row">
          <p class="grow tone-good">Doomcast is not reading your chat yet.</p>
          <button type="button" onClick={() => openTab('Stream')}>
            Set up Twitch
          </button>
        </div>
      )}
    </>
  );
}
