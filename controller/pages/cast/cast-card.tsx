import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { view } from '../connection/table.ts';
import { Problem, useAttempt } from '../controls/attempt.tsx';
import { ConfirmButton } from '../controls/confirm.tsx';
import { Dialog, DialogButton } from '../controls/dialog.tsx';
import { DropZone } from '../controls/drop-zone.tsx';
import { FileButton } from '../controls/file-button.tsx';
import { type Area, closePicture, cutOut, openPicture, type Picture } from '../media/pictures.ts';
import { upload } from '../media/upload.ts';
import { sayLost } from '../offers/offer-button.tsx';
import { CastForm } from './cast-form.tsx';
import { changeCast } from './change-cast.ts';
import { Cropper } from './cropper.tsx';
import { isFoe, Portrait, type Subject } from './portrait.tsx';

/** In pixels. An entrance or a death shows a portrait at most of the height of a 1080p picture. */
export const PORTRAIT_HEIGHT = 1000;

const titleOf = (subject: Subject): string => `${subject.name}: ${isFoe(subject) ? 'art' : 'portrait'}`;

function CropDialog({ subject, picture, onClose }: { subject: Subject; picture: Picture; onClose: () => void }) {
  useEffect(() => () => closePicture(picture), [picture]);
  async function save(area: Area): Promise<void> {
    const portrait = await upload(await cutOut(picture, area, PORTRAIT_HEIGHT));
    await changeCast(subject.id, { portrait });
    onClose();
  }
  return (
    <Dialog title={`Crop the picture of ${subject.name}`} onClose={onClose}>
      <Cropper picture={picture} onCrop={save} />
    </Dialog>
  );
}

interface Props {
  subject: Subject;
  class?: string;
  /** Stands beside the portrait, above its buttons. */
  children?: ComponentChildren;
}

/** Sets someone's portrait and, unless they are a foe, who plays them. A picture may be dropped anywhere on it. */
export function CastCard({ subject, class: look = '', children }: Props) {
  const [picture, setPicture] = useState<Picture>();
  const [attempt, problem] = useAttempt();
  const { id, name } = subject;
  const hasPortrait = Boolean(view.value?.cast[id]?.portrait);
  const take = (file: File) => attempt(async () => setPicture(await openPicture(file)));
  const pick = hasPortrait ? 'Replace' : 'Add a picture';
  return (
    <DropZone class={`cast-card stack ${look}`} onFile={take}>
      <div class="cast-head">
        <Portrait of={subject} />
        <div class="stack grow">
          {children}
          <div class="row">
            <FileButton label={pick} name={`${pick}: ${name}`} accept="image/*" onFile={take} />
            {hasPortrait && (
              <ConfirmButton
                label="Remove"
                name={`Remove the picture of ${name}`}
                question={`Remove the picture of ${name}? An emblem takes its place.`}
                onConfirm={() => attempt(() => changeCast(id, { portrait: null }))}
              />
            )}
          </div>
        </div>
      </div>
      <Problem text={problem} />
      {!isFoe(subject) && <CastForm subject={subject} />}
      {picture && <CropDialog subject={subject} picture={picture} onClose={() => setPicture(undefined)} />}
    </DropZone>
  );
}

/** Opens someone's card in a dialog. Without a label, the button is their portrait. */
export function CastButton({ subject, label }: { subject: Subject; label?: string }) {
  const title = titleOf(subject);
  const who = isFoe(subject) ? 'While a foe is hidden, nobody else can see its art.' : 'It is shown on stream.';
  return (
    <DialogButton
      label={label ?? <Portrait of={subject} />}
      name={label ? undefined : title}
      title={title}
      class={label ? undefined : 'portrait-button'}
      onLost={sayLost(title)}
    >
      {() => (
        <CastCard subject={subject}>
          <p class="muted">{who}</p>
        </CastCard>
      )}
    </DialogButton>
  );
}
