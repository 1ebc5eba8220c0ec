import { labelSyntax } from '../../language/readers/texts.ts';
import { named } from '../../parts/names.ts';
import { required } from '../../parts/part.ts';
import { text } from '../../parts/texts.ts';
import { notUnderstood, notYours } from '../../play/refusal.ts';
import type { Character } from '../../play/state.ts';
import { HANDOUT_LIMITS } from '../../screen/handouts.ts';
import { characters, command } from '../command.ts';

const SAY_SOMETHING = 'What do you want to whisper?';
const words = { ...text(HANDOUT_LIMITS.whisper, { label: 'Whisper' }), syntax: labelSyntax('words') };

/** It changes nothing, so Undo passes over it. */
export const whisper = command({
  name: 'whisper',
  about: 'Say something to the GM alone. The GM whispers to a player with to=.',
  who: 'anyone',
  parts: {
    to: named(characters, { label: 'To' }),
    text: required(words, SAY_SOMETHING, 'Write it like: whisper "I pocket the key"'),
  },
  run(turn, { to, text }) {
    const { caller } = turn;
    if (caller.chat) notUnderstood('secret-in-chat', 'Chat is public, so a whisper is sent from your page.');
    if (!text) notUnderstood('missing-part', SAY_SOMETHING);
    // A secret entry would tell everyone who did something.
    turn.secret = false;
    const tell = (who: string, player: Character | undefined): void =>
      turn.show(
        { kind: 'note', text: `${who}: “${text}”`, moment: 'whisper', subject: player?.id },
        { only: player ? [player.id] : [] },
      );
    if (caller.role === 'gm' && !turn.acting) {
      if (!to) notUnderstood('missing-part', 'To whom?', 'Write it like: whisper to=Name "You hear it too"');
      return tell(`The GM whispers to ${to.name}`, to);
    }
    if (to) notYours('gm-only', 'A player can whisper only to the GM.', 'Leave out to=, or put your words in quotes.');
    const from = turn.acting && turn.actor();
    tell(`${from?.name ?? 'A player with no character'} whispers`, from);
  },
});
