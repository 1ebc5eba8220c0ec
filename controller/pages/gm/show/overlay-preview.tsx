import { rememberKey } from '../../../../wire/key.ts';
import { layoutFor } from '../../../../wire/show.ts';
import { show } from '../../connection/table.ts';
import { styleOf } from '../canvas/box.tsx';
import { canvasFor, isUpright } from '../canvas/canvas-size.ts';
import { useOverlayKey } from '../links/overlay-link.ts';

/** An upright preview is no wider than this, so that it fits on the page. */
const UPRIGHT_PX = 240;

interface FrameProps {
  /** More of the overlay's query, such as `&sample`. */
  query?: string;
  onLoad?: (page: Document) => void;
}

export function OverlayFrame({ query = '', onLoad }: FrameProps) {
  const key = useOverlayKey();
  // On another computer the overlay needs its key. It gets it through storage, so that the key is nowhere in this page.
  if (key) rememberKey('overlay', key);
  return (
    <iframe
      key={`${key} ${query}`}
      class="canvas-overlay"
      title="The overlay, as viewers see it"
      src={key ? `/overlay?preview${query}` : undefined}
      tabIndex={-1}
      onLoad={({ currentTarget: { contentDocument } }) => contentDocument && onLoad?.(contentDocument)}
    />
  );
}

/** What is on stream, in the shape of its canvas and over stand-ins for its cameras. */
export function OverlayPreview({ query }: Pick<FrameProps, 'query'>) {
  const layout = layoutFor(show.value, null);
  const canvas = canvasFor(layout);
  const style = {
    aspectRatio: `${canvas.width} / ${canvas.height}`,
    ...(isUpright(canvas) && { maxWidth: `${UPRIGHT_PX}px`, marginInline: 'auto' }),
  };
  return (
    <div class="overlay-preview" style={style}>
      {layout.cameras.map((camera, at) => (
        <div key={at} class="stand-in" style={styleOf(camera)} />
      ))}
      <OverlayFrame query={query} />
    </div>
  );
}
