import { useState } from 'preact/hooks';
import type { TwitchStatus } from '../../../../wire/twitch.ts';
import { api, orToast } from '../../connection/api.ts';
import { Secret } from '../../connection/secrets.tsx';
import { CopyButton } from '../../controls/copy-button.tsx';
import { DialogButton } from '../../controls/dialog.tsx';
import { Form, LineForm } from '../../controls/form.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { Select } from '../../controls/select.tsx';
import { Switch } from '../../controls/switch.tsx';
import { changeTwitch } from './settings.tsx';

const RESULTS = [
  { value: 'all', label: 'All that are on stream' },
  { value: 'chat', label: 'Those played from chat' },
  { value: 'none', label: 'None' },
] as const;

const logOut = (): Promise<object | null> => orToast(api.twitch.login.$delete());

function LoginForms({ clientId, onDone }: { clientId: string | null; onDone: () => void }) {
  const logIn = async (json: { clientId: string } | { token: string }): Promise<void> => {
    if (await orToast(api.twitch.login.$post({ json }))) onDone();
  };
  return (
    <>
      <p>
        Twitch gives each streamer a client id for free. Getting one takes two-factor authentication on your account.
      </p>
      <ol class="steps">
        <li>
          Open{' '}
          <a href="https://dev.twitch.tv/console/apps/create" target="_blank" rel="noreferrer">
            Twitch's developer console
          </a>{' '}
          and register an application under any unused name.
        </li>
        <li>
          Give <code>http://localhost</code> as its redirect URL, <b>Chat Bot</b> as its category and <b>Public</b> as
          its client type.
        </li>
        <li>Choose Manage, and copy the Client ID.</li>
      </ol>
      <LineForm label="Client id" verb="Log in" initial={clientId ?? ''} onSubmit={(id) => logIn({ clientId: id })} />
      <Form class="line-form" onSubmit={(fields) => logIn({ token: String(fields.get('token')) })}>
        <label class="labelled grow">
          Or paste a token with chat:read and chat:edit
          <input type="password" name="token" autocomplete="off" />
        </label>
        <button type="submit">Use token</button>
      </Form>
    </>
  );
}

/** Whoever reads the code off the stream could log their own account in, so it is shown only when asked for. */
function Approval({ code, url }: { code: string; url: string }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <p role="status">Approve the log-in on Twitch, as the account that should answer in chat.</p>
      <div class="row">
        <a class="button primary" href={url} target="_blank" rel="noreferrer">
          Open Twitch
        </a>
        <CopyButton text={url} label="Copy link" />
        <button type="button" onClick={() => setShown(!shown)}>
          {shown ? 'Hide code' : 'Show code'}
        </button>
        <RequestButton onPress={logOut}>Cancel</RequestButton>
      </div>
      {shown && (
        <Secret what="The code">
          <p>
            At twitch.tv/activate, enter <code>{code}</code>
          </p>
        </Secret>
      )}
    </>
  );
}

export function Login({ login, answersProblem, settings }: TwitchStatus) {
  const logOutButton = <RequestButton onPress={logOut}>Log out</RequestButton>;
  return (
    <div class="card stack">
      {login.state === 'out' && (
        <div class="row">
          <p class="grow muted">
            {login.kept
              ? 'A log-in is kept, and not in use.'
              : 'Log in to answer in chat with results, mistakes and !doom.'}
          </p>
          {login.kept && logOutButton}
          <DialogButton label="Log in…" title="Log in to Twitch">
            {(close) => <LoginForms clientId={login.clientId} onDone={close} />}
          </DialogButton>
        </div>
      )}
      {login.state === 'waiting' && <Approval code={login.code} url={login.url} />}
      {login.state === 'in' && (
        <>
          <div class="row">
            <p class="grow tone-good">Answering as {login.name}.</p>
            {logOutButton}
          </div>
          <Select
            label="Results to post"
            class="setting"
            options={RESULTS}
            value={settings.results}
            onChange={(results) => changeTwitch({ results })}
          />
          <Switch
            label="Answer in a Shared Chat, in partners' channels too"
            on={settings.sharedChat}
            onChange={(on) => changeTwitch({ sharedChat: on })}
          />
        </>
      )}
      {login.problem && (
        <p class={login.problem === answersProblem ? 'tone-bad' : 'muted'} role="alert">
          {login.problem}
        </p>
      )}
    </div>
  );
}
