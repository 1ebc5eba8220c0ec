import { banner, record, some } from '../../../kit/index.ts';
import { amount, offer, required, word } from '../../../parts/index.ts';
import { ask, isFoe, notNow, notYours, type PanelContent, promptsOf } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { dotted, plural, sentence } from '../../../text.ts';
import { HOURS_IN_A_DAY, isUp, restableWounds } from '../characters/character.ts';
import { roundOffers } from '../combat/rounds.ts';
import { PLAIN_APPROACH, taskOf } from '../prompts/waiting.ts';
import { anyOrAll } from '../rolls/parts.ts';
import type { Character, Foe, State, Wound } from '../state.ts';
import { mayHaveSlept } from '../the-house/sleepers.ts';
import { command, type HouseContext, type HouseTable, type HouseTurn } from '../types.ts';

/** The wounds that rest can help, and that no roll is yet asked or unsettled for. */
function woundsToRest(state: State, character: Character): Wound[] {
  const tasks = promptsOf(state, character).map(taskOf);
  return restableWounds(character, state.hour).filter(
    ({ id }) => !tasks.some((task) => task?.kind === 'recover' && task.wound === id),
  );
}

/** Asks for a roll for each wound that rest can help, or gives the reason that there is none. */
function startResting(turn: HouseTurn, character: Character): string | undefined {
  const { id, name, wounds, status } = character;
  const open = restableWounds(character, turn.state.hour);
  const fresh = woundsToRest(turn.state, character);
  if (status !== 'ok') return `${name} is ${status}.`;
  if (!wounds.length) return `${name} has no wounds to rest.`;
  if (!open.length) {
    const hours = Math.min(...wounds.map(({ lockedUntil }) => lockedUntil)) - turn.state.hour;
    return `Rest cannot help ${name} for another ${plural(hours, 'hour')}. A medic can.`;
  }
  if (!fresh.length) return `${name} already has a roll waiting for each wound.`;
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

export function restOffer(character: Character, { state, audience }: HouseContext): Offer | undefined {
  const mayRest = woundsToRest(state, character).length > 0 && (audience.role === 'gm' || !state.round);
  return mayRest ? offer(rest, { label: 'Rest', note: 'A roll for each wound, lowest first' }) : undefined;
}

/** Each whole day heals a standing foe's worst wound. */
function mendFoe(turn: HouseTurn, foe: Foe, hours: number): void {
  if (foe.defeated || !foe.wounds.length) return;
  const mending = foe.mending + hours;
  const healed = [...foe.wounds].sort((a, b) => b - a).slice(0, Math.floor(mending / HOURS_IN_A_DAY));
  for (const wound of healed) foe.wounds.splice(foe.wounds.indexOf(wound), 1);
  foe.mending = foe.wounds.length ? mending % HOURS_IN_A_DAY : 0;
  if (healed.length) record(turn, foe, sentence(`Time heals ${plural(healed.length, 'wound')} of ${foe.name}`));
}

/** A wait this long is taken to have had sleep in it. */
const HOURS_OF_SLEEP = 4;

export const wait = command({
  name: 'wait',
  about: 'Game time passes, which unlocks wounds for rest and medics, and heals a foe one wound a day.',
  who: 'gm',
  parts: {
    amount: required(
      amount({ min: 1, max: 10_000 }, { hint: 'HOURS', label: 'Hours' }),
      'For how many hours?',
      'Write it like: wait 24',
    ),
    unit: word('hours|days', ['hours', 'days'] as const, { spellings: { hour: 'hours', h: 'hours', day: 'days' } }),
  },
  run(turn, { amount, unit }) {
    const hours = unit === 'days' ? amount * HOURS_IN_A_DAY : amount;
    turn.state.hour += hours;
    for (const character of turn.state.characters) character.latest = null;
    const title = hours === 1 ? 'An hour passes' : `${hours} hours pass`;
    banner(turn, title, { tone: 'muted' });
    for (const foe of turn.state.foes) mendFoe(turn, foe, hours);
    if (hours >= HOURS_OF_SLEEP) mayHaveSlept(turn, turn.state.characters.filter(isUp));
  },
});

export const REST_COMMANDS = [rest, wait];

export function timePanels(table: HouseTable): PanelContent[] {
  const { round, hour, characters } = table.state;
  const canRest = characters.some((character) => isUp(character) && woundsToRest(table.state, character).length);
  const clock = `Day ${Math.floor(hour / HOURS_IN_A_DAY) + 1}, hour ${hour % HOURS_IN_A_DAY}`;
  const offers = some(
    ...roundOffers(table),
    canRest && offer(rest, { label: 'All rest', args: { who: ['all'] } }),
    offer(wait, { label: 'Pass time', fields: [{ part: 'amount', max: 999, initial: HOURS_IN_A_DAY }] }),
  );
  return [{ id: 'time', title: dotted(round > 0 && `Round ${round}`, clock), offers }];
}
