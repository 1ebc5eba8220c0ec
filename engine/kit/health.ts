import type { Health } from '../screen/view.ts';

export const HEALTH = {
  unhurt: { text: 'Unhurt', tone: 'muted', level: 0 },
  hurt: { text: 'Hurt', tone: 'ink', level: 1 },
  badlyHurt: { text: 'Badly hurt', tone: 'bad', level: 2 },
  nearDeath: { text: 'Near death', tone: 'bad', level: 3 },
  dying: { text: 'Dying', tone: 'bad', level: 4 },
} satisfies Record<string, Health>;

/** A word for how hurt someone is. `lost` is the share that they have taken of what would finish them. */
export function healthOf(lost: number): Health {
  if (lost <= 0) return HEALTH.unhurt;
  if (lost < 0.5) return HEALTH.hurt;
  return lost < 0.8 ? HEALTH.badlyHurt : HEALTH.nearDeath;
}

/** A word for a mind that is giving way, by the share of it that is lost. A little lost gets none. */
export function mindOf(lost: number): Health | false {
  if (lost >= 0.6) return { text: 'Mind breaking', tone: 'mind', level: 2 };
  return lost >= 0.3 && { text: 'Shaken', tone: 'mind', level: 1 };
}

/** The worst of these, leaving out those that do not apply. */
export const worstHealth = (...signs: (Health | false)[]): Health =>
  signs.reduce<Health>((worst, sign) => (sign && sign.level > worst.level ? sign : worst), HEALTH.unhurt);
