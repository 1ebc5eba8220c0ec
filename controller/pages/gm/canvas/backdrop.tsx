import { effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { api, orToast } from '../../connection/api.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { toast } from '../../controls/toasts.tsx';
import { openName } from '../layouts/editing.ts';
import { obsScenes, sceneOfOpenLayout } from '../layouts/scenes.ts';

/** The address of the picture behind each layout. It stays in this page, and null is one that the GM took away. */
export const backdrops = signal<ReadonlyMap<string, string | null>>(new Map());

function setBackdrop(name: string, address: string | null): void {
  const old = backdrops.peek().get(name);
  if (old) URL.revokeObjectURL(old);
  backdrops.value = new Map(backdrops.peek()).set(name, address);
}

// A picture may show a map that the players have yet to see.
effect(() => {
  if (secretsHidden.value) for (const name of backdrops.peek().keys()) setBackdrop(name, null);
});

async function putBehind(name: string, picture: Blob): Promise<void> {
  const src = URL.createObjectURL(picture);
  try {
    await Object.assign(new Image(), { src }).decode();
    setBackdrop(name, src);
  } catch {
    URL.revokeObjectURL(src);
    toast('That file is not a picture that this browser can show. Use a PNG, a JPEG or a WebP.', 'bad');
  }
}

export async function takeSnapshot(scene: string | undefined): Promise<void> {
  const name = openName.value;
  const answer = await orToast(api.obs.snapshot.$get({ query: { scene } }));
  if (answer) await putBehind(name, new Blob([answer.svg], { type: 'image/svg+xml' }));
}

export function BackdropButtons() {
  const [name, scene, obs] = [openName.value, sceneOfOpenLayout(), obsScenes()];
  useEffect(() => {
    if (scene && !backdrops.value.has(name) && !secretsHidden.value) void takeSnapshot(scene);
  }, [name, scene]);
  return (
    <>
      {obs && <RequestButton onPress={() => takeSnapshot(scene)}>Snapshot from OBS</RequestButton>}
      <FileButton label="Drop or pick a picture" takesDrops onFile={(file) => putBehind(name, file)} />
      {backdrops.value.get(name) && (
        <button type="button" class="quiet" aria-label="Remove the picture" onClick={() => setBackdrop(name, null)}>
          ✕
        </button>
      )}
    </>
  );
}
