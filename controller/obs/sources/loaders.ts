import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { type LoaderFile, type OverlayPart, partSchema } from '../../../wire/obs.ts';
import type { OutletTable, Saved } from '../../table/outlet.ts';
import { nameOf, samePart } from './parts.ts';

/** The page stays blank and silent while it waits, since it is on stream. An address holds no `<`, so none can end the script. */
const pageFor = (overlay: string): string => `<!doctype html>
<meta charset="utf-8">
<title>Waiting for Doomcast</title>
<script>
  const overlay = ${JSON.stringify(new URL(overlay).href)};
  async function knock() {
    const options = { cache: 'no-store', signal: AbortSignal.timeout(5000) };
    const health = await fetch(new URL('/api/health', overlay), options).then((answer) => answer.json()).catch(() => null);
    if (health?.ok === true) location.replace(overlay);
    else setTimeout(knock, 1000);
  }
  knock();
</script>
`;

/** The address that a loader file leads to, wherever it was saved and whatever it is called. */
export async function addressIn(file: string | URL): Promise<string | undefined> {
  const html = await readFile(file, 'utf8').catch(() => '');
  return /<title>Waiting for Doomcast<\/title>\s*<script>\s*const overlay = "(.+)";/.exec(html)?.[1];
}

/** Local files that wait for the controller and then go to the overlay, for an OBS that starts first. */
export class Loaders {
  private readonly folder: string;
  private readonly made: Saved<OverlayPart[]>;

  constructor(
    private readonly table: OutletTable,
    dataDir: string,
  ) {
    this.folder = resolve(dataDir, 'obs');
    this.made = table.saved('obs.loaders', z.array(partSchema), [{}]);
  }

  make(part: OverlayPart): LoaderFile {
    const file = this.write(part);
    this.made.set([...this.made.get().filter((other) => !samePart(other, part)), part]);
    return file;
  }

  /** Writes every loader file again, since the port or the key may be new. */
  renew(): void {
    for (const part of this.made.get()) this.write(part);
  }

  private write(part: OverlayPart): LoaderFile {
    const safe = nameOf(part).replace(/[^\p{L}\p{M}\p{N} '-]/gu, (sign) => `(${sign.codePointAt(0)})`);
    const name = `${safe}.html`;
    const file = { name, path: join(this.folder, name), html: pageFor(this.table.overlayUrl(part)) };
    // It holds the overlay's key. A write leaves the mode of a file that exists already.
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(file.path, file.html, { mode: 0o600 });
    chmodSync(file.path, 0o600);
    return file;
  }
}
