import { TWITCH_LIMITS } from '../../../../wire/limits.ts';
import type { TwitchSettings } from '../../../../wire/twitch-settings.ts';
import { api, orToast } from '../../connection/api.ts';

export const changeTwitch = (settings: Partial<TwitchSettings>): Promise<object | null> =>
  orToast(api.twitch.$patch({ json: settings }));

interface Props {
  label: string;
  setting: keyof typeof TWITCH_LIMITS;
  value: number;
}

export function SecondsSetting({ label, setting, value }: Props) {
  const save = async (input: HTMLInputElement): Promise<void> => {
    if (!(await changeTwitch({ [setting]: input.valueAsNumber }))) input.value = String(value);
  };
  // The input is uncontrolled, so that news from the controller cannot wipe what is being typed.
  return (
    <label class="setting">
      {label}
      <input
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = String(value);
        }}
        type="number"
        min={0}
        max={TWITCH_LIMITS[setting]}
        onChange={(event) => save(event.currentTarget)}
      />
    </label>
  );
}
