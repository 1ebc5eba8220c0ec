export const PARCHMENT = 0xe6d0a0;
export const INK = 0x1a1008;
export const WAX = 0xa82620;
