import { isFoe } from '../../../play/cast.ts';
import { notNow } from '../../../play/refusal.ts';
import { sentence } from '../../../text.ts';
import type { ArkhamTurn } from '../kit.ts';
import type { Investigator, Person } from '../state.ts';

export function mustHaveInsight(person: Person, cost: number): Investigator {
  if (isFoe(person)) notNow('no-insight', 'Only investigators have insight.');
  if (person.insight < cost)
    notNow('no-insight', `${person.name} has ${person.insight || 'no'} insight, and this takes ${cost}.`);
  return person;
}

export function spendInsight(person: Person, cost: number): void {
  mustHaveInsight(person, cost).insight -= cost;
}

/** A narrative element that the GM has approved. */
export function introduce(turn: ArkhamTurn, person: Investigator, element: string, cost: number): void {
  spendInsight(person, cost);
  person.idea = null;
  const kicker = `${person.name} spends ${cost} insight`;
  turn.show({
    kind: 'card',
    text: `${kicker}: ${sentence(element)}`,
    subject: person.id,
    kicker,
    title: 'As it happens',
    body: element,
    tone: 'mind',
    moment: 'insight',
  });
}
