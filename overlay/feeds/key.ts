import { rememberedKey } from '../../wire/key.ts';

/** The overlay needs no key on this computer, so one that does not suit is dropped, and the stream never goes blank for it. */
export const overlayKey: { value: string | undefined } = { value: rememberedKey('overlay') };
