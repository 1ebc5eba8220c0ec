import { session } from '../kit/commands/log.ts';
import { numbers } from '../kit/commands/numbers.ts';
import { plainRoll } from '../kit/commands/plain-roll.ts';
import { away, back, conceal, party, remove, reveal } from '../kit/commands/table.ts';
import { offer } from '../parts/offer.ts';
import type { ViewContext } from '../play/game.ts';
import type { Character, Foe } from '../play/state.ts';
import type { Offer } from '../screen/offers.ts';
import type { Panel } from '../screen/view.ts';
import { buttonsOn } from './buttons.ts';
import { withRealDice } from './offers.ts';

export const PLAIN_DICE: Offer = offer(plainRoll, {
  id: 'plain-dice',
  label: 'Other dice',
  verb: 'Roll',
  odds: true,
  extra: true,
  fields: [{ part: 'expression', initial: 'd20' }, 'label', 'secret'],
});

const removal = ({ id, name }: Character | Foe, extra: boolean): Offer =>
  offer(remove, { label: 'Remove', args: { who: [id] }, confirm: `Take ${name} off the table?`, extra });

export function characterOffers(character: Character): Offer[] {
  const args = { who: [character.id] };
  return [
    character.away ? offer(back, { label: 'Back', args }) : offer(away, { label: 'Away', args, extra: true }),
    removal(character, true),
  ];
}

export function numbersOffers({ id, seen, numbersShown }: Foe, { rules }: ViewContext): Offer[] {
  if (seen !== 'revealed' || rules.settings.showFoesNumbers) return [];
  const label = numbersShown ? 'Hide its numbers' : 'Show its numbers';
  return [offer(numbers, { label, args: { who: [id], off: numbersShown === true }, extra: true })];
}

/** Once a foe has fallen, clearing it away is the one thing left to do. */
export function foeOffers(foe: Foe, fallen: boolean): Offer[] {
  const args = { who: [foe.id] };
  return [
    foe.seen === 'revealed'
      ? offer(conceal, { label: 'Take off stream', args, extra: true })
      : offer(reveal, { label: 'Reveal', args, extra: fallen }),
    removal(foe, !fallen),
  ];
}

const sessionOffer = ({ open, number }: ViewContext['state']['session']): Offer =>
  open
    ? offer(session, {
        id: 'session-end',
        label: `End session ${number}`,
        args: { edge: 'end' },
        confirm: 'End this game session?',
      })
    : offer(session, { id: 'session-start', label: `Start session ${number + 1}`, args: { edge: 'start' } });

export function tablePanels(context: ViewContext): Panel[] {
  const { state, game } = context;
  const offers = [sessionOffer(state.session), ...[PLAIN_DICE, ...buttonsOn('table', context)].map(withRealDice)];
  const waits = (foe: Foe): boolean => foe.seen === 'named' && game.view.foe(foe, context).condition !== 'gone';
  const who = state.foes.filter(waits).map(({ id }) => id);
  if (who.length > 1) offers.push(offer(reveal, { label: `Reveal ${who.length} foes`, args: { who } }));
  const table: Panel = { id: 'table', title: 'The table', widgets: [], offers };
  if (state.characters.length) return [table];
  const seating = offer(party, { label: 'Seat the ready party' });
  return [{ id: 'ready-party', title: 'Ready party', place: 'party', widgets: [], offers: [seating] }, table];
}
