import type { HttpBindings } from '@hono/node-server';
import { z } from 'zod';
import { checked } from '../../problem.ts';
import type { LiveTable } from '../../table/live-table.ts';
import { sendAnswer } from '../context.ts';
import type { Gate } from '../gate.ts';

export const command = z.compile(
  z.object({
    text: z.string('Send the command as {"text": "roll 2d6"}.'),
    id: z
      .union([z.string().max(200), z.number().transform(String)], 'An id is text of up to 200 characters.')
      .nullish(),
    askFirst: z.boolean().optional(),
  }),
);

/** `POST /api/commands`. It writes its own response, so that the sender need not wait until every screen is told. */
export async function takeCommand(
  table: LiveTable,
  gate: Gate,
  { incoming, outgoing }: HttpBindings,
  readBody: () => unknown,
): Promise<void> {
  const { holder, key } = await gate.admit(incoming, 'players');
  const { text, id, askFirst } = checked(command, await readBody());
  sendAnswer(outgoing, table.commands.run(gate.senderOf(holder), text, { key, id, askFirst }));
}
