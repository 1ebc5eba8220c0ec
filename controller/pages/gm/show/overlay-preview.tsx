import type { VNode } from 'preact';
import { rememberKey } from '../../../../wire/key.ts';
import { useOverlayUrl } from '../links/use-overlay-url.ts';

export function OverlayPreview(): VNode {
  const overlay = useOverlayUrl();
  const key = overlay && new URLSearchParams(new URL(overlay).hash.slice(1)).get('key');
  // From another computer it needs the key. That goes by storage, so that it is nowhere in this page.
  if (key) rememberKey('overlay', key);
  const src = key ? '/overlay?preview' : undefined;
  return <iframe key={key} class="overlay-preview" title="The overlay, as viewers see it" src={src} tabIndex={-1} />;
}
