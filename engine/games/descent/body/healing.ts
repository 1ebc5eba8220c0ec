import { offer } from '../../../parts/index.ts';
import { answering, ask, notNow, type PromptContent } from '../../../play/index.ts';
import { namesOf } from '../../../text.ts';
import { HUMAN_POOL_PART } from '../cards/parts.ts';
import type { Human, Pool } from '../state.ts';
import { command, type DescentTurn } from '../types.ts';
import { healable, poolCalled } from './pools.ts';

/** HP goes to one pool, and never past that pool's maximum. */
export function restore(pool: Pool, amount: number): number {
  const regained = Math.min(amount, pool.max - pool.hp);
  pool.hp += regained;
  return regained;
}

export function healHuman(turn: DescentTurn, { id, name }: Human, pool: Pool, amount: number): void {
  const text = `${name} regains ${restore(pool, amount)} HP in the ${pool.name} (${pool.hp} of ${pool.max}).`;
  turn.note(text, { subject: id, tone: 'good', moment: 'healing' });
}

/** A Human with several hurt pools says which one regains the HP. */
export function offerHealing(turn: DescentTurn, human: Human, amount: number): void {
  const [pool, another] = healable(human);
  if (another) ask(turn, { kind: 'mend', subject: human.id, amount });
  else if (pool) healHuman(turn, human, pool, amount);
}

export const mend = command({
  name: 'mend',
  about: 'Say which of your pools regains the HP that a room or a scene gave you.',
  who: 'anyone',
  bareInChat: true,
  parts: { pool: HUMAN_POOL_PART },
  run(turn, { pool }) {
    const human = turn.actor();
    const { amount } = answering(turn, 'mend', 'healing');
    const hurt = healable(human);
    const picked = poolCalled(human, pool ?? hurt[0]?.name);
    if (!hurt.includes(picked)) {
      const why = picked.hp ? 'is not hurt' : 'is disabled, and regains no HP';
      notNow(picked.hp ? 'unhurt' : 'disabled', `The ${picked.name} ${why}. Pick ${namesOf(hurt, 'or')}.`);
    }
    healHuman(turn, human, picked, amount);
  },
});

export function mendPrompt(human: Human, amount: number): PromptContent {
  const options = healable(human).map(({ name, hp, max }) => ({ label: `${name} ${hp}/${max}`, value: name }));
  return {
    kicker: 'A respite',
    title: `Regain ${amount} HP`,
    lines: ['It all goes to one pool'],
    waiting: 'healing',
    tone: 'good',
    offers: [offer(mend, { label: 'Mend', fields: [{ part: 'pool', options, first: true }] })],
  };
}
