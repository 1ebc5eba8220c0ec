import { keepHarm, rollOffer, showCard } from '../../../kit/index.ts';
import { offer, one, required, word } from '../../../parts/index.ts';
import { answering, follow, nextPrompt, notYours, type PromptContent } from '../../../play/index.ts';
import { capitalised } from '../../../text.ts';
import { costing } from '../common/parts.ts';
import { rollOnTable } from '../common/showing.ts';
import { mustBeInPlay } from '../common/status.ts';
import { MAGIC } from '../common/tables.ts';
import { addFatigue, loadWarning } from '../gear/inventory.ts';
import { kill, promptHarm } from '../harm/damage.ts';
import type { Character } from '../state.ts';
import { characters, command, type LiminalTurn } from '../types.ts';

/** Only the latest omens are kept, since the board and the GM's page have room for few. */
const OMENS_KEPT = 5;

/** The roll shows no result, since the card that follows it does. */
const TOLD_BY_CARD = { tone: 'doom', verdict: '' } as const;

function rollMutation(turn: LiminalTurn, character: Character): void {
  const title = rollOnTable(turn, character, MAGIC.mutations, 'mutation', { label: 'a mutation', ...TOLD_BY_CARD });
  if (!character.mutations.includes(title)) {
    character.mutations.push(title);
    keepHarm(turn, character, { part: 'mutations', amount: 1, moment: 'mutation' });
  }
  const kicker = `${character.name} mutates`;
  const body = 'The magic has left its mark on the flesh.';
  showCard(turn, character, `${kicker}: ${title}`, { kicker, title, body, tone: 'doom', moment: 'mutation' });
}

function rollOmen(turn: LiminalTurn, character?: Character): void {
  const title = rollOnTable(turn, character, MAGIC.omens, 'omen', { label: 'an omen', ...TOLD_BY_CARD });
  turn.state.omens = [...turn.state.omens, title].slice(-OMENS_KEPT);
  const body = 'The world will not be as it was.';
  showCard(turn, character, `An omen: ${title}`, { kicker: 'An omen', title, body, tone: 'doom', moment: 'omen' });
}

/** A player rolls on these tables when prompted; the GM, at will. */
function answerIfDue(turn: LiminalTurn, kind: 'mutation' | 'omen'): void {
  if (turn.caller.role !== 'gm' || nextPrompt(turn, kind)) answering(turn, kind, kind);
}

export const mutate = command({
  name: 'mutate',
  about: 'Answer the prompt to roll a mutation. The GM may name anyone.',
  who: 'anyone',
  bareInChat: true,
  parts: { who: one(characters) },
  run(turn, { who = turn.actor() }) {
    if (who === turn.acting) answerIfDue(turn, 'mutation');
    else if (turn.caller.role !== 'gm') notYours('gm-only', 'Only the GM may mutate someone else.');
    rollMutation(turn, mustBeInPlay(who));
  },
});

export const omen = command({
  name: 'omen',
  about: 'Answer the prompt to roll an omen. The GM may roll one at any time.',
  who: 'anyone',
  bareInChat: true,
  run(turn) {
    answerIfDue(turn, 'omen');
    rollOmen(turn, turn.acting && turn.actor());
  },
});

const BACKLASHES = ['stress', 'fatigue', 'mutation', 'omen', 'injury', 'death', 'nothing'] as const;

const backlash = command({
  name: 'backlash',
  about: 'Say what a spell that got out of hand does to its caster. Stress and injury are a d6.',
  who: 'gm',
  parts: { cost: required(word('cost', BACKLASHES), 'What does it cost?', `One of: ${BACKLASHES.join(', ')}.`) },
  run(turn, { cost }) {
    const caster = turn.actor();
    answering(turn, 'backlash', 'backlash');
    turn.note(`The spell costs ${caster.name}: ${cost}.`, { subject: caster.id });
    if (cost === 'stress' || cost === 'injury')
      promptHarm(turn, caster, { kind: cost === 'stress' ? cost : 'blood', dice: 'd6' }, 'backlash');
    if (cost === 'mutation' || cost === 'omen') follow(turn, { kind: cost, subject: caster.id });
    if (cost === 'fatigue') addFatigue(turn, caster);
    if (cost === 'death') kill(turn, caster, 'The spell took everything');
  },
});

export const BACKLASH_COMMANDS = [mutate, omen, backlash];

const tablePrompt = (waiting: string, table: typeof mutate | typeof omen): PromptContent => ({
  kicker: 'Magical fallout',
  title: `Roll ${waiting}`,
  waiting,
  tone: 'doom',
  offers: [rollOffer(table, { label: 'Roll' })],
});

export const MUTATION_PROMPT = tablePrompt('a mutation', mutate);
export const OMEN_PROMPT = tablePrompt('an omen', omen);

export function backlashPrompt(caster: Character): PromptContent {
  const options = BACKLASHES.map((value) => ({
    label: costing(capitalised(value), value === 'fatigue' && loadWarning(caster, 1)),
    value,
  }));
  return {
    kicker: 'The spell got loose',
    title: 'The Warden sets the price',
    waiting: 'backlash',
    tone: 'doom',
    offers: [],
    gmOffers: [offer(backlash, { label: 'Choose its cost', fields: [{ part: 'cost', options, first: true }] })],
  };
}
