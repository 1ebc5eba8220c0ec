import { rememberKey } from '../../../../wire/key.ts';
import { layoutFor } from '../../../../wire/show.ts';
import { show } from '../../connection/table.ts';
import { canvasFor, isUpright } from '../canvas/canvas-size.ts';
import { useOverlayKey } from '../links/overlay-link.ts';

/** An upright preview is no wider than this, so that it fits on the page. */
const UPRIGHT_PX = 240;

interface FrameProps {
  class: string;
  /** More of the overlay's query, such as `&sample`. */
  query?: string;
  style?: Record<string, string>;
  onLoad?: (page: Document) => void;
}

export function OverlayFrame({ query = '', onLoad, ...rest }: FrameProps) {
  const key = useOverlayKey();
  // On another computer the overlay needs its key. It gets it through storage, so that the key is nowhere in this page.
  if (key) rememberKey('overlay', key);
  return (
    <iframe
      key={`${key} ${query}`}
      title="The overlay, as viewers see it"
      src={key ? `/overlay?preview${query}` : undefined}
      tabIndex={-1}
      onLoad={({ currentTarget: { contentDocument } }) => contentDocument && onLoad?.(contentDocument)}
      {...rest}
    />
  );
}

/** What is on stream, in the shape of its canvas. */
export function OverlayPreview() {
  const canvas = canvasFor(layoutFor(show.value, null));
  const style = {
    aspectRatio: `${canvas.width} / ${canvas.height}`,
    ...(isUpright(canvas) && { maxWidth: `${UPRIGHT_PX}px`, marginInline: 'auto' }),
  };
  return <OverlayFrame class="overlay-preview" style={style} />;
}
