import { Section } from '../../controller/pages/controls/section.tsx';
import { Foes } from '../../controller/pages/gm/table/foes.tsx';
import { GmPanel } from '../../controller/pages/gm/table/gm-panel.tsx';
import { Party } from '../../controller/pages/gm/table/party.tsx';
import { Prompts } from '../../controller/pages/gm/table/prompts.tsx';
import { VotePanel } from '../../controller/pages/gm/votes/vote-panel.tsx';
import { Banners } from '../../controller/pages/shell/banners.tsx';
import { Widgets } from '../../controller/pages/widgets/widgets.tsx';
import { Logs, type PageProps, startFrame } from './page.tsx';
import '../../controller/pages/gm/gm.css';
import '../../controller/pages/gm/table/table.css';

function GmParts({ table, entry }: PageProps) {
  return (
    <main class="columns">
      <div class="column">
        <Banners gm />
        <VotePanel />
        <Logs entry={entry} />
        <Prompts table={table} />
        {table.panels.map((panel) => (
          <GmPanel key={panel.id} panel={panel} rules={null} />
        ))}
        <Foes table={table} />
        {table.board.length > 0 && (
          <Section title="The board">
            <div class="card">
              <Widgets widgets={table.board} />
            </div>
          </Section>
        )}
      </div>
      <div class="column">
        <Party table={table} />
      </div>
    </main>
  );
}

startFrame(GmParts);
