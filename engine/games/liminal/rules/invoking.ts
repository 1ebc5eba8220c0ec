import { ask } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import type { Character, Fallout, Fighter, State } from '../state.ts';
import { FALLOUT, growthOf } from '../tables.ts';
import type { LiminalTurn } from '../types.ts';
import { takeAction } from './acting.ts';
import { falloutOf, isCraving, isDeprived, isLaden } from './body.ts';
import { callForGrowth } from './growth.ts';
import { threaten } from './harm.ts';
import { announce } from './showing.ts';

/** What its bearer can do with a fallout just now, as the word on a button. Only the GM can hurry one that has its time. */
export function invocationOf({ day }: State, fallout: Fallout, gm: boolean): string | undefined {
  const { number, pending, invokedOn } = fallout;
  if (isCraving(fallout)) return 'Indulge it';
  if (number === FALLOUT.fear) return 'Resist it';
  if (number === FALLOUT.superposition) return invokedOn === day ? undefined : 'See a vision';
  const when = growthOf(number)?.when;
  const open = when === 'noticed' || when === 'now' || (gm && when && when !== 'critical');
  return pending && open ? 'Its moment has come' : undefined;
}

export const fearOf = (who: Fighter): Fallout =>
  falloutOf(who, FALLOUT.fear) ?? notNow('not-borne', `${who.name} is not Marked by Fear.`);

/** For the label of a roll that is made in the fear's grip. */
export function embodying(who: Fighter): string {
  const { fear } = fearOf(who);
  return fear ? `fear: ${fear}` : 'embodying the fear';
}

/** Those who look on must pass a CTRL save, or take stress. */
export function unsettle(turn: LiminalTurn, onlookers: Fighter[], dice: string, label: string): void {
  const group = turn.id();
  for (const { id } of onlookers) {
    ask(turn, {
      kind: 'save',
      subject: id,
      save: { ability: 'ctrl', cause: 'risk', label, group, risk: { kind: 'stress', dice } },
    });
  }
}

function indulge(turn: LiminalTurn, character: Character, { number, title }: Fallout, onlookers: Fighter[]): void {
  // Eating restores HP, so in a fight it is an action.
  if (number !== FALLOUT.weird && turn.state.round) takeAction(turn, character);
  announce(turn, character, `gives in to ${title}`, { moment: 'stir', tone: 'doom' });
  const label = `${character.name}: ${title}`;
  if (number === FALLOUT.weird) {
    unsettle(turn, onlookers, 'd4', label);
    return;
  }
  if (!isDeprived(character) && !isLaden(character)) character.hp = character.max.hp;
  for (const onlooker of onlookers) threaten(turn, onlooker, { kind: 'stress', dice: 'd4' }, label);
}

export function invokeFallout(turn: LiminalTurn, character: Character, fallout: Fallout, onlookers: Fighter[]): void {
  const { number, title } = fallout;
  const { state } = turn;
  if (!invocationOf(state, fallout, turn.caller.role === 'gm')) {
    notNow(
      'nothing-to-invoke',
      number === FALLOUT.superposition ? "Today's vision has been seen." : `${title} calls for nothing now.`,
    );
  }
  fallout.hoursWithout = 0;
  fallout.invokedOn = state.day;
  if (isCraving(fallout)) indulge(turn, character, fallout, onlookers);
  else if (number === FALLOUT.superposition) {
    announce(turn, character, 'sees between worlds', {
      moment: 'stir',
      tone: 'mind',
      aside: 'The Warden says what is there',
    });
  } else turn.note(`${title} stirs in ${character.name}.`, { subject: character.id });
  if (number === FALLOUT.fear) threaten(turn, character, { kind: 'stress', dice: 'd4' }, 'holding back the fear');
  callForGrowth(turn, character, fallout);
}
