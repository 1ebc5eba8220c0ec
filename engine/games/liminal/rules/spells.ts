import type { Random } from '../../../dice/random.ts';
import { die, sumOf } from '../../../dice/throw.ts';
import { keepHarm } from '../../../kit/corrected.ts';
import { ask, isAsked } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import type { Die } from '../../../screen/beats.ts';
import { calledSo, listed, sentence } from '../../../text.ts';
import type { Character, Item, State } from '../state.ts';
import { MAGIC, rowAt } from '../tables.ts';
import type { LiminalTurn } from '../types.ts';
import { carry, mustFit } from './inventory.ts';
import { consult, showRoll } from './showing.ts';

const WORDS: Record<string, string[][]> = MAGIC.words;
/** The board and the GM's page have room for the latest few. */
const OMENS_KEPT = 5;

/** Two d6 for the formula, row then column, and two for each of its words. */
export function spellName(roll: Random): string {
  const formula = rowAt(rowAt(MAGIC.formulas, roll(6)), roll(6) > 3 ? 2 : 1);
  return formula.map((table) => rowAt(rowAt(WORDS[table] ?? [], roll(6)), roll(6))).join(' ');
}

/** The dice fall on stream, and the card that follows tells what they mean. */
export function rollSpellName(turn: LiminalTurn, character: Character): string {
  const dice: Die[] = [];
  const name = spellName((sides) => {
    const face = turn.roll(sides, 'spell');
    dice.push(die(sides, face));
    return face;
  });
  const faces = dice.map(({ value }) => value);
  const text = `${character.name} rolls ${faces.join(', ')} for a spell.`;
  showRoll(
    turn,
    character,
    { dice, total: sumOf(faces), sum: '' },
    { label: 'reaches into the chaos', apart: true, text, tone: 'mind' },
  );
  return name;
}

export const spellItem = (name: string): Item => ({ name, kind: 'spell', slots: 1 });

export const mayPrepare = ({ day }: State, { magic, spellMadeOn }: Character): boolean => magic && spellMadeOn !== day;

export const lostYesterday = ({ day }: State, { lostSpells }: Character): { name: string }[] =>
  lostSpells.filter((spell) => spell.day === day - 1);

export function offerSpell(turn: LiminalTurn, character: Character): void {
  const asked = isAsked(turn.state, character, 'spell');
  if (mayPrepare(turn.state, character) && !asked) ask(turn, { kind: 'spell', subject: character.id });
}

export function gainMagic(turn: LiminalTurn, character: Character): void {
  character.magic = true;
  offerSpell(turn, character);
}

/** The day's one spell: a new one, or a copy of one that was lost the day before. */
export function prepareSpell(turn: LiminalTurn, character: Character, copy?: string): void {
  const { name, id } = character;
  if (!character.magic) notNow('no-magic', `${name} has no chaos magic.`);
  if (!mayPrepare(turn.state, character))
    notNow('spell-made', `${name} has made today's spell. The next comes in the morning.`);
  mustFit(character, { name: 'A spell', slots: 1 });
  const lost = lostYesterday(turn.state, character);
  const again = copy === undefined ? undefined : calledSo(lost, copy);
  if (copy !== undefined && !again) {
    const names = listed(lost.map((spell) => spell.name)) || 'none';
    notNow('not-lost', `Only a spell that was lost yesterday can be copied, and ${name} lost ${names}.`);
  }
  const title = again?.name ?? rollSpellName(turn, character);
  character.spellMadeOn = turn.state.day;
  const body = 'It waits in a slot. What it does is for the Warden and its caster to agree.';
  const kicker = `${name} prepares a spell`;
  turn.show({
    kind: 'card',
    text: sentence(`${name} prepares ${title}`),
    kicker,
    title,
    body,
    tone: 'mind',
    moment: 'spell',
    subject: id,
  });
  carry(turn, character, spellItem(title));
}

export function rollMutation(turn: LiminalTurn, character: Character): void {
  const { name, id } = character;
  const title = consult(turn, character, MAGIC.mutations, 'mutation', { label: 'a mutation', tone: 'doom' }, () => '');
  if (!character.mutations.includes(title)) {
    character.mutations.push(title);
    keepHarm(turn, character, { part: 'mutations', amount: 1, moment: 'mutation' });
  }
  const body = 'The magic has left its mark on the flesh.';
  turn.show({
    kind: 'card',
    text: sentence(`${name} mutates: ${title}`),
    kicker: `${name} mutates`,
    title,
    body,
    tone: 'doom',
    moment: 'mutation',
    subject: id,
  });
}

export function rollOmen(turn: LiminalTurn, character?: Character): void {
  const title = consult(turn, character, MAGIC.omens, 'omen', { label: 'an omen', tone: 'doom' }, () => '');
  turn.state.omens = [...turn.state.omens, title].slice(-OMENS_KEPT);
  const body = 'The world will not be as it was.';
  turn.show({
    kind: 'card',
    text: sentence(`An omen: ${title}`),
    kicker: 'An omen',
    title,
    body,
    tone: 'doom',
    moment: 'omen',
    subject: character?.id,
  });
}
