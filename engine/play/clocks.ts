import { z } from 'zod';

const clock = z.object({
  id: z.string(),
  name: z.string(),
  filled: z.int().min(0),
  of: z.int().min(1),
  secret: z.boolean(),
});

export const clocksShape = { clocks: z.array(clock).default([]) };
