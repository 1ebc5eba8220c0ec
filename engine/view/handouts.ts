import { handout } from '../kit/commands/handouts.ts';
import { whisper } from '../kit/commands/whisper.ts';
import { nameOptions } from '../parts/names.ts';
import { offer } from '../parts/offer.ts';
import type { Audience } from '../play/audience.ts';
import type { PanelContent, ViewContext } from '../play/game.ts';
import { WHOLE_TABLE } from '../screen/handouts.ts';
import type { Offer, Option } from '../screen/offers.ts';
import type { View } from '../screen/view.ts';

const EVERYONE_AT_ONCE: Option[] = [
  { label: 'On stream', value: null, alone: true, hint: 'Viewers see it until you take it down. Players keep it.' },
  { label: 'Whole table', value: WHOLE_TABLE, alone: true, hint: 'Every player gets it, and the stream does not.' },
];

function journalsOf(audience: Audience): string[] {
  if (audience.role === 'seat') return ['stream', WHOLE_TABLE, audience.character ?? ''];
  return audience.role === 'gm' && !audience.hideSecrets ? ['gm'] : ['stream'];
}

export function handoutsIn({ state, audience }: ViewContext): Pick<View, 'handout' | 'journal'> {
  if (audience.role === 'everyone') return { handout: state.handout };
  const digests = journalsOf(audience).map((reader) => state.journals[reader] ?? '');
  return { handout: state.handout, journal: digests.join('.') };
}

/** Only the GM is given this panel. Nobody is picked at first, so that nothing goes on stream for want of a tap. */
export function handoutPanels({ state }: ViewContext): PanelContent[] {
  const players = nameOptions(state.characters);
  const offers: Offer[] = [
    offer(handout, {
      label: 'Handout…',
      verb: 'Hand it out',
      fields: [
        { part: 'title', optional: false },
        'text',
        'picture',
        { part: 'to', options: [...EVERYONE_AT_ONCE, ...players], several: true, optional: false },
      ],
    }),
  ];
  if (players.length) {
    const to = { part: 'to', options: players, optional: false } as const;
    offers.push(offer(whisper, { label: 'Whisper…', verb: 'Whisper', fields: [to, 'text'] }));
  }
  if (state.handout) offers.push(offer(handout, { id: 'take-down', label: 'Take down' }));
  return [{ id: 'handouts', title: 'Handouts', place: 'handouts', offers }];
}
