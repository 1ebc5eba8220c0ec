import { CLOCKS_PANEL } from '../../../../engine/screen/clocks.ts';
import { type Panel, UNDISCLOSED_PANEL } from '../../../../engine/screen/view.ts';
import type { TableView } from '../../../../wire/messages.ts';
import { api } from '../../connection/api.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { Section } from '../../controls/section.tsx';
import { Widgets } from '../../widgets/widgets.tsx';
import { HandoutsPanel } from '../handouts/handouts-panel.tsx';
import { MarkerButton } from '../markers/marker-button.tsx';
import { PresentScene } from '../run-sheet/present-scene.tsx';
import { OverlayPreview } from '../show/overlay-preview.tsx';
import { VotePanel } from '../votes/vote-panel.tsx';
import { Clocks } from './clocks.tsx';
import { FirstSteps } from './first-steps.tsx';
import { Foes } from './foes.tsx';
import { GmPanel, hasOnlyButtons } from './gm-panel.tsx';
import { Log } from './log.tsx';
import { Party } from './party.tsx';
import { Prompts } from './prompts.tsx';
import { StageButtons } from './stage-buttons.tsx';

export function TableTab({ table }: { table: TableView }) {
  const { board } = table;
  const [rules] = useFetched(api.rules.$get);
  const renderPanel = (panel: Panel) => <GmPanel key={panel.id} panel={panel} rules={rules} />;
  const panels = table.panels.filter((panel) => !panel.place && panel.id !== CLOCKS_PANEL);
  return (
    <div class="table-tab">
      <div class="column">
        <Party table={table} />
        <Clocks table={table} />
        <HandoutsPanel table={table} />
      </div>
      <div class="column">
        <PresentScene />
        <FirstSteps table={table} />
        {/* These panels stand above prompts and foes, which come and go, so they never move under the pointer. */}
        {table.panels.filter((panel) => panel.place === 'top').map(renderPanel)}
        {panels.filter((panel) => panel.look === 'form').map(renderPanel)}
        <Prompts table={table} />
        <Foes table={table} />
        {panels.filter((panel) => !panel.look && !hasOnlyButtons(panel)).map(renderPanel)}
      </div>
      <div class="column">
        <Section title="On stream" tools={<MarkerButton />}>
          <OverlayPreview />
          <StageButtons />
          {board.length > 0 && (
            <div class="card board">
              {panels.some(({ id }) => id === UNDISCLOSED_PANEL) && (
                <p class="caption">With what was changed in secret</p>
              )}
              <Widgets widgets={board} />
            </div>
          )}
        </Section>
        <VotePanel />
        {panels.filter(hasOnlyButtons).map(renderPanel)}
        <Log />
      </div>
    </div>
  );
}
