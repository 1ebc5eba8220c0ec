import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { EVERYONE } from '../../../engine/play/audience.ts';
import { queryFlag, validQuery } from '../../body.ts';
import { chaptersAsText, chaptersOf, startsOf } from '../../campaigns/markers/chapters.ts';
import { markedSessionOf } from '../../campaigns/markers/marked-session.ts';
import { timeBaseOf, videoOf } from '../../campaigns/markers/videos.ts';
import { recapPage } from '../../campaigns/recap/page.ts';
import { type Recap, recapOf } from '../../campaigns/recap/recap.ts';
import { sessionsIn } from '../../campaigns/recap/sessions.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { attachment } from '../attachment.ts';
import { type Env, OK } from '../context.ts';
import { sessionInPath } from '../session-in-path.ts';

const query = z.object({ spoilers: queryFlag('spoilers') });

export function recapRoutes(table: LiveTable) {
  const { endCard } = table;

  /** It leaves out what is held, since the page that asks for it may be on stream. */
  async function recapFor(c: Context<Env>, spoilers = false): Promise<Recap & { chapters: string }> {
    const { campaign } = table;
    const session = sessionInPath(c, table);
    const upTo = table.hold.upTo;
    const recap = await recapOf(campaign, session, upTo, c.req.raw.signal);
    const marked = await markedSessionOf(campaign, session, upTo, c.req.raw.signal);
    const video = videoOf(campaign, session.from);
    const starts = startsOf(marked, spoilers ? { spoilers } : video);
    return { ...recap, chapters: chaptersAsText(chaptersOf(starts, timeBaseOf(marked, video))) };
  }

  return new Hono<Env>()
    .get('/recaps', (c) => c.json({ sessions: sessionsIn(table.campaign.log) }))
    .delete('/recaps/card', (c) => {
      endCard.takeDown();
      return c.json(OK);
    })
    .get('/recaps/:from', validQuery(query), async (c) => c.json(await recapFor(c, c.req.valid('query').spoilers)))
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
