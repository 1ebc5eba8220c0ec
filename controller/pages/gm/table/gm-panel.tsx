import type { Panel } from '../../../../engine/screen/view.ts';
import type { TableRules } from '../../../../wire/rules.ts';
import { Secret } from '../../connection/secrets.tsx';
import { Section } from '../../controls/section.tsx';
import { PanelBody } from '../../widgets/panel.tsx';
import { EditContentButton } from '../rules/content-editor.tsx';
import { BallotButton } from '../votes/ballot-button.tsx';

/** A panel with nothing but buttons is drawn on one line. */
export const hasOnlyButtons = ({ widgets, look, secret }: Panel): boolean => !widgets.length && !look && !secret;

export function GmPanel({ panel, rules }: { panel: Panel; rules: TableRules | null }) {
  // A panel that shares its id with editable content gets a button to that editor.
  const content = rules?.content.find(({ id }) => id === panel.id);
  const tools = (
    <>
      {panel.secret && <small class="muted">Only you see this</small>}
      {content && <EditContentButton content={content} />}
    </>
  );
  const body = (
    <PanelBody panel={panel} look="inline">
      {panel.ballot && <BallotButton ballot={panel.ballot} />}
    </PanelBody>
  );
  return (
    <Section title={panel.title} class={hasOnlyButtons(panel) ? 'strip' : ''} tools={tools}>
      {panel.secret ? <Secret>{body}</Secret> : body}
    </Section>
  );
}
