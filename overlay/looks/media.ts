import QuickLRU from 'quick-lru';
import { fetchMedia } from '../../wire/media.ts';

/** The overlay's page puts in its own way to fetch a file, with its key. */
export const mediaSource = { fetch: (id: string): Promise<Blob> => fetchMedia(id, undefined) };

/** The waits before a file that failed is tried again. After the last, it starts over if the file is still wanted. */
const RETRY_SECONDS = [2, 10, 60];

interface Handling<Decoded> {
  /** It keeps at least this many files, and at most twice as many. */
  most: number;
  decode(file: Blob, id: string): Promise<Decoded>;
  /** A file has arrived or been given up, so whatever shows one should ask for it again. */
  settled?(): void;
  drop?(decoded: Decoded): void;
}

/** The show's own files of one kind, each fetched and decoded once. */
export class MediaCache<Decoded> {
  private readonly files: QuickLRU<string, Decoded>;
  private readonly awaited = new Set<string>();

  constructor(private readonly handling: Handling<Decoded>) {
    this.files = new QuickLRU({ maxSize: handling.most, onEviction: (_id, decoded) => handling.drop?.(decoded) });
  }

  /** Gives the file if it is here, and otherwise sends for it. */
  get(id: string): Decoded | undefined {
    const decoded = this.files.get(id);
    if (!decoded && !this.awaited.has(id)) void this.load(id);
    return decoded;
  }

  private async load(id: string): Promise<void> {
    this.awaited.add(id);
    for (const seconds of RETRY_SECONDS) {
      const decoded = await mediaSource
        .fetch(id)
        .then((file) => this.handling.decode(file, id))
        .catch(() => undefined);
      if (decoded) {
        this.files.set(id, decoded);
        break;
      }
      await new Promise((resume) => setTimeout(resume, seconds * 1000));
    }
    this.awaited.delete(id);
    this.handling.settled?.();
  }
}
