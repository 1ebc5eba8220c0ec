import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Handout } from '../../../engine/screen/handouts.ts';
import type { KeptHandout } from '../../../wire/journal.ts';
import { DialogButton } from '../controls/dialog.tsx';
import { useAddress } from '../media/use-media.ts';
import { ZoomedPicture } from './zoomed-picture.tsx';
import './handouts.css';

/** Each row fetches its picture, so a long journal is listed a part at a time. */
const ROWS_AT_A_TIME = 12;

function HandoutInFull({ handout: { title, text, picture } }: { handout: Handout }) {
  const address = useAddress(picture);
  return (
    <>
      {address && (
        <DialogButton
          class="handout-picture"
          name="Zoom in on the picture"
          title={title}
          wide
          label={
            <>
              <img src={address} alt="" />
              <small>Zoom in</small>
            </>
          }
        >
          {() => <ZoomedPicture address={address} />}
        </DialogButton>
      )}
      {text && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: A long letter is scrolled by the keys.
        <p class="handout-text" tabIndex={0}>
          {text}
        </p>
      )}
      {!text && !picture && <p class="muted">There is nothing on it but its title.</p>}
    </>
  );
}

function HandoutButton({ handout, about }: { handout: Handout; about: ComponentChildren }) {
  const address = useAddress(handout.picture);
  const label = (
    <>
      <span class="thumbnail">{address ? <img src={address} alt="" /> : <span aria-hidden="true">¶</span>}</span>
      <span class="grow">
        <span class="display">{handout.title}</span> <small class="muted">{about}</small>
      </span>
    </>
  );
  return (
    <DialogButton class="handout-button grow" label={label} title={handout.title}>
      {() => <HandoutInFull handout={handout} />}
    </DialogButton>
  );
}

interface Props {
  /** Oldest first. */
  handouts: KeptHandout[];
  /** The line under a title. */
  about: (handout: KeptHandout) => ComponentChildren;
  beside?: (handout: KeptHandout) => ComponentChildren;
}

/** The newest is on top, and each opens to be read. */
export function HandoutList({ handouts, about, beside }: Props) {
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const shown = handouts.slice(-most).reverse();
  return (
    <>
      <ul class="handouts">
        {shown.map((handout) => (
          // One that is being read stays open when it is given again.
          <li key={JSON.stringify([handout.title, handout.text, handout.picture])}>
            <HandoutButton handout={handout} about={about(handout)} />
            {beside?.(handout)}
          </li>
        ))}
      </ul>
      {handouts.length > most && (
        <button type="button" onClick={() => setMost(most + ROWS_AT_A_TIME)}>
          Show earlier ones ({handouts.length - most})
        </button>
      )}
    </>
  );
}
