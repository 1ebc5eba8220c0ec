import { type Context, Hono } from 'hono';
import type { z } from 'zod';
import { hidesSecrets } from '../../../engine/play/audience.ts';
import type { Editing } from '../../../wire/markers.ts';
import { validJson, validQuery } from '../../body.ts';
import { editedChapters } from '../../campaigns/markers/chapter-edits.ts';
import { chaptersAsText, chaptersOf, startsOf } from '../../campaigns/markers/chapters.ts';
import { markersAsCsv, markersAsEdl } from '../../campaigns/markers/files.ts';
import { type MarkedSession, markedSessionOf } from '../../campaigns/markers/marked-session.ts';
import { markersOf } from '../../campaigns/markers/markers.ts';
import { lengthOf } from '../../campaigns/markers/recordings.ts';
import { fit, settingsPatch, typedChapters } from '../../campaigns/markers/requests.ts';
import { changeVideo, mustHaveRecording, timeBaseOf, timelineOf, videoOf } from '../../campaigns/markers/videos.ts';
import { Problem } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { attachment } from '../attachment.ts';
import { OK } from '../context.ts';
import type { Admitted } from '../guards/gate.ts';
import { sessionInPath } from '../session-in-path.ts';

export function markerRoutes(table: LiveTable) {
  /** Reading takes a while, in which another campaign may go live. */
  async function markedIn(c: Context<Admitted>): Promise<MarkedSession> {
    const { campaign, hold } = table;
    const marked = await markedSessionOf(campaign, sessionInPath(c, table), hold.upTo, c.req.raw.signal);
    if (campaign !== table.campaign) throw new Problem(409, 'campaign-gone', 'Another campaign went live meanwhile.');
    return marked;
  }

  async function download(c: Context<Admitted>, query: z.output<typeof fit>, ending: 'csv' | 'edl'): Promise<Response> {
    const marked = await markedIn(c);
    const { from, title, startedAt } = marked.session;
    mustHaveRecording(marked, query.recording);
    const chosen = { ...timelineOf(table.campaign), ...videoOf(table.campaign, from), ...query };
    const markers = markersOf(marked, timeBaseOf(marked, chosen));
    if (hidesSecrets(c.var.holder) && markers.some(({ kind, name }) => kind === 'marker' && name)) {
      throw new Problem(409, 'secrets-hidden', 'Switch off Hide secrets to save the markers, which hold your notes.');
    }
    const name = `${table.campaign.record.name} ${title}`;
    const { signal } = c.req.raw;
    const file = ending === 'csv' ? markersAsCsv(markers, chosen, signal) : markersAsEdl(markers, chosen, name, signal);
    return c.body(await file, 200, {
      'Content-Type': `text/${ending === 'csv' ? 'csv' : 'plain'}; charset=utf-8`,
      ...attachment(`${name} markers`, ending, new Date(startedAt)),
    });
  }

  return new Hono<Admitted>()
    .get('/recaps/:from/markers', async (c) => {
      const marked = await markedIn(c);
      const video = videoOf(table.campaign, marked.session.from);
      const base = timeBaseOf(marked, video);
      const hidesNotes = hidesSecrets(c.var.holder);
      const { recording, offset, spoilers, edited } = video;
      return c.json<Editing>({
        ...timelineOf(table.campaign),
        recording,
        offset,
        spoilers,
        recordings: marked.recordings.map(({ from, runs }) => ({ startedAt: from, seconds: lengthOf(runs) / 1000 })),
        markers: markersOf(marked, base).map((each) =>
          hidesNotes && each.kind === 'marker' ? { ...each, name: '' } : each,
        ),
        chapters: chaptersAsText(chaptersOf(startsOf(marked, video), base)),
        edited: edited !== undefined,
        upTo: marked.upTo,
      });
    })
    .patch('/recaps/:from/markers', validJson(settingsPatch), async (c) => {
      const marked = await markedIn(c);
      const { campaign } = table;
      const present = timelineOf(campaign);
      const { fps = present.fps, hour = present.hour, ...change } = c.req.valid('json');
      mustHaveRecording(marked, change.recording);
      if (Object.keys(change).length > 0) changeVideo(campaign, marked.session.from, change);
      campaign.editShow({ timeline: { fps, hour } });
      return c.json(OK);
    })
    .get('/recaps/:from/markers.csv', validQuery(fit), (c) => download(c, c.req.valid('query'), 'csv'))
    .get('/recaps/:from/markers.edl', validQuery(fit), (c) => download(c, c.req.valid('query'), 'edl'))
    .put('/recaps/:from/chapters', validJson(typedChapters), async (c) => {
      const marked = await markedIn(c);
      const { from } = marked.session;
      const { text, upTo: seen = Infinity } = c.req.valid('json');
      const video = videoOf(table.campaign, from);
      const upTo = Math.min(seen, marked.upTo);
      const starts = startsOf(marked, video).filter(({ seq = 0 }) => seq <= upTo);
      const edited = { upTo, chapters: editedChapters(text, starts, timeBaseOf(marked, video)) };
      changeVideo(table.campaign, from, { edited });
      return c.json(OK);
    })
    .delete('/recaps/:from/chapters', (c) => {
      changeVideo(table.campaign, sessionInPath(c, table).from, { edited: undefined });
      return c.json(OK);
    });
}
