import { type Context, Hono } from 'hono';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';

export function stageRoutes(table: LiveTable) {
  const { stage, replay } = table;
  const pressed = (c: Context<Env>, press: () => void) => {
    press();
    return c.json({ ...OK, hold: table.show.hold });
  };
  return new Hono<Env>()
    .post('/rehearsal', (c) => {
      table.commands.rehearse();
      return c.json(OK);
    })
    .post('/stage/hold', (c) => pressed(c, () => stage.holdNext()))
    .post('/stage/release', (c) => pressed(c, () => stage.release()))
    .post('/stage/skip', (c) => pressed(c, () => stage.skip()))
    .post('/stage/replay', (c) => pressed(c, () => replay.play()));
}
