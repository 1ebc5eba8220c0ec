import { dequal } from 'dequal';
import { PALETTES, type Palette, readable } from '../../wire/palettes.ts';
import { FONT_ROLES, type FontRole, type Theme } from '../../wire/theme.ts';
import { ART } from '../looks/index.ts';
import { MediaCache } from '../looks/media.ts';
import { fromHex } from './colour.ts';
import { type CustomCss, readCustomCss, whenCustomCssChanges } from './custom-css.ts';
import { loadFonts, type Typeface, type Typefaces, typefaces } from './fonts.ts';
import { colours, mood } from './mood.ts';
import { forgetPictures } from './pictures.ts';
import { repaintAll } from './surface.ts';

const COLOUR_NAMES = Object.keys(PALETTES.gothic) as (keyof Palette)[];

let shown: Theme | undefined;
let custom: CustomCss = { colors: {}, fonts: {} };
let remeasure = (): void => {};

const familyOf = (id: string): string => `show-${id}`;

async function addFont(file: Blob, id: string): Promise<FontFace> {
  const font = await new FontFace(familyOf(id), await file.arrayBuffer()).load();
  document.fonts.add(font);
  return font;
}

const ownFonts = new MediaCache({
  most: 4,
  decode: addFont,
  settled: restyle,
  drop: (font) => document.fonts.delete(font),
});

/** Custom CSS comes first, then the show's own font, and the look's has the letters that those lack. */
function typefacesOf({ look, fonts }: Theme): Typefaces {
  const typeface = (role: FontRole): Typeface => {
    const [id, usual] = [fonts[role], ART[look].typefaces[role]];
    const own = [custom.fonts[role], id && ownFonts.get(id)?.family].filter(Boolean);
    return own.length ? { family: [...own, usual.family].join() } : usual;
  };
  return Object.fromEntries(FONT_ROLES.map((role) => [role, typeface(role)])) as Typefaces;
}

function applyTheme(theme: Theme): void {
  const palette = readable({ ...theme.colors, ...custom.colors });
  for (const name of COLOUR_NAMES) colours[name] = fromHex(palette[name]);
  Object.assign(typefaces, typefacesOf(theme));
  mood.look = theme.look;
  mood.logo = theme.logo;
  forgetPictures();
}

function restyle(): void {
  if (!shown) return;
  applyTheme(shown);
  remeasure();
  repaintAll();
}

/** Waits for the look's fonts, so that the first picture is not drawn in others. */
export async function loadLook({ look }: Theme): Promise<void> {
  await loadFonts(ART[look].typefaces);
}

/** Follows Custom CSS and fonts that arrive late. `arrange` must measure everything anew. */
export function followStyles(arrange: () => void): void {
  remeasure = arrange;
  const followCustomCss = (): void => {
    const before = custom;
    custom = readCustomCss(COLOUR_NAMES);
    if (!dequal(before, custom)) restyle();
  };
  followCustomCss();
  whenCustomCssChanges(followCustomCss);
  document.fonts.addEventListener('loadingdone', restyle);
}

/** Takes the whole overlay to a theme. The caller then arranges it, since a font may have changed. */
export function changeMood(theme: Theme): void {
  if (dequal(shown, theme)) return;
  shown = theme;
  applyTheme(theme);
  repaintAll();
}
