import type { Offer } from '../../../../engine/screen/offers.ts';
import type { View } from '../../../../engine/screen/view.ts';

export const offerIn = ({ panels }: View, id: 'handout' | 'take-down' | 'whisper'): Offer | undefined =>
  panels.find(({ place }) => place === 'handouts')?.offers.find((offer) => offer.id === id);
