import type { Game, PromptParts, Table } from '../game.ts';
import { subjectOf } from '../prompts.ts';
import type { AnyRules } from '../rules.ts';
import type { Plate, PromptView } from '../screen/view.ts';
import type { PromptOf, TableState } from '../state.ts';
import { withPart, withRealDice } from './offers.ts';
import { type AnySight, mayEnterDice } from './plates.ts';

interface Prompted extends Pick<PromptParts, 'offers' | 'gmOffers'> {
  /** For its subject's plate. It is all that the others are told. */
  waiting: Plate['waiting'];
  told: Omit<PromptView, 'offers'>;
}

export function prompted(game: Game, prompt: PromptOf<TableState>, table: Table<TableState, AnyRules>): Prompted {
  const { id, subject, secret } = prompt;
  const { waiting, offers, gmOffers, ...parts } = game.view.prompt(prompt, table);
  return {
    waiting: secret ? undefined : { text: waiting, tone: parts.tone ?? 'ink' },
    told: { id, subject, secret, name: subjectOf(table.state, prompt).name, ...parts },
    offers,
    gmOffers,
  };
}

/** For its subject's seat, or for the GM. */
export function promptView({ told, offers, gmOffers = [] }: Prompted, sight: AnySight): PromptView {
  const gm = sight.audience.role === 'gm';
  const part = `prompt=${told.id}`;
  return {
    ...told,
    offers: (gm ? [...offers, ...gmOffers] : offers).map((offer) =>
      withPart(mayEnterDice(sight) ? withRealDice(offer) : offer, part),
    ),
    dismiss: gm ? { id: 'dismiss', label: 'Dismiss', command: `dismiss ${part}` } : undefined,
  };
}
