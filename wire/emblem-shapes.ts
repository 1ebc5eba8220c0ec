/** Paths around the origin. `half` is the right half of what is the same on both sides. */
export interface Badge {
  half?: string;
  whole?: string;
}

/** What stands for a character: a thing out of an old story, which says nothing of how its bearer looks. */
export const BADGES: Record<string, Badge> = {
  key: {
    half: 'M0-30c5 0 8 4 6.5 8.5C11-23 15-20 15-15S10-7 5.5-9C5-7 4-6 2.5-5v2H5v3H2.5V28L0 31M0-21l4.5 6L0-9',
    whole: 'M2.5 14H14v4h-4v3.5h4V26H2.5z',
  },
  candle: {
    half: 'M0-32C2-26 7-22 7-17 7-13 4-10 0-10M0-21c1.5 2 2.5 3.5 2.5 5S1.5-13 0-13M0-8h6.5v24H13c0 3-4 5-9 5v3c6 1 13 2 15 6H0',
  },
  moth: {
    half: 'M0-12c2 0 3 2 3 4C9-17 20-22 27-20 27-10 24-1 16 2c6 3 8 10 4 15-2 3-3 7-2 12C11 24 6 16 3 8 3 14 2 19 0 21M17-14a3.5 3.5 0 1 0 .01 0zM13 8a2.2 2.2 0 1 0 .01 0zM1-12C2-19 6-25 12-27 9-22 5-19 1-12z',
  },
  hourglass: {
    half: 'M0-28h18v4H0M0 24h18v4H0M14.5-24h2v48h-2zM0-23h12C12-11 3-5 2 0c1 5 10 11 10 23H0M0-21h9.8c0 3-1 6-2.5 8H0M0 3c2 5 8 9 9.5 17C6 17 3 14 0 12',
  },
  dagger: { half: 'M0-32a4 4 0 0 1 2 7.5V-15C7-15 11-16 14-20c2 5-2 9-9 9.5V16L0 33M0-8h1v20l-1 6' },
  bell: {
    half: 'M0-28a5 5 0 0 1 4 8C12-18 14-10 14.5-2 15 7 17 12 23 17v3H0M0-25.5a2.2 2.2 0 0 1 0 4.4M0 11h14l1.5 2H0M0 22h5a5 5 0 0 1-5 6',
  },
  eye: {
    half: 'M0-14C12-14 21-7 27 0 21 7 12 14 0 14M0-11C9-11 17-6 22 0 17 6 9 11 0 11M0-9.5a9.5 9.5 0 0 1 0 19M0-6c3 4 3 8 0 12M0-29l2.5 11H0M15-25l-2 10-4-1.5zM25-17l-4 8-3-2.5zM0 17c2 4 4 6 4 9a4 4 0 0 1-4 4',
  },
  anchor: {
    half: 'M0-31a6 6 0 0 1 2.5 11.5V-16H13v4H2.5V21C10 20 16 16 18 9h-4l9-9 2 13-3-2C19 21 9 25 0 31M0-28a3 3 0 0 1 0 6',
  },
  chalice: { half: 'M0-24h17C17-8 12 0 3 3v4c3 1 3 5 0 6v5c3 4 9 6 13 7v3H0M0-19h15l-.3 2H0M0-13l3.5 4.5L0-4' },
  moon: {
    whole: 'M6-25A25 25 0 1 0 23 14 21 21 0 0 1 6-25zM15-14l2.2 6.3 6.3 2.2-6.3 2.2L15 3l-2.2-6.3-6.3-2.2 6.3-2.2z',
  },
  raven: {
    whole:
      'M-26-17l9-4c2-5 10-7 14-2 3 4 3 7 7 11 9 7 14 17 17 25l7 13-8-3 1 5-12-13c-2 1-4 1-6 1l1 9h5v2H-4v-2h5l-1.5-9-3-1-1 10h1v2h-10v-2h7l.5-11C-14 9-17 0-16-9c0-3-1-5-2-6zM-12-21a1.3 1.3 0 1 0 .01 0z',
  },
  stag: {
    half: 'M0-2c3 0 5 0 7 2l11-3c-1 5-5 8-10 9 0 8-3 12-4 19-.5 4-2 6-4 6M3-2C4-9 7-12 6-21l3 7c3-2 4-7 3-14l4 11c3-2 5-6 6-13 2 8 0 13-3 16l8-2C22-9 13-10 9-6L6-1zM3 9l3.5-2-1 4z',
  },
  owl: {
    half: 'M0-19c5 0 10-2 15-8 1 5 1 8 0 11 3 5 2 11-1 14 5 9 3 20-6 26l2 5H0M7-15a5.5 5.5 0 1 0 .01 0zM7-12a2.5 2.5 0 1 0 .01 0zM0-4l2 1-2 6M0 10l6-5v2l-6 5M0 17l6-5v2l-6 5',
  },
};

/** The right half of a foe, which rises from the foot of the frame. */
export interface Monster {
  /** The names that it suits. Any other name gets a monster by chance. */
  names: RegExp;
  body: string;
  /** Lines that catch a little light. */
  folds: string;
  eyes: string;
  teeth?: string;
}

export const MONSTERS: Record<string, Monster> = {
  hooded: {
    names: /\b(cultist|priest|monk|stranger|shadow|wraith|man)s?\b/i,
    body: 'M0-38C9-35 17-23 19-10c1 7-1 12-2 15C27 9 35 18 38 30l5 26H0',
    folds:
      'M0-27C7-24 13-14 12-3 11 6 5 13 0 19M17 5C14 18 8 26 0 31M26 14c-1 14-5 26-9 40M33 26c0 9-2 19-4 28M9 31c0 8-1 15-3 23',
    eyes: 'M2.5-6l7-3.5c0 3.5-3 5.5-7 3.5z',
  },
  horned: {
    names: /\b(demon|devil|goat|fiend|imp|butcher)s?\b/i,
    body: 'M0-18c4 0 7 1 9 2 9-2 13-9 9-21 11 10 10 25-3 31l11 0c-3 5-8 6-12 6 0 5-2 9-4 13l9 2 3-6 2 8 6-5v9c7 6 11 18 13 35H0',
    folds: 'M10 13C8 19 4 23 0 25M0-3l3-4 9-4M13-17l3 5M17-22l4 3M4 33l17-6M4 39l19-5M4 45l18-4',
    eyes: 'M2.5-3l8.5-5c0 4-4 7-8.5 5z',
    teeth: 'M0 7l1.2 3 1.2-3.2 1.8 6L6.5 4 0 6M0 17l1.2-3 1.2 2.6 2-3L4 17l-4 1.5',
  },
  gaunt: {
    names: /\b(nanny|mother|bride|widow|witch|hag|lady|woman|girl|ghost|ghoul)s?\b/i,
    body: 'M0-35c9 0 13 8 13 20 0 12 2 22 3 31l4 3 1-8-4-9-1-11 2.5 10 4 6-1-14 1-13 .8 13 2.4 13 2-14 3-11-1.4 12-1.4 14 4-9 5-7-3.8 8L29 13c-2 6-1 22 2 43H0',
    folds:
      'M0-28C5-26 8.5-19 8.5-11 8.5 0 5 12 0 16M4-33c7 8 8 22 6.5 34s1 24 0 40M13-4c0 14 3 28 2 50M7 10c0 10 0 20-2 34M20 19c2 8 3 20 2 35M4.5-11v7M5.8-11.5v4',
    eyes: 'M2.6-13.5q2-1.8 4.4-1.2-1.6 2.2-4.4 1.2z',
    teeth:
      'M0 1l.4 6 .5-6.1.7 4.6.4-4.9.9 5.4.3-5.9 1 3.6.2-4.4.9 2.4L7-4.5C5-1 3 .3 0 .5M0 12l.5-3.5.4 3.3.9-4 .2 3.4 1.2-3L3 11l-3 1.6',
  },
  deep: {
    names: /\b(deep|spawn|drowned|shoggoth|horror)s?\b/i,
    body: 'M0-34c13 0 20 10 19 22-1 7-4 10-4 15 6 3 10 3 13 0 3-4 1-8-2-9 7-2 11 6 7 13-3 5-9 6-14 5 4 6 14 6 19 16 3 7 3 16 3 28H0',
    folds:
      'M0 2c2 10-1 18 0 30M5 1c4 10-1 19 3 28 2 5 8 5 8 0 0-3-4-3-4-1M11 2c5 8 2 14 8 19 5 4 10 7 9 13-1 4-6 4-6 0M0-28v10M6-28c3 3 4 5 4 8M3 34c1 8 6 10 4 20',
    eyes: 'M3.5-6l9-4c-.5 4-4.5 6.5-9 4zM6-13l6-4c0 3-2.5 5-6 4zM2.5-17l3-4c1 2.5-.5 4-3 4z',
  },
  beast: {
    names: /\b((were)?wolf|wolves|hound|dog|rat|cat|bat|beast)s?\b/i,
    body: 'M0-18h7l12-17c3 9 3 16 1 23l7 7-6 1 7 9h-7l5 9c8 6 14 20 16 42H0',
    folds: 'M11-17l7-11 0 13M0-6l3-3 10-3M3-2l2 9M13 6L6 26l-6 3M20 18l-5 8 4 0-7 10 3 0-9 12',
    eyes: 'M3.5-4l9.5-5c-.5 4.5-5 7-9.5 5z',
    teeth: 'M0 11l1 2.5 1.2-2.5 2.2 8L7 8.5 0 10M0 24l1-2.2 1 2 1.5-4 .8 4L0 25.5',
  },
};
