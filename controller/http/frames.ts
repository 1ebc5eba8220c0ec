const WHOLE_TEXT = 0x81;

/** RFC 6455, section 5.2: a length takes one byte, three or nine. */
function headerFor(length: number): number[] {
  if (length < 126) return [WHOLE_TEXT, length];
  if (length < 2 ** 16) return [WHOLE_TEXT, 126, length >> 8, length];
  return [WHOLE_TEXT, 127, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length];
}

function frameOf(pieces: Buffer[]): Buffer {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const header = headerFor(length);
  const frame = Buffer.allocUnsafe(header.length + length);
  let at = 0;
  for (const byte of header) frame[at++] = byte;
  for (const piece of pieces) {
    frame.set(piece, at);
    at += piece.length;
  }
  return frame;
}

let latest: { message: Buffer[]; frame: Buffer } | undefined;

/** A message as a WebSocket carries it. One that goes to many screens in a row is framed once, which ws cannot do. */
export function framed(message: Buffer[]): Buffer {
  if (latest?.message !== message) latest = { message, frame: frameOf(message) };
  return latest.frame;
}
