import { z } from 'zod';
import { overlayState } from './overlays.ts';

/** A screen's first message. Later ones may change `overlay`. */
export const helloSchema = z
  .object({
    key: z
      .string()
      .nullable()
      .transform((key) => key || undefined),
    /** Asks for each entry's view as a patch on the last. A roll changes little of a view. */
    patches: z.boolean(),
    /** Asks for the definitions of the forms that the view's offers open. */
    forms: z.boolean(),
    /** Says that this is an overlay. The GM's preview does not. */
    overlay: overlayState,
    /** The GM's page sets this under Hide secrets, and is then sent no secrets. */
    hideSecrets: z.boolean(),
  })
  .partial();
export type Hello = z.infer<typeof helloSchema>;
