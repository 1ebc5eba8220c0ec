import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { MEDIA_LIMITS } from '../../../wire/limits.ts';
import { MEDIA_FORMATS, type MediaKind } from '../../../wire/media.ts';
import { tooLarge } from '../../body.ts';
import { checkMedia, formatFor } from '../../media/reading.ts';
import { Problem } from '../../problem.ts';
import { idOf, type MediaFile } from '../../store/folder/media.ts';

/** A campaign's files, each with the twin that macOS packs beside it, come to less. */
const MOST_FILES = 10_000;
const ID_LENGTH = 64;

const badZip = (message: string): Problem => new Problem(400, 'bad-zip', message);

function refuseZip(thrown: unknown): never {
  if (thrown instanceof Problem) throw thrown;
  // The library tells its faults apart only by their messages.
  const odd = String(thrown).match(/(?:relative path|absolute path|characters in fileName): (.{0,80})/)?.[1];
  throw badZip(
    odd
      ? `This zip has a file whose name leads out of it: ${odd}`
      : 'This zip is damaged or cut short. Save or download it again.',
  );
}

/** A zip of one JSON file and its media. Files are found by name in any folder, and no name is ever used as a path. */
export class Zip {
  private readonly entries: Entry[] = [];
  private readonly byId = new Map<string, Entry>();

  private constructor(private readonly zip: ZipFile) {}

  /** The caller closes the file. */
  static async open(fd: number): Promise<Zip> {
    const { fromFdPromise } = await import('yauzl');
    try {
      const zip = await fromFdPromise(fd, { autoClose: false });
      if (zip.entryCount > MOST_FILES) throw tooLarge('a zip holds at most 10,000 files');
      const opened = new Zip(zip);
      // macOS puts a hidden twin beside each file that it packs.
      for await (const entry of zip.eachEntry()) if (!/(^|\/)\._/.test(entry.fileName)) opened.add(entry);
      if (opened.entries.some((entry) => entry.isEncrypted()))
        throw badZip('This zip has a password. Pack it again without one.');
      return opened;
    } catch (thrown) {
      refuseZip(thrown);
    }
  }

  /** The size of its files once they are unpacked. None can turn out larger than it says. */
  get bytes(): number {
    return this.entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  }

  json(): { size: number; bytes: AsyncIterable<Uint8Array> } {
    const [entry, other] = this.entries.filter(({ fileName }) => /\.json$/i.test(fileName));
    if (!entry) throw badZip('This zip holds no campaign, theme or run sheet from Doomcast.');
    if (other)
      throw badZip(
        `This zip holds both ${entry.fileName} and ${other.fileName}. Pack one campaign, theme or run sheet.`,
      );
    return { size: entry.uncompressedSize, bytes: this.unpacked(entry) };
  }

  /** Holds the file to its id, and to all that an upload is held to. */
  async check(id: string, kind: MediaKind): Promise<void> {
    const { fileName } = this.entryFor(id);
    try {
      const file = await this.media(id);
      if ((await idOf(file.bytes)) !== id) throw badZip('It has been changed or damaged since it was saved.');
      if (MEDIA_FORMATS[file.format].kind !== kind) throw badZip(`It is not a ${kind}.`);
      await checkMedia(file);
    } catch (thrown) {
      throw thrown instanceof Problem ? badZip(`${fileName} in this zip cannot be used. ${thrown.message}`) : thrown;
    }
  }

  async media(id: string): Promise<MediaFile> {
    const entry = this.entryFor(id);
    if (entry.uncompressedSize > MEDIA_LIMITS.bytes) throw badZip('It is larger than 10 MiB.');
    const bytes = await buffer(this.unpacked(entry));
    return { bytes, format: await formatFor(bytes) };
  }

  private add(entry: Entry): void {
    this.entries.push(entry);
    const id = posix.basename(entry.fileName).toLowerCase().slice(0, ID_LENGTH);
    if (!this.byId.has(id)) this.byId.set(id, entry);
  }

  private entryFor(id: string): Entry {
    const entry = this.byId.get(id);
    if (!entry) throw badZip(`A file is missing from this zip: media/${id}.`);
    return entry;
  }

  private async *unpacked(entry: Entry): AsyncGenerator<Uint8Array> {
    let checksum = 0;
    try {
      for await (const chunk of await this.zip.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (checksum !== entry.crc32) throw new Error('The checksum differs.');
    } catch (thrown) {
      refuseZip(thrown);
    }
  }
}
