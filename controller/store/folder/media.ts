import { subtle } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { MEDIA_FORMATS, type MediaFormat, type MediaKind } from '../../../wire/media.ts';
import { diskFull, isUnwritable } from '../faults.ts';
import { namesIn, OWNER_ONLY } from './files.ts';

const NAME = new RegExp(`^([\\da-f]{64})\\.(${Object.keys(MEDIA_FORMATS).join('|')})$`);

export interface MediaFile {
  bytes: Buffer<ArrayBuffer>;
  format: MediaFormat;
}

/** A file's id is its SHA-256. This works it out on another thread. */
export const idOf = async (bytes: MediaFile['bytes']): Promise<string> =>
  Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');

/** Pictures, sounds and fonts, each stored once, under its id. A file with any other name is left alone. */
export class MediaFolder {
  private readonly folder: string;
  private readonly formats = new Map<string, MediaFormat>();
  private readonly sizes = new Map<string, number>();
  private readonly oneAtATime = pLimit(1);

  constructor(parent: string) {
    this.folder = join(parent, 'media');
    for (const name of namesIn(this.folder)) {
      const [, id, format] = name.match(NAME) ?? [];
      if (id) this.formats.set(id, format as MediaFormat);
    }
  }

  kindOf(id: string): MediaKind | undefined {
    const format = this.formats.get(id);
    return format && MEDIA_FORMATS[format].kind;
  }

  nameOf(id: string): string {
    return `${id}.${this.formats.get(id)}`;
  }

  /** In bytes. A file that is not there takes none. */
  sizeOf(id: string): number {
    if (!this.formats.has(id)) return 0;
    const size = this.sizes.get(id) ?? statSync(this.pathOf(id), { throwIfNoEntry: false })?.size ?? 0;
    this.sizes.set(id, size);
    return size;
  }

  /** Gives nothing for a file that is unknown, or that has been lost or damaged on the disk. */
  async read(id: string): Promise<MediaFile | undefined> {
    const format = this.formats.get(id);
    const bytes = format && (await readFile(this.pathOf(id)).catch(() => undefined));
    return bytes && (await idOf(bytes)) === id ? { bytes, format } : undefined;
  }

  /** Gives the id once the file is on the disk. One that is there already counts as new, and is mended if need be. */
  async put({ bytes, format }: MediaFile): Promise<string> {
    const id = await idOf(bytes);
    await this.oneAtATime(async () => {
      const part = join(this.folder, 'unfinished');
      try {
        if (await this.read(id)) return await utimes(this.pathOf(id), new Date(), new Date());
        await mkdir(this.folder, { recursive: true, mode: OWNER_ONLY.folder });
        await writeFile(part, bytes, { mode: OWNER_ONLY.file, flush: true });
        await rename(part, join(this.folder, `${id}.${format}`));
      } catch (thrown) {
        await rm(part, { force: true }).catch(() => {});
        throw isUnwritable(thrown) ? diskFull() : thrown;
      }
      this.formats.set(id, format);
      this.sizes.set(id, bytes.length);
    });
    return id;
  }

  /** Copies those of these files that are sound there. */
  async copyFrom(other: MediaFolder, ids: Iterable<string>): Promise<void> {
    for (const id of ids) {
      const file = await other.read(id);
      if (file) await this.put(file);
    }
  }

  /** Removes the files that were stored before this time, and that are not needed. */
  sweep(before: number, needed: () => Set<string>): Promise<void> {
    return this.oneAtATime(async () => {
      const old: string[] = [];
      for (const id of this.formats.keys()) {
        const stats = await stat(this.pathOf(id)).catch(() => undefined);
        // This spares `sizeOf` asking the disk while the table waits.
        this.sizes.set(id, stats?.size ?? 0);
        if (!stats || stats.mtimeMs < before) old.push(id);
      }
      // Nothing is awaited from asking what is needed until the rest are forgotten, so none can come into use between.
      const kept = old.length > 0 ? needed() : new Set();
      const unused = old.filter((id) => !kept.has(id));
      const paths = unused.map((id) => this.pathOf(id));
      for (const id of unused) this.formats.delete(id);
      for (const path of paths) await rm(path, { force: true });
    });
  }

  private pathOf(id: string): string {
    return join(this.folder, this.nameOf(id));
  }
}
