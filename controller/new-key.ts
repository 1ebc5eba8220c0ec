import { randomBytes } from 'node:crypto';

export const newKey = (): string => randomBytes(18).toString('base64url');
