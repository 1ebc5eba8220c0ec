import { useState } from 'preact/hooks';
import { TWITCH_LIMITS } from '../../../../wire/limits.ts';
import type { TwitchSettings } from '../../../../wire/twitch-settings.ts';
import { api, orToast, replyOf } from '../../connection/api.ts';

export function changeTwitch(settings: Partial<TwitchSettings>): Promise<object | null> {
  // A double click on a switch would turn it back.
  return orToast(api.twitch.$patch({ json: settings }));
}

interface Props {
  label: string;
  setting: keyof typeof TWITCH_LIMITS;
  value: number;
}

export function SecondsSetting({ label, setting, value }: Props) {
  // What is typed stays until it is saved, whatever news comes from the controller.
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState('');
  async function save({ value: sent, valueAsNumber }: HTMLInputElement): Promise<void> {
    const reply = await replyOf(api.twitch.$patch({ json: { [setting]: valueAsNumber } }));
    setProblem(reply.ok ? '' : `${reply.error.message} It is still ${value}.`);
    if (reply.ok) setTyped((since) => (since === sent ? undefined : since));
  }
  return (
    <>
      <label class="setting">
        {label}
        <input
          type="number"
          min={0}
          max={TWITCH_LIMITS[setting]}
          value={typed ?? value}
          aria-invalid={problem !== ''}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => save(event.currentTarget)}
        />
      </label>
      {problem && (
        <p class="tone-bad" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
