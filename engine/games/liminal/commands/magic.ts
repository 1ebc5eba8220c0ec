import { LIMITS } from '../../../limits.ts';
import { word } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { one } from '../../../parts/names.ts';
import { required } from '../../../parts/part.ts';
import { newName, text } from '../../../parts/texts.ts';
import { isFoe } from '../../../play/cast.ts';
import { answering, follow, nextPrompt, openTo, settle } from '../../../play/prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import { namesOf, sentence } from '../../../text.ts';
import { awakeActor } from '../rules/acting.ts';
import { mustBeInPlay } from '../rules/body.ts';
import { castSpell, isCastable } from '../rules/casting.ts';
import { announceEnd, threaten } from '../rules/harm.ts';
import { carry, tire } from '../rules/inventory.ts';
import { prepareSpell, rollMutation, rollOmen, rollSpellName } from '../rules/spells.ts';
import type { Item } from '../state.ts';
import { characters, command, type LiminalScope, type LiminalTurn } from '../types.ts';
import { EMBODY, targets } from './parts.ts';

const spellsIn = ({ acting }: LiminalScope): Item[] =>
  acting && !isFoe(acting) ? acting.items.filter(isCastable) : [];

function whichSpell(spells: Item[]): never {
  if (!spells.length) notNow('no-spell', 'There is no spell or scroll to cast.');
  return notUnderstood('unknown-spell', `Cast which: ${namesOf(spells, 'or')}?`);
}

const spell = word('Spell', spellsIn, {
  firstOnly: true,
  unknown: (_, scope: LiminalScope) => whichSpell(spellsIn(scope)),
});

export const cast = command({
  name: 'cast',
  about:
    'Cast a spell or read a scroll. At a target it deals d8, or d6 as a blast. In danger, in a fight or deprived, a CTRL save follows.',
  who: 'anyone',
  bareInChat: true,
  parts: {
    spell,
    targets,
    blast: flag(),
    impaired: flag(),
    enhanced: flag(),
    danger: flag({ label: 'In danger' }),
    ...EMBODY,
  },
  run(turn, { spell, ...how }) {
    const caster = turn.actor();
    const held = caster.items.filter(isCastable);
    castSpell(turn, caster, spell ?? (held.length === 1 ? held[0] : undefined) ?? whichSpell(held), how);
  },
});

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
  parts: {},
  run(turn) {
    const character = turn.actor();
    const prompt = openTo(turn, character).find(
      (each) => each.kind === 'spell' || (each.kind === 'save' && each.save.cause === 'retain'),
    );
    if (!prompt) return notNow('no-prompt', `${character.name} has no spell to pass on.`);
    settle(turn, prompt);
    const what = prompt.kind === 'save' ? `lets ${prompt.save.label} go` : 'prepares no spell for now';
    turn.note(`${character.name} ${what}.`, { subject: character.id });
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
    turn.show({
      kind: 'card',
      text: sentence(`${kicker}: ${title}`),
      kicker,
      title,
      body,
      tone: 'mind',
      moment: 'spell',
      subject: who.id,
    });
  },
});

/** A player rolls on these tables when prompted; the GM, at will. */
function due(turn: LiminalTurn, kind: 'mutation' | 'omen'): void {
  if (turn.caller.role !== 'gm' || nextPrompt(turn, kind)) answering(turn, kind, kind);
}

export const mutate = command({
  name: 'mutate',
  about: 'Answer the prompt to roll a mutation. The GM may name anyone.',
  who: 'anyone',
  bareInChat: true,
  parts: { who: one(characters) },
  run(turn, { who = turn.actor() }) {
    if (who === turn.acting) due(turn, 'mutation');
    else if (turn.caller.role !== 'gm') notYours('gm-only', 'Only the GM may mutate someone else.');
    rollMutation(turn, mustBeInPlay(who));
  },
});

export const omen = command({
  name: 'omen',
  about: 'Answer the prompt to roll an omen. The GM may roll one at any time.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run(turn) {
    due(turn, 'omen');
    rollOmen(turn, turn.acting && turn.actor());
  },
});

const BACKLASHES = ['stress', 'fatigue', 'mutation', 'omen', 'injury', 'death', 'nothing'] as const;

export const backlash = command({
  name: 'backlash',
  about: 'Say what a spell that got out of hand does to its caster. Stress and injury are a d6.',
  who: 'gm',
  parts: { cost: required(word('cost', BACKLASHES), `What does it cost? One of: ${BACKLASHES.join(', ')}.`) },
  run(turn, { cost }) {
    const caster = turn.actor();
    answering(turn, 'backlash', 'backlash');
    turn.note(`The spell costs ${caster.name}: ${cost}.`, { subject: caster.id });
    if (cost === 'stress' || cost === 'injury')
      threaten(turn, caster, { kind: cost === 'stress' ? cost : 'blood', dice: 'd6' }, 'backlash');
    if (cost === 'mutation' || cost === 'omen') follow(turn, { kind: cost, subject: caster.id });
    if (cost === 'fatigue') tire(turn, caster);
    if (cost !== 'death') return;
    caster.str = 0;
    announceEnd(turn, caster, 'str', 'The spell took everything');
  },
});

export const MAGIC_COMMANDS = [cast, prepare, pass, scroll, mutate, omen, backlash];
