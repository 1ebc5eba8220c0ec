import { optionsByName, rollOffer } from '../../../kit/index.ts';
import { offer } from '../../../parts/index.ts';
import { answering, ask, isFoe, notNow, notUnderstood, type PromptContent, whoActs } from '../../../play/index.ts';
import { calledSo, namesOf, sentence } from '../../../text.ts';
import { spentOf } from '../body/pools.ts';
import { SPECIAL_PART } from '../cards/parts.ts';
import { rollAgainst, rollNeeded } from '../rolls/dice.ts';
import type { Human } from '../state.ts';
import { command, type DescentTurn } from '../types.ts';

export function recharge(turn: DescentTurn, human: Human, special: Human['specials'][number]): void {
  special.charged = true;
  turn.note(sentence(`${human.name} recovers ${special.name}`), { subject: human.id, tone: 'good' });
}

export const stamina = command({
  name: 'stamina',
  about: 'Roll against your Stamina at the start of your turn, to recover a spent special.',
  who: 'anyone',
  bareInChat: true,
  run(turn) {
    answering(turn, 'stamina', 'Stamina roll');
    const who = whoActs(turn);
    if (!rollAgainst(turn, who, 'stamina', { verdicts: ['Recovers', 'Still spent'], role: 'stamina' })) return;
    if (isFoe(who)) {
      who.charged = true;
      return;
    }
    // One success recovers one special, however many are spent.
    const [special, another] = spentOf(who);
    if (another) ask(turn, { kind: 'recover', subject: who.id });
    else if (special) recharge(turn, who, special);
  },
});

export const staminaPrompt = (human: Human): PromptContent => ({
  kicker: 'Your turn',
  title: 'Catch your breath',
  lines: [`${rollNeeded(human.stamina)} to recover ${namesOf(spentOf(human), 'or')}`],
  waiting: 'Stamina',
  offers: [rollOffer(stamina, { label: 'Roll Stamina', fields: ['secret'] })],
});

export function ownSpecial(human: Human, name: string | undefined): Human['specials'][number] {
  const special = calledSo(human.specials, name ?? '');
  return (
    special ??
    notUnderstood('unknown-special', sentence(`${human.name}’s specials are ${namesOf(human.specials)}`), 'Name one.')
  );
}

export const recover = command({
  name: 'recover',
  about: 'After a good Stamina roll with both specials spent, pick the one that comes back.',
  who: 'anyone',
  parts: { special: SPECIAL_PART },
  run(turn, { special }) {
    const human = turn.actor();
    answering(turn, 'recover', 'choice of special');
    const picked = ownSpecial(human, special);
    if (!spentOf(human).includes(picked)) notNow('special-charged', `${picked.name} is charged already.`);
    recharge(turn, human, picked);
  },
});

export function recoverPrompt(human: Human): PromptContent {
  const options = optionsByName(spentOf(human));
  return {
    kicker: 'Your turn',
    title: 'Recover a special',
    waiting: 'a special',
    tone: 'good',
    offers: [offer(recover, { label: 'Recover', fields: [{ part: 'special', label: 'Which', options, first: true }] })],
  };
}
