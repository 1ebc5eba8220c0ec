import { rememberKey } from '../../../../wire/key.ts';
import { useOverlayKey } from '../links/overlay-link.ts';

export function OverlayPreview() {
  const key = useOverlayKey();
  // On another computer the overlay needs its key. It gets it through storage, so that the key is nowhere in this page.
  if (key) rememberKey('overlay', key);
  const src = key ? '/overlay?preview' : undefined;
  return <iframe key={key} class="overlay-preview" title="The overlay, as viewers see it" src={src} tabIndex={-1} />;
}
