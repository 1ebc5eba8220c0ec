import { z } from 'zod';
import type { ThemeSettings } from '../../../wire/theme.ts';
import { limitedReader } from '../../body.ts';
import { mediaIn, withStoredMedia } from '../../media/uses.ts';
import { checked, Problem } from '../../problem.ts';
import { tooNew } from '../../store/faults.ts';
import type { MediaFolder } from '../../store/folder/media.ts';
import { themeSettings } from '../../store/records/cast-and-theme.ts';
import type { Upload } from './upload.ts';
import { soundMedia, zipOf } from './zipping.ts';

const KIND = 'doomcast-theme';
const FORMAT = 1;

const ours = z.object({ kind: z.literal(KIND) });
const heading = z.object({ format: z.int().min(1) });

export async function themeFile(settings: ThemeSettings, media: MediaFolder): Promise<AsyncGenerator<Uint8Array>> {
  const { theme } = await soundMedia({ cast: [], theme: settings }, media);
  const json = `${JSON.stringify({ kind: KIND, format: FORMAT, ...theme }, null, 2)}\n`;
  return zipOf('theme.json', [json], mediaIn({ cast: [], theme }), media);
}

/** Stores the file's media, and gives its theme. */
export async function readThemeFile(upload: Upload, media: MediaFolder): Promise<ThemeSettings> {
  const reader = limitedReader();
  for await (const piece of upload.text) reader.write(piece);
  const file = reader.end();
  if (!ours.safeParse(file).success) throw new Problem(400, 'invalid', 'This is not a theme saved from Doomcast.');
  const { format } = checked(heading, file);
  if (format > FORMAT) throw tooNew('This theme', format, FORMAT);

  const given = { cast: [], theme: checked(themeSettings, file) };
  await upload.storeMedia(mediaIn(given));
  const here = withStoredMedia(given, media);
  if (mediaIn(here).size === mediaIn(given).size) return here.theme;
  throw new Problem(
    400,
    'missing-media',
    'This theme has a logo, fonts or sounds that are not here. Load the zip that it came in.',
  );
}
