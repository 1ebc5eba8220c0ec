import { maySee } from '../audience.ts';
import type { Game } from '../game.ts';
import { subjectOf } from '../prompts.ts';
import type { Plate, PromptView } from '../screen/view.ts';
import type { PromptOf, TableState } from '../state.ts';
import { withPart, withRealDice } from './offers.ts';
import { type AnySight, mayEnterDice } from './plates.ts';

interface Prompted {
  /** For its subject's plate. */
  waiting: Plate['waiting'];
  /** For those who may answer it. */
  asked?: PromptView;
}

export function prompted(game: Game, prompt: PromptOf<TableState>, sight: AnySight): Prompted {
  const { id, subject, secret } = prompt;
  const { waiting: text, offers, ...parts } = game.view.prompt(prompt, sight);
  const waiting = secret ? undefined : { text, tone: parts.tone ?? 'ink' };
  if (!maySee(sight.audience, [subject])) return { waiting };
  const asked = {
    ...parts,
    id,
    subject,
    secret,
    name: subjectOf(sight.state, prompt).name,
    offers: offers.map((offer) => withPart(mayEnterDice(sight) ? withRealDice(offer) : offer, `prompt=${id}`)),
    dismiss:
      sight.audience.role === 'gm' ? { id: 'dismiss', label: 'Dismiss', command: `dismiss prompt=${id}` } : undefined,
  };
  return { waiting, asked };
}
