import { once } from 'node:events';
import { expect, it } from 'vitest';
import { Receiver } from 'ws';
import { framed } from '../../../controller/http/frames.ts';

it.each([2, 125, 126, 65_535, 65_536, 2 ** 24 + 1])('a message of %i bytes is read back whole', async (length) => {
  const pieces = [Buffer.from('é'), Buffer.alloc(length - 2, 'x')];
  const receiver = new Receiver();
  const heard = once(receiver, 'message');
  receiver.write(framed(pieces));
  const [data, isBinary] = await heard;
  expect([data.equals(Buffer.concat(pieces)), isBinary]).toEqual([true, false]);
});
