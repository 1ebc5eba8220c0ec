import { type Context, Hono } from 'hono';
import type { z } from 'zod';
import { hidesSecrets } from '../../../engine/play/audience.ts';
import type { Editing } from '../../../wire/markers.ts';
import { validJson, validQuery } from '../../body.ts';
import { editedChapters } from '../../campaigns/markers/chapter-edits.ts';
import { chaptersAsText, chaptersOf, startsOf } from '../../campaigns/markers/chapters.ts';
import { type Episode, episodeOf } from '../../campaigns/markers/episode.ts';
import { markersAsCsv, markersAsEdl } from '../../campaigns/markers/files.ts';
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
  async function episodeIn(c: Context<Admitted>): Promise<Episode> {
    const { campaign, hold } = table;
    const episode = await episodeOf(campaign, sessionInPath(c, table), hold.upTo, c.req.raw.signal);
    if (campaign !== table.campaign) throw new Problem(409, 'campaign-gone', 'Another campaign went live meanwhile.');
    return episode;
  }

  async function download(c: Context<Admitted>, query: z.output<typeof fit>, ending: 'csv' | 'edl'): Promise<Response> {
    const episode = await episodeIn(c);
    const { from, title, startedAt } = episode.session;
    mustHaveRecording(episode, query.recording);
    const chosen = { ...timelineOf(table.campaign), ...videoOf(table.campaign, from), ...query };
    const markers = markersOf(episode, timeBaseOf(episode, chosen));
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
      const episode = await episodeIn(c);
      const video = videoOf(table.campaign, episode.session.from);
      const base = timeBaseOf(episode, video);
      const hidesNotes = hidesSecrets(c.var.holder);
      const { recording, offset, spoilers, edited } = video;
      return c.json<Editing>({
        ...timelineOf(table.campaign),
        recording,
        offset,
        spoilers,
        recordings: episode.recordings.map(({ from, runs }) => ({ startedAt: from, seconds: lengthOf(runs) / 1000 })),
        markers: markersOf(episode, base).map((each) =>
          hidesNotes && each.kind === 'marker' ? { ...each, name: '' } : each,
        ),
        chapters: chaptersAsText(chaptersOf(startsOf(episode, video), base)),
        edited: edited !== undefined,
        upTo: episode.upTo,
      });
    })
    .patch('/recaps/:from/markers', validJson(settingsPatch), async (c) => {
      const episode = await episodeIn(c);
      const { campaign } = table;
      const present = timelineOf(campaign);
      const { fps = present.fps, hour = present.hour, ...change } = c.req.valid('json');
      mustHaveRecording(episode, change.recording);
      if (Object.keys(change).length > 0) changeVideo(campaign, episode.session.from, change);
      campaign.editShow({ timeline: { fps, hour } });
      return c.json(OK);
    })
    .get('/recaps/:from/markers.csv', validQuery(fit), (c) => download(c, c.req.valid('query'), 'csv'))
    .get('/recaps/:from/markers.edl', validQuery(fit), (c) => download(c, c.req.valid('query'), 'edl'))
    .put('/recaps/:from/chapters', validJson(typedChapters), async (c) => {
      const episode = await episodeIn(c);
      const { from } = episode.session;
      const { text, upTo: seen = Infinity } = c.req.valid('json');
      const video = videoOf(table.campaign, from);
      const upTo = Math.min(seen, episode.upTo);
      const starts = startsOf(episode, video).filter(({ seq = 0 }) => seq <= upTo);
      const edited = { upTo, chapters: editedChapters(text, starts, timeBaseOf(episode, video)) };
      changeVideo(table.campaign, from, { edited });
      return c.json(OK);
    })
    .delete('/recaps/:from/chapters', (c) => {
      changeVideo(table.campaign, sessionInPath(c, table).from, { edited: undefined });
      return c.json(OK);
    });
}
