import type { TwitchStatus } from '../../../../wire/twitch.ts';
import type { TwitchSettings } from '../../../../wire/twitch-settings.ts';
import { LineForm } from '../../controls/form.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { Section } from '../../controls/section.tsx';
import { Select } from '../../controls/select.tsx';
import { Switch } from '../../controls/switch.tsx';
import { Login } from './login.tsx';
import { changeTwitch, SecondsSetting } from './settings.tsx';

const WHO_ROLLS = [
  { value: 'everyone', label: 'Everyone' },
  { value: 'subscribers', label: 'Subscribers' },
  { value: 'nobody', label: 'Nobody' },
] as const;

function Channel({ state, problem, settings }: TwitchStatus) {
  const { channel } = settings;
  const [text, tone] = {
    off: ['Name a channel to read its chat. That needs no log-in.', 'muted'],
    connecting: [`Connecting to ${channel}…`, 'muted'],
    connected: [`Reading the chat of ${channel}.`, 'tone-good'],
    failed: ['Not connected.', 'tone-bad'],
  }[state];
  return (
    <div class="card stack">
      <LineForm
        label="Channel"
        verb="Read chat"
        initial={channel ?? ''}
        placeholder="twitch.tv/yourname"
        onSubmit={(typed) => changeTwitch({ channel: typed })}
      />
      <div class="row">
        <p class={`grow ${tone}`} role="status">
          {problem ?? text}
        </p>
        {channel && <RequestButton onPress={() => changeTwitch({ channel: null })}>Stop reading</RequestButton>}
      </div>
    </div>
  );
}

function Viewers({ moderators, hideNames, ...settings }: TwitchSettings) {
  return (
    <div class="card stack">
      <Select
        label="Viewers who may roll"
        class="setting"
        options={WHO_ROLLS}
        value={settings.whoRolls}
        onChange={(whoRolls) => changeTwitch({ whoRolls })}
      />
      <SecondsSetting label="Seconds between one viewer's rolls" setting="cooldown" value={settings.cooldown} />
      <Switch label="Hide viewers' names on stream" on={hideNames} onChange={(on) => changeTwitch({ hideNames: on })} />
      <Switch
        label="Moderators have the GM's commands"
        on={moderators}
        onChange={(on) => changeTwitch({ moderators: on })}
      />
      <SecondsSetting label="Stream delay in seconds" setting="streamDelay" value={settings.streamDelay} />
      <p class="muted">
        Results in chat wait this long so as not to spoil a roll, and votes stay open this much longer.
      </p>
    </div>
  );
}

export function TwitchPanel({ twitch }: { twitch: TwitchStatus }) {
  return (
    <Section title="Twitch chat" class="twitch">
      <Channel {...twitch} />
      <Login {...twitch} />
      <Viewers {...twitch.settings} />
    </Section>
  );
}
