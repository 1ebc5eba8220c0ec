import { fileName } from '../../../../wire/file-names.ts';
import type { GameSession } from '../../../../wire/recap.ts';
import { transcriptTitle } from '../../../../wire/transcript.ts';
import { api, download } from '../../connection/api.ts';
import { Secret } from '../../connection/secrets.tsx';
import { view } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';

function save(session: GameSession, secrets: boolean): Promise<void> {
  const title = transcriptTitle(view.value?.campaign.name ?? '', session, secrets);
  const asked = { param: { from: String(session.from) }, query: { secrets: String(secrets) } };
  return download(api.recaps[':from']['transcript.md'].$get(asked), fileName(title, 'md', new Date(session.startedAt)));
}

export function TranscriptButtons({ session }: { session: GameSession }) {
  return (
    <Section title="Transcript" card="stack">
      <p class="muted">All that happened, in order, as a Markdown file for show notes or a wiki.</p>
      <div class="row">
        <button type="button" onClick={() => save(session, false)}>
          Save the transcript
        </button>
        <Secret what="Your own copy">
          <button type="button" onClick={() => save(session, true)}>
            Save it with secrets
          </button>
        </Secret>
      </div>
    </Section>
  );
}
