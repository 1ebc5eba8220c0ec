import { useState } from 'preact/hooks';
import { plural } from '../../../../engine/text.ts';
import type { CanvasSize, SceneSource } from '../../../../wire/obs.ts';
import { LAYOUT_LIMITS } from '../../../../wire/show.ts';
import { api } from '../../connection/api.ts';
import { view } from '../../connection/table.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { Select } from '../../controls/select.tsx';
import { Switch } from '../../controls/switch.tsx';
import { takeSnapshot } from '../canvas/backdrop.tsx';
import { isUpright } from '../canvas/canvas-size.ts';
import { openTab } from '../header/tabs.ts';
import { edit, openLayout } from '../layouts/editing.ts';
import { obsScenes, sceneOfOpenLayout } from '../layouts/scenes.ts';
import { CameraPicture } from './camera-picture.tsx';
import { seatedByName } from './seats.ts';

interface FoundProps {
  scene: string;
  canvas: CanvasSize;
  sources: SceneSource[];
  onDone: () => void;
}

function Found({ scene, canvas, sources, onDone }: FoundProps) {
  const [ticked, setTicked] = useState(sources.map(({ likely }) => likely));
  const chosen = sources.filter((_, at) => ticked[at]).slice(0, LAYOUT_LIMITS.cameras);
  const cameras = seatedByName(chosen, view.value?.characters ?? [], view.value?.cast ?? {}, openLayout.value.cameras);

  function use(): void {
    void edit({ cameras, upright: isUpright(canvas) });
    void takeSnapshot(scene);
    onDone();
  }

  if (sources.length === 0) {
    return (
      <p>
        Nothing in this scene looks like a camera. If one source shows the whole call, pick an arrangement, and drag its
        cameras onto the faces in the snapshot.
      </p>
    );
  }
  return (
    <>
      <CameraPicture cameras={cameras} canvas={canvas} />
      <fieldset class="found-sources">
        <legend class="muted">Which of these sources are cameras?</legend>
        {sources.map(({ source }, at) => (
          <Switch
            key={at}
            label={source}
            on={ticked[at] === true}
            onChange={(on) => setTicked(ticked.map((old, place) => (place === at ? on : old)))}
          />
        ))}
      </fieldset>
      <button type="button" class="primary" disabled={cameras.length === 0} onClick={use}>
        Use {plural(cameras.length, 'camera')}
      </button>
    </>
  );
}

function InScene({ scenes, first, onDone }: { scenes: string[]; first: string; onDone: () => void }) {
  const [scene, setScene] = useState(first);
  const [found] = useFetched(() => api.obs.cameras.$get({ query: { scene } }), scene);
  const options = scenes.map((name) => ({ label: name, value: name }));
  return (
    <>
      <Select label="Scene" class="setting" options={options} value={scene} onChange={setScene} />
      {found?.scene === scene && <Found key={scene} {...found} onDone={onDone} />}
    </>
  );
}

export function FromObs({ onDone }: { onDone: () => void }) {
  const obs = obsScenes();
  if (obs) {
    const scenes = obs.scenes.map(({ name }) => name);
    return <InScene scenes={scenes} first={sceneOfOpenLayout() ?? obs.liveScene} onDone={onDone} />;
  }
  return (
    <>
      <p>OBS is not connected. Once it is, Doomcast can see where your cameras are.</p>
      <button type="button" class="primary" onClick={() => openTab('Stream')}>
        Connect on the Stream tab
      </button>
    </>
  );
}
