import type { Random } from '../../../dice/random.ts';
import { die, sumOf } from '../../../dice/throw.ts';
import { optionsByName, showCard, some } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { newName, offer, one, required, text } from '../../../parts/index.ts';
import type { PromptContent } from '../../../play/index.ts';
import { answering, ask, isAsked, nextPrompt, notNow, openTo, settle } from '../../../play/index.ts';
import type { Die, Offer } from '../../../screen/index.ts';
import { calledSo, listed, sentence } from '../../../text.ts';
import { awakeActor } from '../common/acting.ts';
import { costing } from '../common/parts.ts';
import { showRoll } from '../common/showing.ts';
import { isSaveFor, mustBeInPlay } from '../common/status.ts';
import { MAGIC, rowAt } from '../common/tables.ts';
import { carry, hasRoom, loadWarning, mustFit } from '../gear/inventory.ts';
import type { Character, Item, State } from '../state.ts';
import { characters, command, type LiminalTurn } from '../types.ts';

const WORDS: Record<string, string[][]> = MAGIC.words;

/** Rolls two d6 for the formula, row then column, and two for each of its words. */
export function spellName(roll: Random): string {
  const formula = rowAt(rowAt(MAGIC.formulas, roll(6)), roll(6) > 3 ? 2 : 1);
  return formula.map((table) => rowAt(rowAt(WORDS[table] ?? [], roll(6)), roll(6))).join(' ');
}

/** The dice fall on stream, and the card that follows tells what they mean. */
function rollSpellName(turn: LiminalTurn, character: Character): string {
  const dice: Die[] = [];
  const name = spellName((sides) => {
    const face = turn.roll(sides, 'spell');
    dice.push(die(sides, face));
    return face;
  });
  const faces = dice.map(({ value }) => value);
  const text = `${character.name} rolls ${faces.join(', ')} for a spell.`;
  const roll = { dice, total: sumOf(faces), sum: '' };
  showRoll(turn, character, roll, { label: 'reaches into the chaos', apart: true, text, tone: 'mind' });
  return name;
}

export const spellItem = (name: string): Item => ({ name, kind: 'spell', slots: 1 });

export const mayPrepare = ({ day }: State, { magic, spellMadeOn }: Character): boolean => magic && spellMadeOn !== day;

const lostYesterday = ({ day }: State, { lostSpells }: Character): { name: string }[] =>
  lostSpells.filter((spell) => spell.day === day - 1);

export function offerSpell(turn: LiminalTurn, character: Character): void {
  const asked = isAsked(turn.state, character, 'spell');
  if (mayPrepare(turn.state, character) && !asked) ask(turn, { kind: 'spell', subject: character.id });
}

export function gainMagic(turn: LiminalTurn, character: Character): void {
  character.magic = true;
  offerSpell(turn, character);
}

function prepareSpell(turn: LiminalTurn, character: Character, copy?: string): void {
  const { name } = character;
  if (!character.magic) notNow('no-magic', `${name} has no chaos magic.`);
  if (!mayPrepare(turn.state, character))
    notNow('spell-made', `${name} has made today's spell. The next comes in the morning.`);
  mustFit(character, { name: 'A spell', slots: 1 });
  const lost = lostYesterday(turn.state, character);
  const again = copy === undefined ? undefined : calledSo(lost, copy);
  if (copy !== undefined && !again) {
    const names = listed(lost.map((spell) => spell.name)) || 'none';
    notNow('not-lost', sentence(`Only a spell that was lost yesterday can be copied, and ${name} lost ${names}`));
  }
  const title = again?.name ?? rollSpellName(turn, character);
  character.spellMadeOn = turn.state.day;
  const body = 'It waits in a slot. What it does is for the Warden and its caster to agree.';
  const kicker = `${name} prepares a spell`;
  showCard(turn, character, `${name} prepares ${title}`, { kicker, title, body, tone: 'mind', moment: 'spell' });
  carry(turn, character, spellItem(title));
}

export const prepare = command({
  name: 'prepare',
  aliases: ['spell'],
  about: "Make the day's spell: a random one or, by name, a copy of one that you lost yesterday.",
  who: 'anyone',
  parts: { copy: newName('Spell', { label: 'Which' }) },
  run(turn, { copy }) {
    if (nextPrompt(turn, 'spell')) answering(turn, 'spell', 'spell');
    prepareSpell(turn, awakeActor(turn), copy);
  },
});

export const pass = command({
  name: 'pass',
  about: 'Let a spell go rather than try to keep it, or prepare none for now.',
  who: 'anyone',
  run(turn) {
    const character = turn.actor();
    const prompt = openTo(turn, character).find((each) => each.kind === 'spell' || isSaveFor(each, 'retain'));
    if (!prompt) return notNow('no-prompt', `${character.name} has no spell to pass on.`);
    settle(turn, prompt);
    const what = prompt.kind === 'save' ? `lets ${prompt.save.label} go` : 'prepares no spell for now';
    turn.note(sentence(`${character.name} ${what}`), { subject: character.id });
  },
});

export const scroll = command({
  name: 'scroll',
  about: 'Give someone a scroll, of a random spell unless you name it.',
  who: 'gm',
  parts: {
    who: required(one(characters), 'Who finds it?'),
    spell: text(LIMITS.nameLength, { placeholder: 'Leave empty to roll one' }),
  },
  run(turn, { who, spell }) {
    const title = spell || rollSpellName(turn, mustBeInPlay(who));
    carry(turn, mustBeInPlay(who), { name: title, kind: 'scroll', slots: 0 });
    const kicker = `${who.name} finds a scroll`;
    const body = 'It can be read once, by anyone who dares.';
    showCard(turn, who, `${kicker}: ${title}`, { kicker, title, body, tone: 'mind', moment: 'spell' });
  },
});

export const SPELL_COMMANDS = [prepare, pass, scroll];

/** A copy takes no dice, so it has an offer of its own. */
export function prepareOffers(state: State, character: Character): Offer[] {
  if (!mayPrepare(state, character) || !hasRoom(character, 1)) return [];
  const options = optionsByName(lostYesterday(state, character));
  const cost = loadWarning(character, 1) || '1 slot';
  return some(
    offer(prepare, {
      label: 'Prepare a spell',
      verb: costing('Prepare a spell', cost),
      odds: true,
      fields: ['secret'],
    }),
    options.length > 0 &&
      offer(prepare, {
        id: 'copy',
        label: 'Copy a lost spell',
        verb: costing('Copy it', cost),
        fields: [{ part: 'copy', options, first: true }, 'secret'],
      }),
  );
}

export function spellPrompt(state: State, character: Character): PromptContent {
  const offers = prepareOffers(state, character);
  const { unconscious } = character;
  const line = offers.length ? 'It fills a slot' : 'It needs an empty slot, and you have none';
  return {
    kicker: 'Chaos magic',
    title: "The day's spell",
    lines: [unconscious ? 'It must wait until you come round' : line],
    waiting: 'a spell',
    tone: 'mind',
    offers: [...(unconscious ? [] : offers), offer(pass, { label: 'Not now' })],
  };
}
