import { newcomerName } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { choiceOfParts, type OpenPart, offer, words } from '../../../parts/index.ts';
import type { PromptContent } from '../../../play/index.ts';
import { answering, follow, lapse, newCharacter, notNow, notUnderstood } from '../../../play/index.ts';
import { dotted } from '../../../text.ts';
import { isListedWhenNew, NEW_NUMBER_FIELDS, NUMBERS, startWith } from '../common/numbers.ts';
import { ABILITY_SPELLINGS } from '../common/parts.ts';
import { rollDice, showRoll } from '../common/showing.ts';
import { isGone, upper } from '../common/status.ts';
import { offerSpell } from '../magic/spells.ts';
import { ABILITIES, type Character, characterSchema, SCORES, type Score } from '../state.ts';
import { CHARACTER_STATS, SCORE_STATS } from '../stats.ts';
import { command, type LiminalTurn } from '../types.ts';

/** At a full table, the last of the dead in the list, who was replaced longest ago, gives up their place. */
function makeRoom(turn: LiminalTurn): void {
  const { state } = turn;
  const gone = state.characters.length >= LIMITS.characters && state.characters.filter(isGone).at(-1);
  if (!gone) return;
  state.characters = state.characters.filter((character) => character !== gone);
  lapse(state, ({ subject }) => subject === gone.id);
  turn.note(`${gone.name} is laid to rest.`);
}

export function addCharacter(turn: LiminalTurn, name: string): Character {
  makeRoom(turn);
  const character = characterSchema.parse({ ...newCharacter(turn, name), max: SCORE_STATS.starting() });
  turn.state.characters.push(character);
  return character;
}

/** Rolls 3d6 for each ability, in order, and a d6 for HP. */
export function rollScores(
  turn: LiminalTurn,
  character: Character,
  scores: readonly Score[] = [...ABILITIES, 'hp'],
): void {
  const group = turn.id();
  for (const score of scores) {
    const roll = rollDice(turn, score === 'hp' ? 'd6' : '3d6', score);
    character[score] = character.max[score] = roll.total;
    showRoll(turn, character, roll, { label: upper(score), group });
  }
}

/** A seat plays one living character. Its dead one leaves the stream for the newcomer. */
export function vacateSeat(turn: LiminalTurn): void {
  if (turn.caller.role === 'gm' || !turn.acting) return;
  const former = turn.actor();
  if (!isGone(former)) notNow('has-character', `You are playing ${former.name}, who is still in the story.`);
  former.away = true;
}

export const create = command({
  name: 'create',
  about:
    'Make an investigator with the dice, if your seat has no living one. It rolls STR, DEX, CTRL and HP, and prompts the rest.',
  who: 'anyone',
  parts: { name: newcomerName('character', 'Ada Marsh', 'create Ada') },
  run(turn, { name }) {
    vacateSeat(turn);
    const character = addCharacter(turn, name);
    rollScores(turn, character);
    follow(turn, { kind: 'swap', subject: character.id });
  },
});

export const swap = command({
  name: 'swap',
  aliases: ['keep'],
  about: "Swap two of a new investigator's abilities or, with none named, keep them as rolled.",
  who: 'anyone',
  parts: {
    abilities: words('ability', ABILITIES, {
      spellings: ABILITY_SPELLINGS,
      leadIns: ['and', 'with', 'for'],
      usage: 'ability ability',
    }),
  },
  run(turn, { abilities: [a, b, third] }) {
    const character = turn.actor();
    if (a && (!b || a === b || third))
      notUnderstood('missing-part', 'A swap takes two abilities.', 'Write it like: swap str dex');
    answering(turn, 'swap', 'swap');
    if (a && b) for (const scores of [character, character.max]) [scores[a], scores[b]] = [scores[b], scores[a]];
    character.raisedFrom = {};
    const scores = dotted(...SCORES.map((score) => `${upper(score)} ${character[score]}`));
    turn.note(`${character.name} ${a && b ? `swaps ${upper(a)} and ${upper(b)}` : 'keeps the rolls'}: ${scores}.`, {
      subject: character.id,
    });
    follow(turn, { kind: 'story', subject: character.id });
  },
});

/** `add` takes no fatigue, so that the word can be part of a name. */
const { fatigue: _, ...STARTING_STATS } = CHARACTER_STATS.startingParts;

export const add = command({
  name: 'add',
  about: 'An investigator with the numbers given. An ability left out is 10, and HP is 3.',
  who: 'gm',
  parts: {
    name: newcomerName('character', 'Ada Marsh', 'add Ada str=12 dex=9 ctrl=14 hp=4'),
    ...NUMBERS,
    ...STARTING_STATS,
  },
  run(turn, args) {
    const character = addCharacter(turn, args.name);
    startWith(character, args);
    CHARACTER_STATS.set(character, args);
    turn.note(`${character.name} joins the investigation.`, { subject: character.id });
    offerSpell(turn, character);
  },
});

export const CREATION_COMMANDS = [create, swap, add];

export const ADD_OFFER = offer(add, {
  label: 'From a sheet',
  verb: 'Add',
  fields: [
    'name',
    ...NEW_NUMBER_FIELDS,
    ...(CHARACTER_STATS.fields().filter(isListedWhenNew) as OpenPart<typeof STARTING_STATS>[]),
    { part: 'magic', kind: 'toggle' },
  ],
});

export const CREATE_OFFER = offer(create, { label: 'Roll an investigator', verb: 'Roll abilities', fields: ['name'] });

export function swapPrompt(character: Character): PromptContent {
  const pairs = ABILITIES.flatMap((a, at) =>
    ABILITIES.slice(at + 1).map((b) => ({ label: `${upper(a)}↔${upper(b)}`, value: { abilities: [a, b] } })),
  );
  return {
    kicker: 'Step 2 of 4',
    title: 'Swap two abilities?',
    lines: [dotted(...ABILITIES.map((each) => `${upper(each)} ${character[each]}`))],
    waiting: 'abilities',
    offers: [
      offer(swap, {
        label: 'Go on',
        fields: [choiceOfParts('pair', 'Swap', [{ label: 'None', value: null }, ...pairs])],
      }),
    ],
  };
}
