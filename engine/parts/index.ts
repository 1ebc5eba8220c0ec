// The games import this folder through here.

export * from './choices.ts';
export * from './flags.ts';
export * from './names.ts';
export * from './numbers.ts';
export * from './offer.ts';
export * from './part.ts';
export * from './texts.ts';
