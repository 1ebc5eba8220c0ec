import { banner } from '../../../kit/index.ts';
import { offer, required, several, word } from '../../../parts/index.ts';
import { notNow } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { namesOf } from '../../../text.ts';
import type { Character } from '../state.ts';
import { characters, command, type HouseTable, type HouseTurn } from '../types.ts';

export function takeTurn({ state }: HouseTurn, character: Character): void {
  character.acted = state.round > 0;
}

const round = command({
  name: 'round',
  aliases: ['fight'],
  about: 'Start a fight, or its next round, which clears the ticks. "round end" ends the fight.',
  who: 'gm',
  parts: { step: word('next|end', ['next', 'start', 'end'] as const) },
  run(turn, { step }) {
    const { state } = turn;
    if (step === 'end' && !state.round) notNow('no-fight', 'There is no fight to end.');
    state.round = step === 'end' ? 0 : state.round + 1;
    for (const character of state.characters) character.acted = false;
    const title = state.round ? `Round ${state.round}` : 'The fight is over';
    banner(turn, title, { moment: state.round === 1 ? 'fight' : undefined });
  },
});

export const tick = command({
  name: 'tick',
  about: 'Tick those who have acted this round without dice, or untick them.',
  who: 'gm',
  parts: { who: required(several(characters), 'Tick whom?') },
  run(turn, { who }) {
    if (!turn.state.round) notNow('no-fight', 'Turns are only ticked in a fight.', 'Start one with: round');
    const acted = who.some((character) => !character.acted);
    for (const character of who) character.acted = acted;
    turn.note(`${namesOf(who)} ${who.length > 1 ? 'have' : 'has'} ${acted ? 'acted' : 'yet to act'}.`);
  },
});

export const ROUND_COMMANDS = [round, tick];

export function roundOffers({ state }: HouseTable): Offer[] {
  if (!state.round) return [offer(round, { label: 'Start a fight' })];
  return [
    offer(round, { label: 'Next round' }),
    offer(round, { id: 'round-end', label: 'End the fight', args: { step: 'end' } }),
  ];
}
