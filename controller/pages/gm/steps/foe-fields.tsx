import { useEffect, useState } from 'preact/hooks';
import { PORTRAIT_HEIGHT } from '../../cast/cast-card.tsx';
import { Cropper } from '../../cast/cropper.tsx';
import { Problem, useAttempt } from '../../controls/attempt.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { DropZone } from '../../controls/drop-zone.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { Switch } from '../../controls/switch.tsx';
import { type Area, closePicture, cutOut, openPicture, type Picture } from '../../media/pictures.ts';
import { upload } from '../../media/upload.ts';
import { useAddress } from '../../media/use-media.ts';

/** How a step's foes come on. */
export interface Entrance {
  art?: string;
  reveal: boolean;
}

interface Props {
  entrance: Entrance;
  /** In this game, foes may wait off the stream. */
  canWait: boolean;
  onChange: (entrance: Entrance) => void;
}

export function EntranceFields({ entrance, canWait, onChange }: Props) {
  const [picture, setPicture] = useState<Picture>();
  const [attempt, problem] = useAttempt();
  const art = useAddress(entrance.art);
  useEffect(() => () => picture && closePicture(picture), [picture]);
  const take = (file: File) => attempt(async () => setPicture(await openPicture(file)));
  async function crop(whole: Picture, area: Area): Promise<void> {
    onChange({ ...entrance, art: await upload(await cutOut(whole, area, PORTRAIT_HEIGHT)) });
    setPicture(undefined);
  }
  return (
    <DropZone class="row field" onFile={take}>
      {art && <img class="foe-art" src={art} alt="The foe’s art" />}
      <FileButton label={entrance.art ? 'Replace the art' : 'Add art'} accept="image/*" onFile={take} />
      {entrance.art && (
        <button type="button" onClick={() => onChange({ reveal: entrance.reveal })}>
          Remove the art
        </button>
      )}
      <span class="grow" />
      {canWait && (
        <Switch
          label="On stream at once, unless secret"
          on={entrance.reveal}
          onChange={(reveal) => onChange({ ...entrance, reveal })}
        />
      )}
      <Problem text={problem} />
      {picture && (
        <Dialog title="Crop the art" onClose={() => setPicture(undefined)}>
          <Cropper picture={picture} onCrop={(area) => crop(picture, area)} />
        </Dialog>
      )}
    </DropZone>
  );
}
