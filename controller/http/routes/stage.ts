import { type Context, Hono } from 'hono';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';

export function stageRoutes(table: LiveTable) {
  const doing = (work: () => void) => (c: Context<Env>) => {
    work();
    return c.json({ ...OK, hold: table.show.hold });
  };
  return new Hono<Env>()
    .post('/rehearsal', (c) => {
      table.commands.rehearse();
      return c.json(OK);
    })
    .post(
      '/stage/hold',
      doing(() => table.stage.holdNext()),
    )
    .post(
      '/stage/release',
      doing(() => table.stage.release()),
    )
    .post(
      '/stage/skip',
      doing(() => table.stage.skip()),
    )
    .post(
      '/stage/replay',
      doing(() => table.stage.replay()),
    );
}
