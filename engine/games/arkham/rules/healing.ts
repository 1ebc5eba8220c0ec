import type { ArkhamTurn } from '../kit.ts';
import type { Injury, Person, State } from '../state.ts';
import { mustBeInPlay, type Obstacle, unhealing } from './person.ts';
import { damageOf, dice, limitOf, setLimit } from './pool.ts';
import { announce } from './telling.ts';

const RELIEF = { tone: 'good', moment: 'healing' } as const;

/** Why their damage cannot be healed, by any means. */
export function healingObstacle(patient: Person): Obstacle | undefined {
  const injury = unhealing(patient);
  if (!damageOf(patient)) return { code: 'unhurt', message: `${patient.name} has no damage to heal.` };
  return injury && { code: 'cannot-heal', message: `${patient.name} heals no damage until ${injury.name} is treated.` };
}

export function treatmentObstacle({ fight }: State, injury: Injury): Obstacle | undefined {
  if (fight) return { code: 'not-in-a-fight', message: 'An injury can only be treated in a narrative scene.' };
  return injury.successes ? undefined : { code: 'cannot-heal', message: `${injury.name} cannot be treated.` };
}

/** The limit rises. The dice come with the next refill. */
export function healDamage(turn: ArkhamTurn, patient: Person, most: number): void {
  if (healingObstacle(mustBeInPlay(patient))) return;
  const healed = Math.min(most, damageOf(patient));
  setLimit(patient, limitOf(patient) + healed);
  const aside = `The pool holds ${dice(limitOf(patient))} from the next refill`;
  announce(turn, patient, { title: `${patient.name} heals ${healed} damage`, aside, ...RELIEF });
}

/** Horror dice that are in the pool stay there. */
export function healHorror(turn: ArkhamTurn, patient: Person, most: number, quiet = false): void {
  const healed = Math.min(most, patient.horror);
  if (!healed) return;
  patient.horror -= healed;
  const aside = `${dice(patient.horror, 'horror')} from the next refill`;
  announce(turn, patient, { title: `${patient.name} sheds ${healed} horror`, aside, ...RELIEF }, quiet);
}

export function removeInjury(patient: Person, injury: Injury): void {
  patient.injuries = patient.injuries.filter((each) => each !== injury);
  patient.prone &&= patient.injuries.some(({ rule }) => rule === 'prone');
}

export function healInjury(turn: ArkhamTurn, patient: Person, id: string, quiet = false): void {
  const injury = patient.injuries.find((each) => each.id === id);
  if (!injury) return;
  removeInjury(patient, injury);
  const text = `${patient.name} is healed of ${injury.name}.`;
  announce(turn, patient, { title: `${patient.name} is healed`, aside: injury.name, text, ...RELIEF }, quiet);
}
