import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { diskFull } from '../../store/faults.ts';

/** Reads a text back from the scratch file. */
export type ReadBack = () => Promise<string>;

/** Left to itself, the system writes the whole file out at once, and a command's own flush waits behind that. */
const FLUSH_BYTES = 2 ** 20;

const unwritable = (): never => {
  throw diskFull();
};

/** Where an import waits until all of it has been checked, so that a refused one never touches the database. */
export class ScratchFile {
  bytes = 0;
  private flushed = 0;

  private constructor(private readonly file: FileHandle) {}

  /** The file loses its name at once, so that not even a crash leaves it behind. */
  static async in(folder: string): Promise<ScratchFile> {
    const path = join(folder, `import-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600).catch(unwritable);
    await rm(path);
    return new ScratchFile(file);
  }

  get fd(): number {
    return this.file.fd;
  }

  async put(text: string | Uint8Array): Promise<ReadBack> {
    const [position, length] = [this.bytes, Buffer.byteLength(text)];
    await this.file.appendFile(text).catch(unwritable);
    this.bytes += length;
    if (this.bytes - this.flushed >= FLUSH_BYTES) {
      this.flushed = this.bytes;
      await this.file.datasync().catch(unwritable);
    }
    return this.readBack(position, length);
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private readBack(position: number, length: number): ReadBack {
    return async () => (await this.file.read({ buffer: Buffer.alloc(length), position })).buffer.toString();
  }
}

/** A long list that waits in a scratch file. Each batch reads back as a JSON list. */
export class Batches {
  readonly stored: ReadBack[] = [];
  private waiting = '';

  constructor(private readonly scratch: ScratchFile) {}

  add(json: string): void {
    this.waiting += `,${json}`;
  }

  /** Writes what has been added, once there is this much of it. */
  async write(leastLength: number): Promise<void> {
    if (this.waiting.length < leastLength) return;
    this.stored.push(await this.scratch.put(`[${this.waiting.slice(1)}]`));
    this.waiting = '';
  }
}
