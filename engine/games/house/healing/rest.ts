import { offer } from '../../../parts/offer.ts';
import { isFoe } from '../../../play/cast.ts';
import { ask, promptsOf } from '../../../play/prompts.ts';
import { notNow, notYours } from '../../../play/refusal.ts';
import type { Offer } from '../../../screen/offers.ts';
import { plural } from '../../../text.ts';
import { restableWounds } from '../characters/character.ts';
import { PLAIN_APPROACH } from '../prompts/waiting.ts';
import { anyOrAll } from '../rolls/parts.ts';
import type { Character, Foe } from '../state.ts';
import { command, type HouseContext, type HouseTurn } from '../types.ts';

/** Asks for a roll for each wound that rest can help, or gives the reason that there is none. */
function startResting(turn: HouseTurn, character: Character): string | undefined {
  const { id, name, wounds, status } = character;
  const open = restableWounds(character, turn.state.hour);
  const asked = promptsOf(turn.state, character).flatMap((prompt) =>
    prompt.kind === 'task' && prompt.task.kind === 'recover' ? [prompt.task.wound] : [],
  );
  const fresh = open.filter((wound) => !asked.includes(wound.id));
  if (status !== 'ok') return `${name} is ${status}.`;
  if (!wounds.length) return `${name} has no wounds to rest.`;
  if (!open.length) {
    const hours = Math.min(...wounds.map(({ lockedUntil }) => lockedUntil)) - turn.state.hour;
    return `Rest cannot help ${name} for another ${plural(hours, 'hour')}. A medic can.`;
  }
  if (!fresh.length) return `${name} is already resting. Roll for each wound with: recover`;
  for (const wound of fresh)
    ask(turn, {
      kind: 'task',
      subject: id,
      task: { kind: 'recover', patient: id, wound: wound.id },
      approach: PLAIN_APPROACH,
    });
  turn.note(`${name} rests.`, { subject: id });
  return undefined;
}

/** Heals the worst wound below the foe's Rating, or gives the reason that it cannot. */
function restFoe(turn: HouseTurn, foe: Foe): string | undefined {
  const healed = Math.max(...foe.wounds.filter((wound) => wound < foe.rating));
  if (foe.defeated) return `${foe.name} is defeated.`;
  if (healed < 1) return `${foe.name} has no wound below its Rating.`;
  foe.wounds.splice(foe.wounds.indexOf(healed), 1);
  turn.note(`${foe.name} rests, and shrugs off a wound.`, { subject: foe.id });
  return undefined;
}

export const rest = command({
  name: 'rest',
  about:
    'Prompt a roll for each wound that is not locked. In a fight, only the GM grants it. The GM may name characters, or foes, who heal one lesser wound.',
  who: 'anyone',
  bareInChat: true,
  parts: { who: anyOrAll },
  run(turn, { who = [turn.actor()] }) {
    if (turn.caller.role !== 'gm' && who.some((someone) => someone !== turn.acting))
      notYours('gm-only', 'Only the GM may have others rest.');
    if (turn.caller.role !== 'gm' && turn.state.round) notYours('gm-only', 'In a fight, only the GM can grant a rest.');
    const reasons = who.map((someone) => (isFoe(someone) ? restFoe(turn, someone) : startResting(turn, someone)));
    if (reasons.every(Boolean)) notNow('no-rest', reasons.join(' ') || 'Nobody is here to rest.');
  },
});

export const REST_COMMANDS = [rest];

export function restOffer(character: Character, { state, audience }: HouseContext): Offer | undefined {
  const mayRest = restableWounds(character, state.hour).length > 0 && (audience.role === 'gm' || !state.round);
  return mayRest ? offer(rest, { label: 'Rest', note: 'A roll for each wound, lowest first' }) : undefined;
}
