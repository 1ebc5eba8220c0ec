/** A die seen from above, in a box of 100: its outline, the face on top, and the faces that slope away with their shade. */
interface Shape {
  outline: string;
  top: string;
  slopes: [path: string, shade: number][];
  /** The numeral's middle, and its size. */
  numeral: [y: number, size: number];
}

const HEXAGON = 'M50 3 92 26V74L50 97 8 74V26Z';

const TEN: Shape = {
  outline: 'M50 3 96 45V62L50 97 4 62V45Z',
  top: 'M50 3 78 61 50 79 22 61Z',
  slopes: [
    ['M50 3 22 61 4 62V45Z', 0.14],
    ['M50 3 78 61 96 62V45Z', 0.3],
    ['M4 62 22 61 50 79V97Z', 0.4],
    ['M96 62 78 61 50 79V97Z', 0.52],
  ],
  numeral: [51, 36],
};

const SHAPES: Record<number, Shape> = {
  4: {
    outline: 'M50 4 97 82 88 94H12L3 82Z',
    top: 'M50 4 97 82H3Z',
    slopes: [['M3 82H97L88 94H12Z', 0.45]],
    numeral: [57, 42],
  },
  6: {
    outline: 'M24 5H76Q90 5 90 19V82Q90 96 76 96H24Q10 96 10 82V19Q10 5 24 5Z',
    top: 'M24 5H76Q90 5 90 19V67Q90 81 76 81H24Q10 81 10 67V19Q10 5 24 5Z',
    slopes: [['M10 67Q10 81 24 81H76Q90 81 90 67V82Q90 96 76 96H24Q10 96 10 82Z', 0.45]],
    numeral: [43, 48],
  },
  8: {
    outline: HEXAGON,
    top: 'M50 3 92 74H8Z',
    slopes: [
      ['M50 3 8 74V26Z', 0.16],
      ['M50 3 92 74V26Z', 0.32],
      ['M8 74H92L50 97Z', 0.48],
    ],
    numeral: [50, 40],
  },
  10: TEN,
  12: {
    outline: 'M50 3 78 12 95 36V65L78 89 50 97 22 89 5 65V36L22 12Z',
    top: 'M50 17 82 40 70 78H30L18 40Z',
    slopes: [
      ['M50 3V17L18 40 5 36 22 12Z', 0.1],
      ['M50 3V17L82 40 95 36 78 12Z', 0.2],
      ['M5 36 18 40 30 78 22 89 5 65Z', 0.28],
      ['M95 36 82 40 70 78 78 89 95 65Z', 0.4],
      ['M22 89 30 78H70L78 89 50 97Z', 0.52],
    ],
    numeral: [52, 38],
  },
  20: {
    outline: HEXAGON,
    top: 'M50 17 82 71H18Z',
    slopes: [
      ['M50 3V17L8 26Z', 0.08],
      ['M50 3V17L92 26Z', 0.2],
      ['M8 26 50 17 18 71Z', 0.14],
      ['M92 26 50 17 82 71Z', 0.28],
      ['M8 26 18 71 8 74ZM8 74 18 71 50 97Z', 0.46],
      ['M92 26 82 71 92 74ZM92 74 82 71 50 97Z', 0.56],
      ['M18 71H82L50 97Z', 0.36],
    ],
    numeral: [54, 31],
  },
  100: TEN,
};

const TOKEN: Shape = {
  outline: 'M7 45A43 41 0 0 1 93 45V55A43 41 0 0 1 7 55Z',
  top: 'M7 45A43 41 0 0 1 93 45 43 41 0 0 1 7 45Z',
  slopes: [['M7 45A43 41 0 0 0 93 45V55A43 41 0 0 1 7 55Z', 0.45]],
  numeral: [45, 44],
};

export const shapeOf = (sides: number): Shape => SHAPES[sides] ?? TOKEN;

/** The cells of a 3 by 3 grid that each face of a d6 fills. */
export const PIPS: number[][] = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
