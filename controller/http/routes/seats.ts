import { Hono } from 'hono';
import { z } from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import type { Invitation } from '../../../wire/gm-status.ts';
import { bodyOf } from '../../body.ts';
import { twitchName, typedName } from '../../campaigns/names.ts';
import { publicOrigin } from '../../table/addresses.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { type Env, OK } from '../context.ts';
import { reach } from '../reach.ts';

const name = typedName(LIMITS.nameLength);
const seatChange = z.strictObject({ twitch: twitchName, character: name }).partial();

export function seatRoutes(table: LiveTable, instance: string): Hono<Env> {
  const { seats, addresses } = table;
  const invitation = (seat: { id: string; name: string; key: string }): Invitation => {
    const links = addresses.seatLinks(seat.key);
    return { ...OK, name: seats.nameOf(seat), key: seat.key, url: links.public ?? links.lan[0] ?? links.local, links };
  };
  return new Hono<Env>()
    .post('/seats', async (c) => {
      const body = await bodyOf(c, z.strictObject({ name: name.nullish() }));
      return c.json(invitation(seats.add(body.name ?? undefined)));
    })
    .put('/seats/:name', async (c) => c.json(invitation(seats.put(c.req.param('name'), await bodyOf(c, seatChange)))))
    .post('/seats/:name/key', (c) => {
      const seat = seats.replaceKey(c.req.param('name'));
      table.keyChanged('seat');
      return c.json(invitation(seat));
    })
    .delete('/seats/:name', (c) => {
      const { twitch } = seats.revoke(c.req.param('name'));
      table.keyChanged('seat');
      if (twitch) table.notify(`That seat is gone, so ${twitch.login} no longer plays from chat.`);
      return c.json({ ...OK, unseated: twitch?.login ?? null });
    })
    .get('/links', (c) =>
      c.json({
        overlay: table.overlayUrl(),
        seats: seats.named().map(({ seat, name }) => ({ name, links: addresses.seatLinks(seat.key) })),
      }),
    )
    .put('/public-url', async (c) => {
      const { url } = await bodyOf(c, z.object({ url: z.string().max(300).nullable() }));
      addresses.setPublic(url?.trim() ? publicOrigin(url) : null);
      table.updates.tellGmStatus();
      return c.json({ ...OK, url: addresses.public });
    })
    .post('/public-url/test', async (c) => c.json({ ...OK, ...(await reach(addresses.public, instance)) }));
}
