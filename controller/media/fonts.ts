import { damagedMedia } from './faults.ts';

export async function checkFont(bytes: Buffer): Promise<void> {
  const { create } = await import('fontkit');
  try {
    create(bytes);
  } catch {
    throw damagedMedia('font');
  }
}
