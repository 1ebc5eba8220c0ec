import type { Game } from '../../../engine/play/game.ts';
import type { TableView } from '../../../wire/messages.ts';
import type { Trigger } from '../../../wire/obs.ts';
import type { Reveal } from '../../events.ts';

/** The moment of the beat that stands in for a secret roll. Nothing may react to it. */
export const SECRET = 'secret';

const totalOf = (view: TableView, game: Game): number => Number(view.values[game.gauge.value]);

/** What happened, in one public line, if this reveal meets the trigger. */
export function met(trigger: Trigger, { entry, before, after }: Reveal, game: Game): string | undefined {
  const rewinds = entry.undoes !== undefined || entry.redoes !== undefined;
  if (rewinds || entry.beats.some(({ moment }) => moment === SECRET)) return undefined;
  if ('total' in trigger) {
    const reached = totalOf(before, game) < trigger.total && totalOf(after, game) >= trigger.total;
    return reached ? `${game.gauge.label} reaches ${trigger.total}` : undefined;
  }
  const beat = entry.beats.find(({ moment }) => moment === trigger.moment);
  return beat && (beat.text || entry.summary);
}
