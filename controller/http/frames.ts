import * as ws from 'ws';

/** Public in ws, but missing from its types. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

const WHOLE_TEXT = { fin: true, opcode: 1, mask: false, readOnly: true, rsv1: false };

let latest: { message: Buffer; frame: Buffer } | undefined;

/** A message as a WebSocket carries it. One that goes to many screens in a row is framed once. */
export function framed(message: Buffer): Buffer {
  if (latest?.message !== message) latest = { message, frame: Buffer.concat(Sender.frame(message, WHOLE_TEXT)) };
  return latest.frame;
}
