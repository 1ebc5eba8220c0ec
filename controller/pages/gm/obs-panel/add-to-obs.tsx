import { useState } from 'preact/hooks';
import type { DragLink, LoaderFile, ObsStatus, OverlayPart } from '../../../../wire/obs.ts';
import { PARTS } from '../../../../wire/show.ts';
import { api, orToast } from '../../connection/api.ts';
import { Secret, secretsHidden } from '../../connection/secrets.tsx';
import { gmStatus, view } from '../../connection/table.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { CopyButton } from '../../controls/copy-button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { saveFile } from '../../controls/save-file.ts';
import { Select } from '../../controls/select.tsx';
import { toast } from '../../controls/toasts.tsx';
import { PART_NAMES } from '../show/part-names.ts';
import { addToObs, canAddSources } from './requests.ts';

export function AddToObs({ obs }: { obs: ObsStatus }) {
  const [picked, setPicked] = useState('');
  const [loader, setLoader] = useState<LoaderFile | null>(null);
  // A nameplate goes by its character's id, so that it stays picked through a rename.
  const options: { label: string; value: string; part: OverlayPart }[] = [
    { label: 'The whole overlay', value: '', part: {} },
    ...PARTS.map((show) => ({ label: PART_NAMES[show], value: show, part: { show } })),
    ...(view.value?.characters ?? []).map(({ id, name }) => ({
      label: `Nameplate: ${name}`,
      value: id,
      part: { character: name },
    })),
  ];
  const { value = '', part = {} } = options.find((option) => option.value === picked) ?? {};
  const stamp = JSON.stringify([part, gmStatus.value?.keys.replaced]);
  const [link] = useFetched(() => api.obs.link.$get({ query: part }), stamp);
  const makeLoader = async (): Promise<void> => setLoader(await orToast(api.obs.loader.$post({ json: part })));
  return (
    <div class="card stack">
      <div class="line-form">
        <Select label="Source" class="labelled grow" options={options} value={value} onChange={setPicked} />
        <RequestButton class={canAddSources(obs) ? 'primary' : undefined} onPress={() => addToObs(part)}>
          Add to OBS
        </RequestButton>
      </div>
      {(part.show || part.character) && (
        <p class="muted">So that it does not show twice, switch it off on the Overlay tab.</p>
      )}
      <div class="row">
        <span class="muted">Without a connection:</span>
        {link && <DragButton link={link} />}
        <RequestButton onPress={makeLoader}>Loader file</RequestButton>
      </div>
      {loader && <LoaderDialog loader={loader} onClose={() => setLoader(null)} />}
    </div>
  );
}

function DragButton({ link }: { link: DragLink }) {
  const explain = (event: Event): void => {
    event.preventDefault();
    toast('Drag this onto the preview in OBS, and answer Yes there.');
  };
  // A browser shows a link's address on hover, and this one holds the overlay's key.
  if (secretsHidden.value) return <span class="covered">The link is hidden with the secrets.</span>;
  return (
    <a class="button drag-link" href={link.url} onClick={explain}>
      Drag onto OBS
    </a>
  );
}

function LoaderDialog({ loader, onClose }: { loader: LoaderFile; onClose: () => void }) {
  return (
    <Dialog title="Loader file" onClose={onClose}>
      <p>
        A source stays blank if OBS starts before Doomcast. This file waits for Doomcast, and then shows the overlay.
      </p>
      <ol class="steps">
        <li>Drag the file onto the preview in OBS. Or add a Browser source, tick “Local file” and pick it.</li>
        <li>
          In the source’s properties, tick “Control audio via OBS”, and set the width and height to your canvas’s (for a
          nameplate, 480 and 360).
        </li>
      </ol>
      <Secret what="Its place on disk">
        <p>
          <code>{loader.path}</code>
        </p>
      </Secret>
      <div class="row">
        <CopyButton text={loader.path} label="Copy the path" class="primary" />
        <button type="button" onClick={() => saveFile(new Blob([loader.html], { type: 'text/html' }), loader.name)}>
          Save a copy
        </button>
      </div>
    </Dialog>
  );
}
