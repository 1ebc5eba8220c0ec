import { TWITCH_LIMITS } from '../../../../wire/limits.ts';
import type { TwitchSettings } from '../../../../wire/twitch-settings.ts';
import { api, orToast } from '../../connection/api.ts';
import { Select } from '../../controls/select.tsx';

export const changeTwitch = (settings: Partial<TwitchSettings>): Promise<object | null> =>
  orToast(api.twitch.$patch({ json: settings }));

interface SettingProps<Name extends keyof TwitchSettings> {
  label: string;
  setting: Name;
  value: TwitchSettings[Name];
}

export function SelectSetting<Name extends 'whoRolls' | 'results'>(
  props: SettingProps<Name> & { options: Record<TwitchSettings[Name], string> },
) {
  const options = Object.entries<string>(props.options).map(([value, label]) => ({ label, value }));
  return (
    <Select
      label={props.label}
      class="setting"
      options={options}
      value={props.value}
      onChange={(value) => changeTwitch({ [props.setting]: value })}
    />
  );
}

export function SecondsSetting({ label, setting, value }: SettingProps<keyof typeof TWITCH_LIMITS>) {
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
