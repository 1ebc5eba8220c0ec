import { keepHarm, rollOffer, showCard } from '../../../kit/index.ts';
import { flag, move, offer, one, word } from '../../../parts/index.ts';
import type { PromptContent } from '../../../play/index.ts';
import { answering, follow, isAsked, nextPrompt, notNow, notUnderstood, notYours } from '../../../play/index.ts';
import { didYouMean, sentence } from '../../../text.ts';
import { costing } from '../common/parts.ts';
import type { FalloutEntry } from '../common/settings.ts';
import { rollDice, showRoll } from '../common/showing.ts';
import { falloutOf, mustBeInPlay } from '../common/status.ts';
import { FALLOUT, FALLOUTS, growthOf, rowAt } from '../common/tables.ts';
import { checkLoad, loadWarning } from '../gear/inventory.ts';
import { gainMagic } from '../magic/spells.ts';
import type { Character, State } from '../state.ts';
import { characters, command, type LiminalScope, type LiminalTable, type LiminalTurn } from '../types.ts';
import { triggerFallouts } from './growth.ts';

const LAST_MINOR = 10;

const rankOf = (number: number): string => (number > LAST_MINOR ? 'Major' : 'Minor');

/** Says why a character cannot have a fallout, if they cannot. */
function whyBarred(
  { taken, characters }: State,
  character: Character,
  { number, title }: FalloutEntry,
): string | undefined {
  const repeats = FALLOUTS[number - 1]?.repeats;
  if (repeats === 'freely') return undefined;
  if (falloutOf(character, number)) return `${character.name} has ${title} already.`;
  const bearer = repeats ? undefined : taken.find((each) => each.number === number);
  const name = characters.find((each) => falloutOf(each, number))?.name ?? bearer?.by;
  return bearer && `${title} is taken: it fell to ${name}, and comes only once to a group.`;
}

const openFallouts = ({ state, rules }: LiminalTable, character: Character): FalloutEntry[] =>
  rules.content.fallouts.filter((entry) => !whyBarred(state, character, entry));

/** Writes a fallout on the sheet, with none of its effects. */
export function markFallout(state: State, character: Character, { number, title }: FalloutEntry): void {
  const pending = growthOf(number) !== undefined || number === FALLOUT.nightmares;
  character.fallouts.push({ number, title, pending, gainedOn: state.day, invokedOn: null, hoursWithout: 0 });
  if (!state.taken.some((each) => each.number === number)) state.taken.push({ number, by: character.name });
}

function gainFallout(turn: LiminalTurn, character: Character, entry: FalloutEntry): void {
  const barred = whyBarred(turn.state, character, entry);
  if (barred) notNow('fallout-taken', `${barred} Pick another.`);
  const { number, title, text: body } = entry;
  const { name, id: subject } = character;
  markFallout(turn.state, character, entry);
  keepHarm(turn, character, { part: 'fallouts', amount: 1, moment: 'fallout' });
  const kicker = `${name} · ${rankOf(number)} fallout`;
  showCard(turn, character, `${name} gains a fallout: ${title}`, {
    kicker,
    title,
    body,
    tone: 'doom',
    moment: 'fallout',
  });
  checkLoad(turn, character);

  triggerFallouts(turn, character, 'now');
  if (number === FALLOUT.corruption) follow(turn, { kind: 'mutation', subject });
  if (number === FALLOUT.web) follow(turn, { kind: 'omen', subject });
  if (number === FALLOUT.seventhSon) {
    character.spellTolls = ['d6', 'd4', '1'];
    gainMagic(turn, character);
  }
}

/** A result that is taken passes to the next one that is free. */
function rollFallout(turn: LiminalTurn, character: Character): void {
  const roll = rollDice(turn, `d${turn.rules.content.fallouts.length}`, 'fallout');
  const open = openFallouts(turn, character);
  const entry = open.find(({ number }) => number >= roll.total) ?? rowAt(open, 1);
  const aside = entry.number === roll.total ? undefined : `${roll.total} is taken, so it is ${entry.number}`;
  showRoll(turn, character, roll, { label: 'fallout', aside, tone: 'doom' });
  gainFallout(turn, character, entry);
}

const falloutsIn = ({ rules }: LiminalScope): (FalloutEntry & { id: string; name: string })[] =>
  rules.content.fallouts.map((entry) => ({ ...entry, id: String(entry.number), name: entry.title }));

function noSuchFallout(text: string, { rules }: LiminalScope): never {
  const titles = rules.content.fallouts.map(({ title }) => title);
  const help = didYouMean(text, titles) || ` Give its name, or its number from 1 to ${titles.length}.`;
  return notUnderstood('unknown-fallout', sentence(`There is no fallout ${text}`) + help);
}

export const falloutPart = word('Fallout', falloutsIn, { numbered: true, firstOnly: true, unknown: noSuchFallout });

export const fallout = command({
  name: 'fallout',
  about:
    'Choose the fallout that you are owed, or roll for it. The GM may name a character, to give them one or have them choose.',
  who: 'anyone',
  bareInChat: true,
  parts: { fallout: falloutPart, who: one(characters), roll: flag({ aliases: ['random'] }) },
  run(turn, { fallout: entry, who = turn.actor(), roll }) {
    const gm = turn.caller.role === 'gm';
    if (!gm && who !== turn.acting) notYours('gm-only', 'Only the GM may give someone else a fallout.');
    if (entry && roll) notUnderstood('given-twice', 'Choose a fallout or roll for one, but not both.');
    mustBeInPlay(who);
    const owed = isAsked(turn.state, who, 'fallout');
    if (!entry && !roll) {
      if (!gm || owed)
        notUnderstood('missing-part', 'Which fallout?', 'Give its name or number, or write: fallout roll');
      follow(turn, { kind: 'fallout', subject: who.id });
      return turn.note(`${who.name} is about to change.`, { subject: who.id });
    }
    if (owed && who !== turn.acting) return turn.perform(move(fallout, { fallout: entry?.id, roll, as: who.id }));
    if (!gm || (who === turn.acting && nextPrompt(turn, 'fallout'))) answering(turn, 'fallout', 'fallout');
    if (entry) gainFallout(turn, who, entry);
    else rollFallout(turn, who);
  },
});

export function falloutPrompt(character: Character, table: LiminalTable): PromptContent {
  const options = openFallouts(table, character).map(({ number, title, text }) => ({
    label: `${number}. ${title}`,
    value: String(number),
    hint: text,
  }));
  const cost = loadWarning(character, 1) || '1 slot';
  return {
    kicker: 'The stress changes you',
    title: 'Choose a fallout',
    lines: ['It fills a slot for good. 1 to 10 are minor, the rest major.'],
    waiting: 'fallout',
    tone: 'doom',
    offers: [
      offer(fallout, {
        id: 'choose',
        label: 'Take this fallout',
        verb: costing('Take this fallout', cost),
        tone: 'doom',
        fields: [{ part: 'fallout', options, optional: false }],
      }),
      rollOffer(fallout, { label: costing('Roll for it instead', loadWarning(character, 1)), args: { roll: true } }),
    ],
  };
}
