import { randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../engine/dice/random.ts';

export const fairDie: Random = (sides) => randomInt(sides) + 1;

export const newKey = (): string => randomBytes(18).toString('base64url');
