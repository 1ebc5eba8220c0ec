import { type Context, Hono } from 'hono';
import { EVERYONE } from '../../../engine/play/audience.ts';
import { recapPage } from '../../campaigns/recap/page.ts';
import { type Recap, recapOf } from '../../campaigns/recap/recap.ts';
import { sessionsIn } from '../../campaigns/recap/sessions.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { attachment } from '../attachment.ts';
import { type Env, OK } from '../context.ts';
import { sessionInPath } from '../session-in-path.ts';

export function recapRoutes(table: LiveTable) {
  const { endCard } = table;

  /** It leaves out what is held, since the page that asks for it may be on stream. */
  const recapFor = (c: Context<Env>): Promise<Recap> =>
    recapOf(table.campaign, sessionInPath(c, table), table.hold.after ?? table.campaign.seq, c.req.raw.signal);

  return new Hono<Env>()
    .get('/recaps', (c) => c.json({ sessions: sessionsIn(table.campaign.log) }))
    .delete('/recaps/card', (c) => {
      endCard.takeDown();
      return c.json(OK);
    })
    .get('/recaps/:from', async (c) => c.json(await recapFor(c)))
    .put('/recaps/:from/card', async (c) => {
      await endCard.show(sessionInPath(c, table));
      table.fullScreens.takeDown();
      return c.json(OK);
    })
    .get('/recaps/:from/page', async (c) => {
      const { game } = table;
      const { campaign, theme } = table.view(EVERYONE);
      const recap = await recapFor(c);
      const name = attachment(`${campaign.name} ${recap.card.title}`, 'html', new Date(recap.startedAt));
      return c.html(recapPage(recap, theme.title ?? campaign.name, game, theme.colors), 200, name);
    });
}
