import { Hono, type MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { hidesSecrets } from '../../../engine/play/audience.ts';
import { plural } from '../../../engine/text.ts';
import { CAMPAIGN_MEDIA_LIMITS } from '../../../wire/limits.ts';
import { type Scene, SHEET_NOT_EMPTY } from '../../../wire/run-sheet.ts';
import { textOf, validQuery } from '../../body.ts';
import { type Limits, withUpload } from '../../campaigns/files/upload.ts';
import { zipOf } from '../../campaigns/files/zipping.ts';
import { mediaInScenes } from '../../media/uses.ts';
import { Problem } from '../../problem.ts';
import { readSheetFile, sheetAsJson, storeMediaOf, withoutLostMedia } from '../../run-sheet/file.ts';
import { scenesInMarkdown } from '../../run-sheet/markdown.ts';
import { withIds } from '../../run-sheet/new-scenes.ts';
import { mustFit, type RunSheet } from '../../run-sheet/run-sheet.ts';
import { hasSample, sampleFor } from '../../run-sheet/sample.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { attachment } from '../attachment.ts';
import { OK, streamOf } from '../context.ts';
import { notesBody } from '../guards/body-limits.ts';
import type { Admitted } from '../guards/gate.ts';
import { refusalMidway } from '../refusal-midway.ts';

/** A sheet at every limit is smaller than this, in any script. */
const JSON_BYTES = 100 * 2 ** 20;
const LIMITS: Limits = {
  json: { bytes: JSON_BYTES, wording: 'a run sheet is at most 100 MiB without its media' },
  zip: { bytes: JSON_BYTES + CAMPAIGN_MEDIA_LIMITS.bytes, wording: 'a run sheet is at most 600 MiB with its media' },
};

const loading = z.object({ mode: z.enum(['add', 'replace']).optional() });
type Mode = z.infer<typeof loading>['mode'];
const pasting = z.object({ dryRun: z.string().optional() });

export const uncovered: MiddlewareHandler<Admitted> = (c, next) => {
  if (hidesSecrets(c.var.holder))
    throw new Problem(409, 'secrets-hidden', 'The run sheet is covered while secrets are hidden.');
  return next();
};

function mustSayHow({ scenes }: RunSheet, mode: Mode): void {
  if (mode || scenes.length === 0) return;
  const advice = 'Say whether to add to it (mode=add) or to replace it (mode=replace).';
  throw new Problem(409, SHEET_NOT_EMPTY, `The run sheet has ${plural(scenes.length, 'scene')} already. ${advice}`);
}

/** The ways in which whole scenes come in and go out. */
export function runSheetFileRoutes(table: LiveTable) {
  const { episode, store } = table;

  /** `meant` is the sheet that was live when the request came. */
  function load(meant: RunSheet, scenes: Scene[], mode: Mode, leftOut: string[] = []) {
    if (episode.sheet !== meant)
      throw new Problem(409, 'campaign-changed', 'Another campaign went live meanwhile, so nothing was saved.');
    mustSayHow(meant, mode);
    episode.change((sheet) => sheet.load(scenes, mode ?? 'add'));
    const steps = scenes.flatMap((scene) => scene.steps).length;
    return { ...OK, scenes: scenes.length, steps, leftOut, status: meant.status };
  }

  return new Hono<Admitted>()
    .post('/run-sheet/markdown', uncovered, validQuery(pasting), notesBody, async (c) => {
      const meant = episode.sheet;
      const scenes = (await scenesInMarkdown(await textOf(c))).map(withIds);
      const { dryRun = 'false' } = c.req.valid('query');
      if (dryRun === 'false') load(meant, scenes, 'add');
      else mustFit([...meant.scenes, ...scenes]);
      return c.json({ ...OK, scenes: scenes.map(({ title, notes }) => ({ title, notes })), status: meant.status });
    })
    .post('/run-sheet/sample', uncovered, validQuery(loading), (c) => {
      const { id, title } = table.game;
      if (!hasSample(id)) throw new Problem(409, 'no-sample', `There is no sample episode for ${title}.`);
      return c.json(load(episode.sheet, sampleFor(id), c.req.valid('query').mode));
    })
    .get('/run-sheet/file', uncovered, async (c) => {
      const { name, game } = table.campaign.record;
      const scenes = await withoutLostMedia(episode.sheet.scenes, store.media);
      const [json, uses] = [sheetAsJson(game, scenes), mediaInScenes(scenes)];
      const ending = uses.size > 0 ? 'zip' : 'json';
      return c.body(streamOf(uses.size > 0 ? zipOf('run-sheet.json', json, uses, store.media) : json), 200, {
        'Content-Type': `application/${ending}`,
        ...attachment(`run sheet ${name}`, ending),
      });
    })
    .put('/run-sheet/file', uncovered, validQuery(loading), async (c) => {
      const meant = episode.sheet;
      const { mode } = c.req.valid('query');
      try {
        return await withUpload(c.env.incoming, store, LIMITS, async (upload) => {
          const { scenes, leftOut } = await readSheetFile(upload, meant.campaign.table);
          mustSayHow(meant, mode);
          mustFit([...(mode === 'replace' ? [] : meant.scenes), ...scenes]);
          await storeMediaOf(scenes, upload, store.media);
          return c.json(load(meant, scenes, mode, leftOut));
        });
      } catch (thrown) {
        return refusalMidway(thrown, c.env.incoming);
      }
    });
}
