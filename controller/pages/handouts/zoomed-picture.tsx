import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../media/pictures.ts';
import { useZoom } from '../media/use-zoom.ts';
import { ZoomSlider } from '../media/zoom-slider.tsx';

/** The whole picture at first, to be zoomed and moved about. */
export function ZoomedPicture({ address }: { address: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  const [natural, setNatural] = useState<Size>();
  useLayoutEffect(() => {
    // A phone may be turned on its side for a wide picture.
    const observer = new ResizeObserver(([seen]) => seen && setRoom(seen.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const { width, height } = natural ?? { width: 0, height: 0 };
  const fit = natural ? Math.min(room.width / width, room.height / height) : 0;
  const size = { width: width * fit, height: height * fit };
  const middle = { x: (room.width - size.width) / 2, y: (room.height - size.height) / 2 };
  const { transform, style, onKey, zoomTo } = useZoom(frame, size, middle);
  return (
    <>
      <div
        ref={frame}
        class="zoomed-picture"
        role="application"
        aria-label="The picture. The arrow keys move it, and plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keys move the picture.
        tabIndex={0}
        onKeyDown={onKey}
      >
        <img
          src={address}
          alt=""
          draggable={false}
          style={style}
          onLoad={({ currentTarget: image }) => setNatural({ width: image.naturalWidth, height: image.naturalHeight })}
        />
      </div>
      <ZoomSlider scale={transform.k} onChange={zoomTo} />
    </>
  );
}
