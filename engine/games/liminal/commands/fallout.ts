import { word } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { one, several } from '../../../parts/names.ts';
import { required } from '../../../parts/part.ts';
import { newName } from '../../../parts/texts.ts';
import { answering, follow, isAsked, nextPrompt } from '../../../play/prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import type { Scope } from '../../../play/scope.ts';
import { quote } from '../../../screen/compose.ts';
import { didYouMean, sentence } from '../../../text.ts';
import { anyone, characters, command } from '../kit.ts';
import { awakeActor } from '../rules/acting.ts';
import { isPresent, mustBeInPlay } from '../rules/body.ts';
import { gainFallout, rollFallout } from '../rules/fallout.ts';
import { rollGrowth } from '../rules/growth.ts';
import { fearOf, invokeFallout } from '../rules/invoking.ts';
import type { FalloutEntry, LiminalRules } from '../settings.ts';
import { checkThingName } from './parts.ts';

const tableIn = (scope: Scope | undefined): readonly FalloutEntry[] =>
  scope ? (scope.rules as LiminalRules).content.fallouts : [];

const titlesIn = (scope: Scope | undefined): string[] => tableIn(scope).map(({ title }) => title);

function noSuchFallout(text: string, scope: Scope): never {
  const help = didYouMean(text, titlesIn(scope)) || ` Give its name, or its number from 1 to ${tableIn(scope).length}.`;
  return notUnderstood('unknown-fallout', `There is no fallout ${text}.${help}`);
}

/** By its number or its name. */
const entry = word('Fallout', (scope) => tableIn(scope).map((each) => ({ ...each, name: each.title })), {
  numbered: true,
  unknown: noSuchFallout,
});

const fallout = command({
  name: 'fallout',
  about:
    'Choose the fallout that you are owed, or roll for it. The GM may name a character, to give them one or have them choose.',
  who: 'anyone',
  bareInChat: true,
  parts: { entry, who: one(characters), roll: flag({ aliases: ['random'] }) },
  run(turn, { entry, who = turn.actor(), roll }) {
    const gm = turn.caller.role === 'gm';
    if (!gm && who !== turn.acting) notYours('gm-only', 'Only the GM may give someone else a fallout.');
    if (entry && roll) notUnderstood('given-twice', 'Choose a fallout or roll for one, but not both.');
    mustBeInPlay(who);
    const owed = isAsked(turn.state, who, 'fallout');
    if (!entry && !roll) {
      if (!gm || owed) notUnderstood('missing-part', 'Which fallout? Give its name or number, or write: fallout roll');
      follow(turn, { kind: 'fallout', subject: who.id });
      return turn.note(`${who.name} is about to change.`, { subject: who.id });
    }
    if (owed && who !== turn.acting) return turn.perform(`fallout ${entry?.number ?? 'roll'} as=${quote(who.name)}`);
    if (!gm || (who === turn.acting && nextPrompt(turn, 'fallout'))) answering(turn, 'fallout', 'fallout');
    if (entry) gainFallout(turn, who, entry);
    else rollFallout(turn, who);
  },
});

const grow = command({
  name: 'grow',
  about: 'Answer the prompt for the roll that a fallout calls for.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run: (turn) => rollGrowth(turn, turn.actor(), answering(turn, 'growth', 'fallout roll').fallout),
});

const invoke = command({
  name: 'invoke',
  aliases: ['indulge'],
  about:
    'Act on one of your fallouts: notice it, indulge it before the onlookers named, see its vision, or resist its fear.',
  who: 'anyone',
  parts: {
    entry: required(entry, 'Which fallout? Give its name or number.'),
    onlookers: several(anyone, { all: isPresent }),
  },
  run(turn, { entry, onlookers = [] }) {
    const character = awakeActor(turn);
    const borne = character.fallouts.find(({ number }) => number === entry.number);
    if (!borne) notNow('not-borne', sentence(`${character.name} does not have ${entry.title}`));
    invokeFallout(turn, character, borne, onlookers.filter((each) => each !== character).map(mustBeInPlay));
  },
});

const fear = command({
  name: 'fear',
  about: 'Name the fear of Marked by Fear. Add embody to a save or an attack that acts it out, for advantage.',
  who: 'anyone',
  parts: { what: required(newName('Fear'), 'What is it? Write it like: fear "being watched"') },
  run(turn, { what }) {
    const character = mustBeInPlay(turn.actor());
    checkThingName(what, 'A fear');
    fearOf(character).fear = what;
    turn.note(`${character.name}'s fear has a name: ${what}.`, { subject: character.id });
  },
});

export const FALLOUT_COMMANDS = [fallout, grow, invoke, fear];
