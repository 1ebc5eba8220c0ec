import type { TableView } from '../../../wire/messages.ts';
import { api, replyOf } from '../connection/api.ts';
import { changeKey } from '../connection/key.ts';
import { startPage } from '../shell/start-page.tsx';
import { GmPage } from './gm-page.tsx';
import { WhisperNotice } from './handouts/whispers.tsx';
import './gm.css';
import './table/table.css';

const ADVICE =
  'On the computer that runs Doomcast, start it once more, in a second window: that gives a new link to this page. ' +
  'For another computer, copy your link from the Players tab there.';

/** Trades the link that Doomcast printed for the key. Gives the reason if it could not. */
async function signIn(): Promise<string | undefined> {
  const once = new URLSearchParams(location.hash.slice(1)).get('once');
  if (!once) return undefined;
  history.replaceState(null, '', location.pathname + location.search);
  const reply = await replyOf(api['sign-in'].$post({ json: { once } }));
  if (!reply.ok) return reply.error.message;
  changeKey(reply.data.key);
  return undefined;
}

const Body = ({ table }: { table: TableView }) => (
  <>
    <GmPage table={table} />
    <WhisperNotice table={table} />
  </>
);

void signIn().then((whyNoKey) => startPage({ role: 'gm', advice: ADVICE, whyNoKey, Body }));
