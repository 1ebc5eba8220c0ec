const WHOLE_TEXT = 0x81;

/** RFC 6455, section 5.2: a length takes one byte, three or nine. */
function headerFor(length: number): Buffer {
  if (length < 126) return Buffer.from([WHOLE_TEXT, length]);
  if (length < 2 ** 16) return Buffer.from([WHOLE_TEXT, 126, length >> 8, length]);
  return Buffer.from([WHOLE_TEXT, 127, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length]);
}

let latest: { message: Buffer[]; frame: Buffer } | undefined;

/** A message as a WebSocket carries it. One that goes to many screens in a row is framed once, which ws cannot do. */
export function framed(message: Buffer[]): Buffer {
  if (latest?.message !== message) {
    const header = headerFor(message.reduce((sum, piece) => sum + piece.length, 0));
    latest = { message, frame: Buffer.concat([header].concat(message)) };
  }
  return latest.frame;
}
