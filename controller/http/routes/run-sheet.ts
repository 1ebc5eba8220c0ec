import { type Context, Hono, type TypedResponse } from 'hono';
import type { z } from 'zod';
import { hidesSecrets } from '../../../engine/play/audience.ts';
import type { Pressed, RunSheetView } from '../../../wire/run-sheet.ts';
import { validJson } from '../../body.ts';
import type { Press } from '../../run-sheet/episode.ts';
import { previewOf } from '../../run-sheet/preview.ts';
import { checkedId, press, previewed, sceneChange, stepChange } from '../../run-sheet/requests.ts';
import type { RunSheet } from '../../run-sheet/run-sheet.ts';
import { hasSample } from '../../run-sheet/sample.ts';
import { stepForms } from '../../run-sheet/step-forms.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { jsonWithList, OK, streamOf } from '../context.ts';
import { sceneBody } from '../guards/body-limits.ts';
import type { Admitted, Gate } from '../guards/gate.ts';
import { runSheetFileRoutes, uncovered } from './run-sheet-files.ts';

function inPieces(sheet: RunSheet, covered: boolean): AsyncGenerator<string> {
  const heading = { status: sheet.status, covered, hasSample: hasSample(sheet.campaign.record.game) };
  return jsonWithList('scenes', covered ? [] : sheet.views(), heading);
}

export function runSheetRoutes(table: LiveTable, gate: Gate) {
  const { episode } = table;
  const answer = () => ({ ...OK, status: episode.sheet.status });
  const changed = (work: (sheet: RunSheet) => void) => {
    episode.change(work);
    return answer();
  };
  const pressed = (done: Pressed) => ({ ...done, ...answer() });
  const pressIn = (c: Context<Admitted>, sent: z.output<typeof press>): Press => ({
    ...sent,
    key: c.var.key,
    sender: gate.senderOf(c.var.holder),
  });

  return new Hono<Admitted>()
    .get('/run-sheet', (c) => {
      const json = streamOf(inPieces(episode.sheet, hidesSecrets(c.var.holder)));
      const response: Response = c.body(json, 200, { 'Content-Type': 'application/json' });
      return response as Response & TypedResponse<RunSheetView, 200, 'json'>;
    })
    .get('/run-sheet/forms', uncovered, (c) => c.json(stepForms(table.campaign.table)))
    .post('/run-sheet/next', validJson(press), async (c) =>
      c.json(pressed(await episode.next(pressIn(c, c.req.valid('json'))))),
    )
    .post('/run-sheet/skip', validJson(press), async (c) =>
      c.json(pressed(await episode.skipNext(pressIn(c, c.req.valid('json'))))),
    )
    .post('/run-sheet/start-over', (c) => c.json(changed(({ progress }) => progress.startOver())))
    .post('/run-sheet/preview', uncovered, validJson(previewed), async (c) => {
      const { action, ...place } = c.req.valid('json');
      return c.json(await previewOf(episode, action, place));
    })
    .put('/run-sheet/scenes/:id', uncovered, sceneBody, validJson(sceneChange), (c) =>
      c.json(changed((sheet) => sheet.putScene(checkedId(c.req.param('id')), c.req.valid('json')))),
    )
    .delete('/run-sheet/scenes/:id', uncovered, (c) => c.json(changed((sheet) => sheet.deleteScene(c.req.param('id')))))
    .post('/run-sheet/scenes/:id/go', (c) => c.json(pressed(episode.goTo(c.req.param('id')))))
    .put('/run-sheet/steps/:id', uncovered, validJson(stepChange), (c) =>
      c.json(changed((sheet) => sheet.putStep(checkedId(c.req.param('id')), c.req.valid('json')))),
    )
    .delete('/run-sheet/steps/:id', uncovered, (c) => c.json(changed((sheet) => sheet.deleteStep(c.req.param('id')))))
    .post('/run-sheet/steps/:id/play', validJson(press), async (c) =>
      c.json(pressed(await episode.play(c.req.param('id'), pressIn(c, c.req.valid('json'))))),
    )
    .post('/run-sheet/steps/:id/skip', (c) => c.json(pressed(episode.skip(c.req.param('id')))))
    .post('/run-sheet/steps/:id/unskip', (c) => {
      episode.unskip(c.req.param('id'));
      return c.json(answer());
    })
    .route('/', runSheetFileRoutes(table));
}
