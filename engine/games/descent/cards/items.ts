import { DYNAMITE } from '../rooms/map.ts';
import type { Power } from './schema.ts';

export const ITEMS: Record<string, Power> = {
  [DYNAMITE]: { text: 'A short fuse, and a long silence afterwards.', damage: '4d8', type: 'fire', undodgeable: true },
  Brandy: { text: 'Older than anyone present, and much kinder.', heal: '2d8' },
  'Lamp Oil': { text: 'It clings, and then it catches.', damage: '1d8+4', type: 'fire', everyPool: true },
  'Smelling Salts': { text: 'One sniff, and the world has edges again.', heal: '1d8', recharge: true },
  'Silver Bullet': { text: 'There is one, in a pistol that will fire once.', damage: '3d8+4', type: 'silver' },
  Crucifix: { text: 'It grows hot, and the dark takes a step back.', stun: true, guard: 1 },
  Laudanum: { text: 'The wound is still there. It has merely stopped being yours.', heal: '2d8+4' },
};
