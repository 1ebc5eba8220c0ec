import { z } from 'zod';

export const CLOCK_LIMITS = { onStream: 12, secret: 40, segments: 24, nameLength: 60 } as const;

const clock = z.object({ id: z.string(), name: z.string(), filled: z.int().min(0), of: z.int().min(1) });

export type StoredClock = z.infer<typeof clock>;

/** The secret ones stand apart, so that no reader of the public ones can let one slip. */
export const clocksShape = { clocks: z.array(clock).default([]), secretClocks: z.array(clock).default([]) };
