/** A picture's or a font's own address cannot carry a key, so screens fetch the file and use the blob. */
export async function fetchMedia(id: string, key: string | undefined): Promise<Blob> {
  const response = await fetch(`/api/media/${id}`, { headers: key ? { Authorization: `Bearer ${key}` } : {} });
  if (!response.ok) throw new Error(`The file ${id} could not be fetched: ${response.status}.`);
  return response.blob();
}
