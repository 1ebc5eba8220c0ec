import { ObsPanel } from '../obs-panel/obs-panel.tsx';
import { PreShowCheck } from '../obs-panel/pre-show-check.tsx';
import { TwitchPanel } from '../twitch-panel/twitch-panel.tsx';
import { Addresses } from './addresses.tsx';

export function StreamTab() {
  return (
    <div class="columns">
      <div class="column">
        <PreShowCheck />
        <Addresses />
      </div>
      <div class="column">
        <ObsPanel />
      </div>
      <div class="column">
        <TwitchPanel />
      </div>
    </div>
  );
}
