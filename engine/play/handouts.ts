import { z } from 'zod';

export const MEDIA_ID = /^[\da-f]{64}$/;

export const handout = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  picture: z.string().regex(MEDIA_ID, 'This is not a media id.').nullable(),
});

/** The state holds only what is on stream. Journals are read from the log, so that no command copies them. */
export const handoutsShape = {
  handout: handout.nullable().default(null),
  /**
   * A digest of what each reader has been given: the `gm`, the `stream`, the `table`, and each character by their id.
   * So a private handout changes the state and can be undone, and a page can tell when to fetch its journal.
   */
  journals: z.record(z.string(), z.string()).default({}),
};
