import type { VNode } from 'preact';
import { TWITCH_LIMITS, type TwitchSettings } from '../../../../wire/twitch.ts';
import { api } from '../../connection/api.ts';

export const change = (settings: Partial<TwitchSettings>): Promise<object | null> => api('PATCH', '/twitch', settings);

interface SettingProps<Name extends keyof TwitchSettings> {
  label: string;
  setting: Name;
  value: TwitchSettings[Name];
}

export function Choice<Name extends 'whoRolls' | 'results'>(
  props: SettingProps<Name> & { options: Record<TwitchSettings[Name], string> },
): VNode {
  return (
    <label class="setting">
      {props.label}
      <select value={props.value} onChange={(event) => change({ [props.setting]: event.currentTarget.value })}>
        {Object.entries<string>(props.options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Seconds({ label, setting, value }: SettingProps<keyof typeof TWITCH_LIMITS>): VNode {
  const save = async (input: HTMLInputElement): Promise<void> => {
    if (!(await change({ [setting]: input.valueAsNumber }))) input.value = String(value);
  };
  // Left uncontrolled, so that news from the controller cannot wipe what is being typed.
  return (
    <label class="setting">
      {label}
      <input
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = String(value);
        }}
        type="number"
        class="seconds"
        min={0}
        max={TWITCH_LIMITS[setting]}
        onChange={(event) => save(event.currentTarget)}
      />
    </label>
  );
}
