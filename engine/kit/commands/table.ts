import { one, several } from '../../parts/names.ts';
import { type Part, required } from '../../parts/part.ts';
import { whoActs } from '../../play/cast.ts';
import type { Command } from '../../play/game.ts';
import { lapse, openTo } from '../../play/prompts.ts';
import { notNow } from '../../play/refusal.ts';
import type { AnyRules } from '../../play/rules.ts';
import type { Character, Foe, TableState } from '../../play/state.ts';
import { namesOf } from '../../text.ts';
import { mustBeOpen } from '../allowed.ts';
import { anyone, characters, command, foes } from '../command.ts';
import { showEntrance } from '../entrance.ts';

export const remove = command({
  name: 'remove',
  about: 'Take characters or foes off the table.',
  who: 'gm',
  parts: { who: required(several(anyone), 'Remove whom?') },
  run(turn, { who: gone }) {
    const { state } = turn;
    for (const { id, name } of gone) turn.note(`${name} leaves the table.`, { subject: id });
    state.characters = state.characters.filter((character) => !gone.includes(character));
    state.foes = state.foes.filter((foe) => !gone.includes(foe));
    lapse(state, ({ subject }) => gone.some(({ id }) => id === subject));
  },
});

const presence = (
  name: string,
  away: boolean,
  about: string,
): Command<TableState, AnyRules, { who: Part<Character[], string[]> }> =>
  command({
    name,
    about,
    who: 'gm',
    parts: { who: required(several(characters), `Who is ${name}?`) },
    run(turn, { who }) {
      for (const character of who) character.away = away;
      turn.note(`${namesOf(who)} ${who.length > 1 ? 'are' : 'is'} ${name}.`);
    },
  });

export const away = presence('away', true, 'An absent character leaves "all" and the overlay.');
export const back = presence('back', false, 'An absent character returns.');

function titleOf(shown: Foe[]): string {
  if (shown.length <= 3) return namesOf(shown);
  // Foes that were added together differ only in their numbers.
  const [kind, ...otherKinds] = new Set(shown.map(({ name }) => name.replace(/ \d+$/, '')));
  return otherKinds.length ? `${shown.length} foes` : `${kind} × ${shown.length}`;
}

export const reveal = command({
  name: 'reveal',
  about: 'Put foes on stream, with a word for how hurt each is.',
  who: 'gm',
  parts: {
    who: required(several(foes, { all: () => true }), 'Reveal which foe?'),
  },
  run(turn, { who }) {
    mustBeOpen(turn, 'A foe cannot be put on stream');
    if (!who.length) notNow('no-foes', 'There is no foe to reveal.');
    // Those on stream already make no second entrance beside a newcomer.
    const unseen = who.filter(({ seen }) => seen !== 'revealed');
    const shown = unseen.length ? unseen : who;
    for (const foe of shown) foe.seen = 'revealed';
    const sideOf = (foe: Foe): string | undefined => turn.game.introduction?.(foe);
    for (const side of new Set(shown.map(sideOf))) {
      const together = shown.filter((foe) => sideOf(foe) === side);
      const text = `${namesOf(together)} ${together.length > 1 ? 'appear' : 'appears'}.`;
      showEntrance(turn, together, titleOf(together), text);
    }
  },
});

export const conceal = command({
  name: 'conceal',
  about: 'Take foes off the stream again.',
  who: 'gm',
  parts: {
    who: required(several(foes, { all: () => true }), 'Conceal which foe?'),
  },
  run(turn, { who }) {
    mustBeOpen(turn, 'A foe cannot be taken off the stream');
    const shown = who.filter(({ seen }) => seen === 'revealed');
    if (!shown.length) notNow('not-revealed', 'No such foe is on stream.');
    for (const foe of shown) foe.seen = 'named';
    turn.note(`${namesOf(shown)} ${shown.length > 1 ? 'slip' : 'slips'} out of sight.`);
  },
});

export const dismiss = command({
  name: 'dismiss',
  about: "Drop a character's next prompt.",
  who: 'gm',
  parts: { who: one(anyone) },
  run(turn, { who }) {
    const { id, name } = who ?? whoActs(turn);
    const [prompt] = openTo(turn, { id });
    if (!prompt) return notNow('no-prompt', `Nothing is waiting for ${name}.`);
    const { waiting } = turn.game.view.prompt(prompt, turn);
    turn.answered.push(prompt.kind);
    lapse(turn.state, (each) => each === prompt);
    const text = `The GM stops waiting for ${name} (${waiting}).`;
    turn.show({ kind: 'note', text, subject: id }, prompt.secret ? { only: [id] } : undefined);
  },
});

export const party = command({
  name: 'party',
  about: "Seat the game's ready characters at an empty table.",
  who: 'gm',
  run(turn) {
    if (turn.state.characters.length) notNow('table-not-empty', 'The ready party needs an empty table.');
    for (const move of turn.game.sample.party) turn.perform(move);
  },
});
