import { Hono } from 'hono';
import { z } from 'zod';
import { hidesSecrets } from '../../../engine/play/audience.ts';
import { transcriptTitle } from '../../../wire/transcript.ts';
import { queryFlag, validQuery } from '../../body.ts';
import { transcriptOf } from '../../campaigns/transcript/transcript.ts';
import { Problem } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { attachment } from '../attachment.ts';
import { streamOf } from '../context.ts';
import type { Admitted } from '../guards/gate.ts';
import { sessionInPath } from '../session-in-path.ts';

const query = z.object({ secrets: queryFlag('secrets') });

export function transcriptRoutes(table: LiveTable) {
  return new Hono<Admitted>().get('/recaps/:from/transcript.md', validQuery(query), (c) => {
    const { secrets = false } = c.req.valid('query');
    if (secrets && hidesSecrets(c.var.holder)) {
      throw new Problem(409, 'secrets-hidden', 'Switch off Hide secrets to save the transcript with secrets.');
    }
    const { campaign } = table;
    const session = sessionInPath(c, table);
    const pieces = transcriptOf(campaign, { session, upTo: table.hold.upTo, secrets }, c.req.raw.signal);
    return c.body(streamOf(pieces), 200, {
      'Content-Type': 'text/markdown; charset=utf-8',
      ...attachment(transcriptTitle(campaign.record.name, session, secrets), 'md', new Date(session.startedAt)),
    });
  });
}
