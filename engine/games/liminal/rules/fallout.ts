import { keepHarm } from '../../../kit/corrected.ts';
import { follow } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import { sentence } from '../../../text.ts';
import type { FalloutEntry } from '../settings.ts';
import type { Character, State } from '../state.ts';
import { FALLOUT, FALLOUTS, growthOf, rowAt } from '../tables.ts';
import type { LiminalTable, LiminalTurn } from '../types.ts';
import { falloutOf } from './body.ts';
import { stirFallouts } from './growth.ts';
import { weigh } from './inventory.ts';
import { rollDice, showRoll } from './showing.ts';
import { gainMagic } from './spells.ts';

const LAST_MINOR = 10;

const rankOf = (number: number): string => (number > LAST_MINOR ? 'Major' : 'Minor');

/** Why this character cannot have it, if they cannot. */
function bar({ taken }: State, character: Character, { number, title }: FalloutEntry): string | undefined {
  const repeats = FALLOUTS[number - 1]?.repeats;
  if (repeats === 'freely') return undefined;
  if (falloutOf(character, number)) return `${character.name} has ${title} already.`;
  const bearer = repeats ? undefined : taken.find((each) => each.number === number);
  return bearer && `${title} is taken: it fell to ${bearer.by}, and comes only once to a group.`;
}

export const openFallouts = ({ state, rules }: LiminalTable, character: Character): FalloutEntry[] =>
  rules.content.fallouts.filter((entry) => !bar(state, character, entry));

/** Writes it on the sheet, and nothing more. */
export function markFallout(state: State, character: Character, { number, title }: FalloutEntry): void {
  const pending = growthOf(number) !== undefined || number === FALLOUT.nightmares;
  character.fallouts.push({ number, title, pending, gainedOn: state.day, invokedOn: null, hoursWithout: 0 });
  if (!state.taken.some((each) => each.number === number)) state.taken.push({ number, by: character.name });
}

export function gainFallout(turn: LiminalTurn, character: Character, entry: FalloutEntry): void {
  const barred = bar(turn.state, character, entry);
  if (barred) notNow('fallout-taken', `${barred} Pick another.`);
  const { number, title, text } = entry;
  const { name, id: subject } = character;
  markFallout(turn.state, character, entry);
  keepHarm(turn, character, { part: 'fallouts', amount: 1, moment: 'fallout' });
  const kicker = `${name} · ${rankOf(number)} fallout`;
  turn.show({
    kind: 'card',
    text: sentence(`${name} gains a fallout: ${title}`),
    kicker,
    title,
    body: text,
    tone: 'doom',
    moment: 'fallout',
    subject,
  });
  weigh(turn, character);

  stirFallouts(turn, character, 'now');
  if (number === FALLOUT.corruption) follow(turn, { kind: 'mutation', subject });
  if (number === FALLOUT.web) follow(turn, { kind: 'omen', subject });
  if (number === FALLOUT.seventhSon) {
    character.spellTolls = ['d6', 'd4', '1'];
    gainMagic(turn, character);
  }
}

/** A result that is taken passes to the next one that is free. */
export function rollFallout(turn: LiminalTurn, character: Character): void {
  const roll = rollDice(turn, `d${turn.rules.content.fallouts.length}`, 'fallout');
  const open = openFallouts(turn, character);
  const entry = open.find(({ number }) => number >= roll.total) ?? rowAt(open, 1);
  const aside = entry.number === roll.total ? undefined : `${roll.total} is taken, so it is ${entry.number}`;
  showRoll(turn, character, roll, { label: 'fallout', aside, tone: 'doom' });
  gainFallout(turn, character, entry);
}
