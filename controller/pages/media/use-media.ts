import { useEffect, useState } from 'preact/hooks';
import { fetchMedia } from '../../../wire/media.ts';
import { key } from '../connection/key.ts';
import { connection } from '../connection/table.ts';

/**
 * Makes a hook that gives a stored file once it has been fetched and opened. An id is the file's hash, so each is
 * opened once. One that failed is tried again on reconnecting.
 */
function mediaHook<T>(open: (file: Blob, id: string) => T | Promise<T>) {
  const opened = new Map<string, T>();
  const opening = new Map<string, Promise<unknown>>();
  function load(id: string): Promise<unknown> {
    const work =
      opening.get(id) ??
      fetchMedia(id, key)
        .then(async (file) => opened.set(id, await open(file, id)))
        .catch(() => opening.delete(id));
    opening.set(id, work);
    return work;
  }
  return (id: string | null | undefined): T | undefined => {
    const [, setLoaded] = useState<T>();
    const live = connection.value.state === 'live';
    useEffect(() => {
      if (id && live) void load(id).then(() => setLoaded(opened.get(id)));
    }, [id, live]);
    return id ? opened.get(id) : undefined;
  };
}

/** An address for an `<img>` or an `<audio>`. */
export const useAddress = mediaHook((file) => URL.createObjectURL(file));

/** The name of a font family. */
export const useFont = mediaHook(async (file, id) => {
  const face = await new FontFace(`font-${id}`, await file.arrayBuffer()).load();
  document.fonts.add(face);
  return face.family;
});
