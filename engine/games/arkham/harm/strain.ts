import { offer } from '../../../parts/index.ts';
import { isOffTurn, type Obstacle, refuse, unpromptedActor } from '../actions/obstacles.ts';
import { announce, fateText, isGone, sideOf } from '../cast/person.ts';
import { winBackDice } from '../pool.ts';
import type { Person, State } from '../state.ts';
import { type ArkhamTurn, command } from '../types.ts';
import { healingObstacle } from './damage.ts';
import { promptInjury } from './injuries.ts';

export function strainObstacle(state: State, person: Person): Obstacle | undefined {
  const { name } = person;
  if (isGone(person)) return { code: 'out-of-play', message: `${fateText(person)}.` };
  if (sideOf(person) === 'gm')
    return { code: 'cannot-strain', message: 'Only investigators and their allies can strain themselves.' };
  if (person.strained) return { code: 'cannot-strain', message: `${name} is already straining.` };
  if (isOffTurn(state, person) || (state.fight && (person.acted || person.passed))) {
    const message = `${name} can strain only at the start of the investigators' turn, before spending a die.`;
    return { code: 'out-of-turn', message };
  }
  return healingObstacle(person);
}

export const strain = command({
  name: 'strain',
  about: 'Heal all your damage now, and suffer an injury when the turn ends, or after your next complex action.',
  who: 'anyone',
  bareInChat: true,
  run(turn) {
    const person = unpromptedActor(turn);
    refuse(strainObstacle(turn.state, person));
    winBackDice(person);
    person.strained = true;
    const title = `${person.name} strains`;
    const aside = `All damage is healed. An injury follows ${turn.state.fight ? 'this turn' : 'the next complex action'}`;
    announce(turn, person, { title, aside, text: `${title}. ${aside}.`, tone: 'bad', moment: 'strain' });
  },
});

export function payForStrain(turn: ArkhamTurn, person: Person): void {
  if (person.strained && !isGone(person)) promptInjury(turn, person);
  person.strained = false;
}

export const STRAIN_OFFER = offer(strain, {
  label: 'Strain',
  verb: 'Strain, for an injury',
  tone: 'bad',
  confirm: 'Heal all damage now, and suffer an injury afterwards?',
});
