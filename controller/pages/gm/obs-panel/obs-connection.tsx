import type { ObsStatus } from '../../../../wire/obs.ts';
import { api, orToast } from '../../connection/api.ts';
import { Form } from '../../controls/form.tsx';
import { RequestButton } from '../../controls/request-button.tsx';

function DisconnectButton() {
  return <RequestButton onPress={() => orToast(api.obs.connection.$delete())}>Disconnect</RequestButton>;
}

function connect(fields: FormData): Promise<unknown> {
  const json = { url: String(fields.get('url')), password: String(fields.get('password')) };
  return orToast(api.obs.connection.$put({ json }));
}

export function ObsConnection({ obs }: { obs: ObsStatus }) {
  return (
    <div class="card stack">
      {obs.state === 'connected' ? (
        <div class="row">
          <p class="grow tone-good">Connected to OBS {obs.version}</p>
          <DisconnectButton />
        </div>
      ) : (
        <ConnectForm obs={obs} />
      )}
      {obs.problem && (
        <p class="tone-bad" role="alert">
          {obs.problem}
        </p>
      )}
    </div>
  );
}

function ConnectForm({ obs }: { obs: ObsStatus }) {
  return (
    <Form class="stack" onSubmit={connect}>
      {obs.state === 'off' && (
        <p class="muted">
          In OBS, open Tools → WebSocket Server Settings and enable the server. Show Connect Info has the password.
        </p>
      )}
      <div class="line-form">
        <label class="labelled grow">
          OBS address
          <input
            key={obs.url}
            type="text"
            name="url"
            required
            autocomplete="off"
            defaultValue={obs.url ?? 'ws://127.0.0.1:4455'}
          />
        </label>
        <label class="labelled grow">
          OBS password
          <input type="password" name="password" autocomplete="off" placeholder={obs.hasPassword ? 'As before' : ''} />
        </label>
      </div>
      <div class="row">
        <button type="submit" class="primary">
          {obs.state === 'connecting' ? 'Connecting…' : 'Connect'}
        </button>
        {obs.state !== 'off' && <DisconnectButton />}
      </div>
    </Form>
  );
}
