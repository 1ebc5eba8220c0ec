import { z } from 'zod';

/** What a replay needs of the stream's view after an entry. */
export const streamChanges = z.object({});
export type StreamChanges = z.infer<typeof streamChanges>;
