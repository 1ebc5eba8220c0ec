export const ROOM_IDS = [
  'brewery',
  'study',
  'kitchen',
  'cellar',
  'library',
  'armory',
  'attic',
  'bedroom',
  'escape',
] as const;
export type RoomId = (typeof ROOM_IDS)[number];

export const MAPS = ['normal', 'blood-moon'] as const;

/** What opens the Cellar and the exit. The party holds these together, so that no death can lose one. */
export const RELICS = ['acid', 'key', 'spellbook', 'dagger'] as const;
export type Relic = (typeof RELICS)[number];

interface Room {
  name: string;
  map: (typeof MAPS)[number];
  column: number;
  row: number;
  needs?: Relic[];
  /** Its reward, which is given once. */
  relic?: Relic;
  item?: string;
  heal?: number;
  /** The reward, as the map writes it. */
  found?: string;
}

export const DYNAMITE = 'Dynamite';

export const ROOMS: Record<RoomId, Room> = {
  brewery: { name: 'Brewery', map: 'normal', column: 0, row: 0, relic: 'acid', found: 'Acid' },
  study: { name: 'Study', map: 'normal', column: 1, row: 0, relic: 'key', found: 'Key' },
  kitchen: { name: 'Kitchen', map: 'normal', column: 2, row: 0, heal: 5, found: 'A meal' },
  cellar: { name: 'Cellar', map: 'normal', column: 1, row: 1, needs: ['acid', 'key'] },
  library: { name: 'Library', map: 'blood-moon', column: 0, row: 1, relic: 'spellbook', found: 'Spellbook' },
  armory: { name: 'Armory', map: 'blood-moon', column: 2, row: 1, relic: 'dagger', found: 'Dagger' },
  attic: { name: 'Attic', map: 'blood-moon', column: 0, row: 0, item: DYNAMITE, found: DYNAMITE },
  bedroom: { name: 'Bedroom', map: 'blood-moon', column: 2, row: 0, found: 'Only mist' },
  escape: { name: 'Escape', map: 'blood-moon', column: 1, row: 1, needs: ['spellbook', 'dagger'] },
};

export const roomWith = (relic: Relic): Room | undefined => Object.values(ROOMS).find((room) => room.relic === relic);
