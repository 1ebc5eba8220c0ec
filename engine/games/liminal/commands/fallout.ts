import { word } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { one, several } from '../../../parts/names.ts';
import { move } from '../../../parts/offer.ts';
import { required } from '../../../parts/part.ts';
import { newName } from '../../../parts/texts.ts';
import { answering, follow, isAsked, nextPrompt } from '../../../play/prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import { didYouMean, sentence } from '../../../text.ts';
import { awakeActor } from '../rules/acting.ts';
import { isPresent, mustBeInPlay } from '../rules/body.ts';
import { gainFallout, rollFallout } from '../rules/fallout.ts';
import { rollGrowth } from '../rules/growth.ts';
import { fearOf, invokeFallout } from '../rules/invoking.ts';
import type { FalloutEntry } from '../settings.ts';
import { anyone, characters, command, type LiminalScope } from '../types.ts';
import { checkThingName } from './parts.ts';

const falloutsIn = ({ rules }: LiminalScope): (FalloutEntry & { id: string; name: string })[] =>
  rules.content.fallouts.map((entry) => ({ ...entry, id: String(entry.number), name: entry.title }));

function noSuchFallout(text: string, { rules }: LiminalScope): never {
  const titles = rules.content.fallouts.map(({ title }) => title);
  const help = didYouMean(text, titles) || ` Give its name, or its number from 1 to ${titles.length}.`;
  return notUnderstood('unknown-fallout', `There is no fallout ${text}.${help}`);
}

/** By its number or its name. */
const falloutPart = word('Fallout', falloutsIn, { numbered: true, firstOnly: true, unknown: noSuchFallout });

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
      if (!gm || owed) notUnderstood('missing-part', 'Which fallout? Give its name or number, or write: fallout roll');
      follow(turn, { kind: 'fallout', subject: who.id });
      return turn.note(`${who.name} is about to change.`, { subject: who.id });
    }
    if (owed && who !== turn.acting) return turn.perform(move(fallout, { fallout: entry?.id, roll, as: who.id }));
    if (!gm || (who === turn.acting && nextPrompt(turn, 'fallout'))) answering(turn, 'fallout', 'fallout');
    if (entry) gainFallout(turn, who, entry);
    else rollFallout(turn, who);
  },
});

export const grow = command({
  name: 'grow',
  about: 'Answer the prompt for the roll that a fallout calls for.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run: (turn) => rollGrowth(turn, turn.actor(), answering(turn, 'growth', 'fallout roll').fallout),
});

export const invoke = command({
  name: 'invoke',
  aliases: ['indulge'],
  about:
    'Act on one of your fallouts: notice it, indulge it before the onlookers named, see its vision, or resist its fear.',
  who: 'anyone',
  parts: {
    fallout: required(falloutPart, 'Which fallout? Give its name or number.'),
    onlookers: several(anyone, { all: isPresent, label: 'Who sees' }),
  },
  run(turn, { fallout: entry, onlookers = [] }) {
    const character = awakeActor(turn);
    const borne = character.fallouts.find(({ number }) => number === entry.number);
    if (!borne) notNow('not-borne', sentence(`${character.name} does not have ${entry.title}`));
    invokeFallout(turn, character, borne, onlookers.filter((each) => each !== character).map(mustBeInPlay));
  },
});

export const fear = command({
  name: 'fear',
  about: 'Name the fear of Marked by Fear. Add embody to a save or an attack that acts it out, for advantage.',
  who: 'anyone',
  parts: {
    fear: required(
      newName('Fear', { label: 'Agreed with the Warden', placeholder: 'being watched' }),
      'What is it? Write it like: fear "being watched"',
    ),
  },
  run(turn, { fear }) {
    const character = mustBeInPlay(turn.actor());
    checkThingName(fear, 'A fear');
    fearOf(character).fear = fear;
    turn.note(`${character.name}'s fear has a name: ${fear}.`, { subject: character.id });
  },
});

export const FALLOUT_COMMANDS = [fallout, grow, invoke, fear];
