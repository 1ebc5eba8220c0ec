import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { diskFull } from './faults.ts';

/** Fetches a text that was put aside. */
export type PutAside = () => Promise<string>;

const unwritable = (): never => {
  throw diskFull();
};

/** Where an import waits until all of it has been checked, so that a refused one never touches the database. */
export class Scratch {
  bytes = 0;

  private constructor(private readonly file: FileHandle) {}

  /** The file loses its name at once, so that not even a crash leaves it behind. */
  static async in(folder: string): Promise<Scratch> {
    const path = join(folder, `import-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600).catch(unwritable);
    await rm(path);
    return new Scratch(file);
  }

  async put(text: string): Promise<PutAside> {
    const [position, length] = [this.bytes, Buffer.byteLength(text)];
    await this.file.appendFile(text).catch(unwritable);
    this.bytes += length;
    return this.fetching(position, length);
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private fetching(position: number, length: number): PutAside {
    return async () => (await this.file.read({ buffer: Buffer.alloc(length), position })).buffer.toString();
  }
}
