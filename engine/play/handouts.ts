import { z } from 'zod';

export const handout = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  picture: z.string().nullable(),
});

/** The state holds only what is on stream. Journals are read from the log, so that no command copies them. */
export const handoutsShape = { handout: handout.nullable().default(null) };
