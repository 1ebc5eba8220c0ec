import { rollOffer } from '../../../kit/index.ts';
import { answering, isFoe, type PromptContent, whoIs } from '../../../play/index.ts';
import { hurtHuman, quartered } from '../body/harm.ts';
import { poolCalled, scoreOf } from '../body/pools.ts';
import { rollAgainst, rollNeeded } from '../rolls/dice.ts';
import { type Fighter, type Human, type Prompt, type State, TORSO } from '../state.ts';
import { command, type DescentTurn } from '../types.ts';

/** A Called Shot adds 1 to the Dodge of whoever it is aimed at. */
export const dodges = (turn: DescentTurn, who: Fighter, called: boolean, group: string, drawn = false): boolean =>
  rollAgainst(turn, who, 'dodge', {
    bonus: Number(called),
    verdicts: ['Dodged', isFoe(who) ? 'Dodge fails' : 'Struck'],
    // The table is not told what a monster takes, so a dodge would otherwise read as a miss.
    aside: isFoe(who) ? 'A quarter of the damage gets through' : undefined,
    moment: 'dodge',
    group,
    role: 'dodge',
    drawn,
  });

export const dodge = command({
  name: 'dodge',
  about: "Roll against your Dodge when a monster attacks you. A success takes a quarter of the attack's damage.",
  who: 'anyone',
  bareInChat: true,
  run(turn) {
    const human = turn.actor();
    const { damage, pool, group } = answering(turn, 'dodge', 'dodge');
    const dodged = dodges(turn, human, pool !== TORSO, group);
    hurtHuman(turn, human, poolCalled(human, pool), dodged ? quartered(damage) : damage);
  },
});

export function dodgePrompt(state: State, human: Human, prompt: Prompt & { kind: 'dodge' }): PromptContent {
  const { attacker, by, damage, pool } = prompt;
  const called = pool !== TORSO;
  return {
    kicker: `${whoIs(state, by)?.name ?? attacker} attacks`,
    title: `${damage} damage to your ${pool.toLowerCase()}`,
    lines: [
      `${rollNeeded(scoreOf(state, human, 'dodge') + Number(called))} to take only ${quartered(damage)}`,
      ...(called ? ['A Called Shot adds 1 to your Dodge'] : []),
    ],
    waiting: 'a dodge',
    tone: 'bad',
    offers: [rollOffer(dodge, { label: 'Dodge', fields: ['secret'] })],
  };
}
