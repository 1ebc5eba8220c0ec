import { signal } from '@preact/signals';
import type { TableView } from '../../../../wire/messages.ts';
import type { FontRole, Theme } from '../../../../wire/theme.ts';
import { api, orToast } from '../../connection/api.ts';
import { LineForm } from '../../controls/form.tsx';
import { Section } from '../../controls/section.tsx';
import { Switch } from '../../controls/switch.tsx';
import { upload, uploadPicture } from '../../media/upload.ts';
import { useAddress, useFont } from '../../media/use-media.ts';
import { changeTheme } from './change-theme.ts';
import { FileRow } from './file-row.tsx';

const LONGEST_LOGO_PX = 1200;
const FONT_LABELS: Record<FontRole, string> = { display: 'Names and titles', text: 'Other text' };

/** Whether the preview shows "starting soon", since the title and the logo are on no nameplate. */
export const previewsTitle = signal(false);

/** The controller reads only a font's headers, so the browser tries the rest before it goes on stream. */
async function storeFont(file: File): Promise<string> {
  const id = await upload(file);
  await new FontFace('trial', await file.arrayBuffer()).load().catch(() => {
    throw new Error(`“${file.name}” is damaged, or is not a font. Use a WOFF2, TTF or OTF file.`);
  });
  return id;
}

export function TitleAndLogo({ theme, campaign }: TableView) {
  const logo = useAddress(theme.logo);
  return (
    <Section title="Title and logo" card="stack">
      <LineForm
        label="The show’s title"
        verb="Save"
        initial={theme.title ?? ''}
        placeholder={campaign.name}
        onSubmit={(title) => orToast(api.theme.$patch({ json: { title: title || null } }))}
      />
      <FileRow
        label="Logo"
        accept="image/*"
        id={theme.logo}
        store={(file) => uploadPicture(file, LONGEST_LOGO_PX)}
        onChange={(id) => changeTheme({ logo: id })}
      >
        {logo && <img class="logo" src={logo} alt="The show’s logo" />}
      </FileRow>
      <Switch
        label="See them in the preview"
        on={previewsTitle.value}
        onChange={(on) => {
          previewsTitle.value = on;
        }}
      />
    </Section>
  );
}

function Font({ use, id }: { use: FontRole; id: string | undefined }) {
  const fontFamily = useFont(id);
  return (
    <FileRow
      label={FONT_LABELS[use]}
      accept=".woff2,.ttf,.otf"
      id={id}
      store={storeFont}
      onChange={(to) => changeTheme({ fonts: { [use]: to } })}
    >
      {fontFamily && (
        <span class="font-sample clipped" style={{ fontFamily }}>
          Doom 13
        </span>
      )}
    </FileRow>
  );
}

export function Fonts({ theme }: { theme: Theme }) {
  return (
    <Section title="Fonts" card="panel">
      <div>
        <Font use="display" id={theme.fonts.display} />
        <Font use="text" id={theme.fonts.text} />
      </div>
      <small class="muted">WOFF2, TTF or OTF. They are used on stream, and these pages keep their own.</small>
    </Section>
  );
}
