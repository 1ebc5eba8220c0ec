import { plainRoll, rollOffer } from '../../../kit/index.ts';
import { label, move, word, wordAsLabel } from '../../../parts/index.ts';
import { isFoe, nextPrompt, notNow, notUnderstood, promptsOf } from '../../../play/index.ts';
import type { Move, Offer } from '../../../screen/index.ts';
import { mend } from '../body/healing.ts';
import { scoreOf } from '../body/pools.ts';
import { itemNames, ledBy, monsterPoolNames, specialNames } from '../cards/parts.ts';
import { dodge } from '../fight/dodge.ts';
import { attack } from '../fight/human-turn.ts';
import { strike } from '../fight/monster-turn.ts';
import { stamina } from '../fight/stamina.ts';
import { attempt, chosenOption } from '../scenes.ts';
import { type Fighter, type Human, LIMBS, type Prompt, type State } from '../state.ts';
import { LONG_NAMES, SCORES, type Score, scoreName } from '../stats.ts';
import { command, type DescentScope } from '../types.ts';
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

function answerTo(who: Fighter, { kind }: Prompt): Move {
  if (kind === 'choice') notNow('choose-first', `${who.name} first picks an option.`, 'Write it like: choose 1');
  if (kind === 'recover') notNow('choose-first', `${who.name} first picks a special to recover.`, 'Write: recover');
  const commands = { check: attempt, dodge, stamina, mend, turn: isFoe(who) ? strike : attack };
  return { name: commands[kind].name, args: {} };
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
      keep: () => undefined,
    },
  },
  run(turn, { statistic, label, mentions }) {
    const who = turn.acting;
    const prompt =
      who && statistic && !turn.promptId
        ? promptsOf(turn.state, who).find((each) => scoreAskedBy(turn.state, each) === statistic)
        : nextPrompt(turn);
    if (who && prompt) {
      const answer = answerTo(who, prompt);
      if (mentions && ['turn', 'mend'].includes(prompt.kind)) refuseOtherMove(turn.state, answer.name, mentions);
      turn.perform(answer);
    } else if (statistic) rollAgainst(turn, who ?? turn.actor(), statistic, { label });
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
