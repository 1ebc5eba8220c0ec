import { plainRoll } from '../../../kit/commands/plain-roll.ts';
import { rollOffer } from '../../../kit/forms.ts';
import { word, wordAsLabel } from '../../../parts/choices.ts';
import { move } from '../../../parts/offer.ts';
import { label } from '../../../parts/texts.ts';
import { isFoe } from '../../../play/cast.ts';
import { nextPrompt, promptsOf, settle } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import type { Offer } from '../../../screen/offers.ts';
import { mend } from '../body/healing.ts';
import { scoreOf } from '../body/pools.ts';
import { itemNames, ledBy, monsterPoolNames, specialNames } from '../cards/parts.ts';
import { rollDodge } from '../fight/dodge.ts';
import { attack } from '../fight/human-turn.ts';
import { strike } from '../fight/monster-turn.ts';
import { rollStamina } from '../fight/stamina.ts';
import { chosenOption, rollScene } from '../scenes.ts';
import { type Fighter, type Human, LIMBS, type Prompt, type State } from '../state.ts';
import { LONG_NAMES, SCORES, type Score, scoreName } from '../stats.ts';
import { command, type DescentScope, type DescentTurn } from '../types.ts';
import { rollAgainst } from './dice.ts';

function scoreAskedBy({ scene }: State, { kind }: Prompt): Score | undefined {
  if (kind === 'check') return (scene && chosenOption(scene)?.roll) ?? undefined;
  return kind === 'dodge' || kind === 'stamina' ? kind : undefined;
}

/** The other moves that a typed label may speak of: a special, an item, a pool or a monster's victim. */
function otherMoves({ state, acting }: DescentScope): string[] {
  const victims = acting && isFoe(acting) ? state.characters.map(({ name }) => name) : [];
  return [...specialNames(state), ...itemNames(state), ...monsterPoolNames(state), ...victims, ...LIMBS, 'special'];
}

/** `roll` makes the plainest move, which must not spend the turn of someone who typed `roll claws`. */
function refuseOtherMove(state: State, verb: string, mentions: string): never {
  const isCard = [...specialNames(state), ...itemNames(state)].includes(mentions);
  const isHumanSpecial = mentions === 'special' && verb !== 'strike';
  const meant = isCard ? `use ${mentions}` : isHumanSpecial ? 'special' : `${verb} ${mentions}`;
  return notUnderstood('other-move', `Did you mean: ${meant}? For a plain ${verb}, write: ${verb}`);
}

function answer(turn: DescentTurn, who: Fighter, prompt: Prompt, mentions: string | undefined): void {
  if (prompt.kind === 'choice') notNow('choose-first', `${who.name} first picks an option, as in: choose 1`);
  if (prompt.kind === 'recover') notNow('choose-first', `${who.name} first picks a special to recover: recover`);
  if (prompt.kind === 'turn' || prompt.kind === 'mend') {
    const plainest = prompt.kind === 'mend' ? move(mend) : isFoe(who) ? move(strike) : move(attack);
    if (mentions) refuseOtherMove(turn.state, plainest.name, mentions);
    turn.perform(plainest);
    return;
  }
  settle(turn, prompt);
  if (prompt.kind === 'stamina') rollStamina(turn, who);
  else if (prompt.kind === 'dodge') rollDodge(turn, turn.actor(), prompt);
  else rollScene(turn, turn.actor());
}

const LEAD_INS = ['my', 'to', ...['against', 'vs', 'for', 'under'].flatMap((lead) => [lead, `${lead} my`])];

export const roll = command({
  name: 'roll',
  about: 'Answer your next prompt. With a statistic, roll a d8 against it at any time: at or under succeeds.',
  who: 'anyone',
  bareInChat: true,
  parts: {
    statistic: word('statistic', SCORES, {
      label: 'Against',
      spellings: ledBy(LEAD_INS, SCORES, LONG_NAMES),
      shortTypos: true,
    }),
    label: label({ extra: true, placeholder: 'To keep my nerve' }),
    // It is not looked up, since a free roll must not be refused for naming what has gone in secret.
    mentions: {
      ...wordAsLabel('move', otherMoves, { anywhere: true, unlisted: true }),
      resolve: (name: string) => name,
    },
  },
  run(turn, { statistic, label, mentions }) {
    const who = turn.acting;
    const prompt =
      who && statistic && !turn.promptId
        ? promptsOf(turn.state, who).find((each) => scoreAskedBy(turn.state, each) === statistic)
        : nextPrompt(turn);
    if (who && prompt) answer(turn, who, prompt, mentions);
    else if (statistic) rollAgainst(turn, who ?? turn.actor(), statistic, { label });
    else turn.perform(move(plainRoll, { expression: 'd8', label }));
  },
});

export function freeRollOffer(state: State, human: Human): Offer {
  const options = SCORES.map((value) => ({ label: `${scoreName(value)} ${scoreOf(state, human, value)}`, value }));
  return rollOffer(roll, {
    label: 'Free roll',
    // It changes nothing in the game, so it is never the big button.
    extra: true,
    fields: [{ part: 'statistic', options, first: true }, 'label', 'secret'],
  });
}
