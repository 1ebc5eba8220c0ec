import { Hono } from 'hono';
import { z } from 'zod';
import { HIDE_SECRETS_HEADER } from '../../../wire/messages.ts';
import { transcriptTitle } from '../../../wire/transcript.ts';
import { validQuery } from '../../body.ts';
import { transcriptOf } from '../../campaigns/transcript/transcript.ts';
import { Problem } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { attachment } from '../attachment.ts';
import { type Env, streamOf } from '../context.ts';
import { sessionInPath } from '../session-in-path.ts';

const query = z.object({
  secrets: z
    .stringbool({ truthy: ['', '1', 'true', 'yes'], error: 'Write ?secrets to have them, or leave it out.' })
    .default(false),
});

export function transcriptRoutes(table: LiveTable) {
  return new Hono<Env>().get('/recaps/:from/transcript.md', validQuery(query), (c) => {
    const { secrets } = c.req.valid('query');
    if (secrets && c.req.header(HIDE_SECRETS_HEADER) !== undefined) {
      throw new Problem(409, 'secrets-hidden', 'Switch off Hide secrets to save the transcript with secrets.');
    }
    const { campaign } = table;
    const session = sessionInPath(c, table);
    const pieces = transcriptOf(
      campaign,
      { session, upTo: table.hold.after ?? campaign.seq, secrets },
      c.req.raw.signal,
    );
    return c.body(streamOf(pieces), 200, {
      'Content-Type': 'text/markdown; charset=utf-8',
      ...attachment(transcriptTitle(campaign.record.name, session, secrets), 'md', new Date(session.startedAt)),
    });
  });
}
