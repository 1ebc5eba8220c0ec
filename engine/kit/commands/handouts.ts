import { besideRecipients } from '../../language/readers/recipients.ts';
import { labelSyntax } from '../../language/readers/texts.ts';
import type { Part } from '../../parts/part.ts';
import { type Recipients, recipients } from '../../parts/recipients.ts';
import { longText, picture, text } from '../../parts/texts.ts';
import type { Moment, Turn } from '../../play/game.ts';
import { notNow, notUnderstood } from '../../play/refusal.ts';
import { HANDOUT_LIMITS, type Handout, WHOLE_TABLE } from '../../screen/handouts.ts';
import { digestOf, namesOf } from '../../text.ts';
import { mustBeOpen } from '../allowed.ts';
import { tellGm } from '../beats.ts';
import { characters, command } from '../command.ts';

const guarded = <T>(part: Part<T, string>): Part<T, string> => ({ ...part, syntax: besideRecipients(part.syntax) });

/** Those who have left the table are dropped, so that the state does not grow. */
function addToJournals({ state }: Turn, handout: Handout, readers: string[]): void {
  const added = digestOf(JSON.stringify([handout, readers]));
  for (const reader of ['gm', ...readers]) state.journals[reader] = digestOf(`${state.journals[reader] ?? ''}${added}`);
  const present = ['gm', 'stream', WHOLE_TABLE, ...state.characters.map(({ id }) => id)];
  state.journals = Object.fromEntries(Object.entries(state.journals).filter(([reader]) => present.includes(reader)));
}

function showOnStream(turn: Turn, handout: Handout): void {
  if (turn.secret) notUnderstood('not-secret', 'Who gets this secret handout?', 'Add to=Name, or to=table.');
  turn.state.handout = handout;
  addToJournals(turn, handout, ['stream']);
  turn.note(`Handout: “${handout.title}”.`, { moment: 'handout', handout });
}

function give(turn: Turn, handout: Handout, to: Recipients): void {
  if (turn.caller.chat)
    notUnderstood('secret-in-chat', 'Chat is public, so a private handout is given from your page.');
  // A secret entry would tell everyone that something happened.
  turn.secret = false;
  const isForAll = to === WHOLE_TABLE;
  const only = (isForAll ? turn.state.characters : to).map(({ id }) => id);
  addToJournals(turn, handout, isForAll ? [WHOLE_TABLE] : only);
  const line = `${isForAll ? 'Handout for the table' : 'Private handout'}: “${handout.title}”.`;
  turn.show({ kind: 'note', text: line, moment: 'handout', handout }, { only });
  // A player is not told who else has it.
  if (!isForAll) tellGm(turn, `It is for ${namesOf(to)}.`);
}

function takeDown(turn: Turn): void {
  const { handout } = turn.state;
  if (!handout) notNow('no-handout', 'No handout is on stream.', 'To show one, write: handout "Title"');
  mustBeOpen(turn, 'A handout cannot be taken down');
  turn.state.handout = null;
  turn.note(`The handout “${handout.title}” is taken down.`);
}

export const handout = command({
  name: 'handout',
  about: 'Show a handout on stream, or with to= give it to those players alone. By itself, take it off the stream.',
  who: 'gm',
  parts: {
    title: guarded({ ...text(HANDOUT_LIMITS.title, { placeholder: 'A letter' }), syntax: labelSyntax('title') }),
    text: guarded(longText(HANDOUT_LIMITS.text)),
    picture: picture(),
    to: recipients(characters),
  },
  run(turn, { title, text = '', picture = null, to }) {
    if (title === undefined && !text && !picture && !to) return takeDown(turn);
    if (!title) notUnderstood('missing-part', 'A handout needs a title.', 'Write it like: handout "A letter"');
    const made = { id: turn.id(), title, text, picture };
    if (to) give(turn, made, to);
    else showOnStream(turn, made);
  },
});

export const HANDOUT_MOMENTS: Record<string, Moment> = { handout: { label: 'A handout goes on stream' } };
