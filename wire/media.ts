/** The files that Doomcast stores, by their endings. */
export const MEDIA_FORMATS = {
  webp: { kind: 'picture', type: 'image/webp' },
  mp3: { kind: 'sound', type: 'audio/mpeg' },
  ogg: { kind: 'sound', type: 'audio/ogg' },
  wav: { kind: 'sound', type: 'audio/wav' },
  woff2: { kind: 'font', type: 'font/woff2' },
  ttf: { kind: 'font', type: 'font/ttf' },
  otf: { kind: 'font', type: 'font/otf' },
} as const;

export type MediaFormat = keyof typeof MEDIA_FORMATS;
export type MediaKind = (typeof MEDIA_FORMATS)[MediaFormat]['kind'];

/** A picture's or a font's own address cannot carry a key, so screens fetch the file and use the blob. */
export async function fetchMedia(id: string, key: string | undefined): Promise<Blob> {
  const response = await fetch(`/api/media/${id}`, { headers: key ? { Authorization: `Bearer ${key}` } : {} });
  if (!response.ok) throw new Error(`The file ${id} could not be fetched: ${response.status}.`);
  return response.blob();
}
