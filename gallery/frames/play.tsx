import { Prompt } from '../../controller/pages/play/prompt.tsx';
import { TableTab } from '../../controller/pages/play/table-tab.tsx';
import { Banners } from '../../controller/pages/shell/banners.tsx';
import { Panels } from '../../controller/pages/widgets/panel.tsx';
import { Logs, type PageProps, startFrame } from './page.tsx';
import '../../controller/pages/play/play.css';

function PlayerParts({ table, entry }: PageProps) {
  return (
    <main class="stack">
      <Banners />
      <Logs entry={entry} />
      {table.prompts.map((prompt) => (
        <Prompt key={prompt.id} prompt={prompt} more={0} />
      ))}
      <Panels panels={table.panels} />
      <TableTab table={table} me={undefined} />
    </main>
  );
}

startFrame(PlayerParts);
