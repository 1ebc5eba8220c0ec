import type { CastMember } from '../../wire/cast.ts';
import type { MediaKind } from '../../wire/media.ts';
import type { ThemeSettings } from '../../wire/theme.ts';
import type { MediaFolder } from '../store/folder/media.ts';
import type { CastAndTheme } from '../store/records/cast-and-theme.ts';

/** Media ids, each with the kind of file that it must be. */
export type Uses = Map<string, MediaKind>;

export function mediaIn({ cast, theme }: { cast: readonly CastMember[]; theme: ThemeSettings }): Uses {
  const as = (kind: MediaKind, ids: (string | null | undefined)[]) =>
    ids.flatMap((id) => (id ? [[id, kind] as const] : []));
  return new Map([
    ...as('picture', [theme.logo, ...cast.map(({ portrait }) => portrait)]),
    ...as('font', Object.values(theme.fonts)),
    ...as('sound', Object.values(theme.sounds)),
  ]);
}

/** The same cast and theme, without any mention of a file that is not in the folder. */
export function withStoredMedia({ cast, theme }: CastAndTheme, media: Pick<MediaFolder, 'kindOf'>): CastAndTheme {
  const has = (kind: MediaKind, id: string | null | undefined): boolean => media.kindOf(id ?? '') === kind;
  const only = (kind: MediaKind, ids: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(ids).filter(([, id]) => has(kind, id)));
  return {
    cast: cast.map(({ portrait, ...rest }) => (has('picture', portrait) ? { ...rest, portrait } : rest)),
    theme: {
      ...theme,
      logo: has('picture', theme.logo) ? theme.logo : null,
      fonts: only('font', theme.fonts),
      sounds: only('sound', theme.sounds),
    },
  };
}
