import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CampaignStatus } from '../../../../wire/campaigns.ts';
import type { TableView } from '../../../../wire/messages.ts';
import type { GameInfo } from '../../../../wire/rules.ts';
import { api } from '../../kit/api.ts';
import { LineForm, Pill, Section } from '../../kit/controls.tsx';
import { DialogButton } from '../../kit/dialog.tsx';
import { desk } from '../../kit/table.ts';
import { useFetched } from '../../kit/use-fetched.ts';
import { openTab } from '../tab.ts';
import { Backups, Files } from './keeping.tsx';

function Campaign({ campaign, games }: { campaign: CampaignStatus; games: GameInfo['games'] }): VNode {
  const { name, live } = campaign;
  const title = games.find(({ id }) => id === campaign.game)?.title;
  const change = (to: object): Promise<unknown> => api('PATCH', `/campaigns/${campaign.id}`, to);
  return (
    <li>
      <p>
        <b>{name}</b> {title !== name && <span class="muted">{title}</span>} {live && <b class="tone-good">● Live</b>}
      </p>
      {!live && (
        <button type="button" aria-label={`Switch to ${name}`} onClick={() => change({ live: true })}>
          Switch to
        </button>
      )}
      <DialogButton label="Rename" name={`Rename ${name}`} title="Rename the campaign">
        {(close) => (
          <LineForm
            label="Name"
            verb="Rename"
            initial={name}
            onSubmit={async (to) => (await change({ name: to })) && close()}
          />
        )}
      </DialogButton>
    </li>
  );
}

function NewCampaign({ games }: Pick<GameInfo, 'games'>): VNode {
  const [picked, setPicked] = useState<string>();
  const game = games.find(({ id }) => id === picked) ?? games[0];
  async function make(name: string): Promise<void> {
    if (await api('POST', '/campaigns', { name: name || game?.title, game: game?.id })) openTab('Table');
  }
  return (
    <Section title="New campaign">
      <div class="card stack">
        <fieldset class="row" aria-label="Game">
          {games.map((each) => (
            <Pill key={each.id} on={each === game} onClick={() => setPicked(each.id)}>
              {each.title}
            </Pill>
          ))}
        </fieldset>
        <LineForm label="Its name" verb="Start it" placeholder={game?.title} onSubmit={make} />
        <p class="muted">Every screen switches to it. The campaign that is live now is kept.</p>
      </div>
    </Section>
  );
}

export function CampaignsTab({ table }: { table: TableView }): VNode {
  const games = useFetched<GameInfo>('/game')[0]?.games ?? [];
  return (
    <div class="columns">
      <div class="column">
        <Section title="Campaigns">
          {desk.value?.demo && <p class="covered">This is the demo: nothing here is kept.</p>}
          <ul class="card rows">
            {desk.value?.campaigns.map((campaign) => (
              <Campaign key={campaign.id} campaign={campaign} games={games} />
            ))}
          </ul>
        </Section>
      </div>
      <div class="column">
        <NewCampaign games={games} />
        <Files name={table.campaign.name} />
      </div>
      <div class="column">
        <Backups />
      </div>
    </div>
  );
}
