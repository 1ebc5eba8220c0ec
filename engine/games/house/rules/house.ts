import { banner } from '../../../kit/showing.ts';
import { LIMITS } from '../../../limits.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { quote } from '../../../screen/compose.ts';
import { clean, plural, sentence } from '../../../text.ts';
import type { HouseTurn, Table } from '../kit.ts';
import type { Character, State } from '../state.ts';

export type Act = State['untoldActs'][number];

/** A GM who tells the acts aloud never reveals one, so older ones drop off. */
const MOST_UNTOLD = 3;

export const SLEEPERS = 'The house attacks the mind of anyone who sleeps, or is knocked out by anything but wounds.';

const HASH_PRIME = 1_000_000_000_039;

/** The act at a place in the list, which wraps around. */
export function actAt({ rules }: Table, place: number): Act {
  const { acts } = rules.content;
  return { number: (place % acts.length) + 1, text: acts[place % acts.length] ?? '' };
}

/** Stands for an act's words in a command, which they may be too long for. Unlike its number, it outlasts an edit of the list. */
export function idOfAct(text: string): string {
  const words = clean(text);
  let hash = 0;
  for (let at = 0; at < words.length; at++) hash = (hash * 257 + words.charCodeAt(at)) % HASH_PRIME;
  return hash.toString(36);
}

/** The command that reveals these very words, whatever becomes of the list. The longest acts are only named by it. */
export function revealing(text: string): string {
  const whole = `act reveal text=${quote(text)}`;
  return whole.length > LIMITS.commandLength ? `act reveal id=${idOfAct(text)}` : whole;
}

export function revealAct(turn: HouseTurn, { text }: Pick<Act, 'text'>, moment = 'act-revealed'): void {
  turn.show({
    kind: 'card',
    text: `The house acts: ${sentence(text)}`,
    kicker: '',
    title: 'The house acts',
    body: text,
    tone: 'doom',
    moment,
  });
}

export function houseActs(turn: HouseTurn): void {
  const { state } = turn;
  const act = actAt(turn, state.nextAct);
  state.nextAct = act.number;
  state.houseActs++;
  if (turn.rules.settings.revealActsAtOnce && !turn.secret) {
    revealAct(turn, act, 'house-acts');
    return;
  }
  state.untoldActs = [act, ...state.untoldActs].slice(0, MOST_UNTOLD);
  banner(turn, 'The house acts', { tone: 'doom', moment: 'house-acts' });
  turn.show(
    { kind: 'note', text: `Act ${act.number}, not yet on stream: ${sentence(act.text)}`, tone: 'doom' },
    GM_ONLY,
  );
}

/** The house attacks the mind of whoever sleeps in it, or is put under by anything but wounds. */
export function mayHaveSlept(turn: HouseTurn, sleepers: Character[]): void {
  if (!sleepers.length) return;
  for (const sleeper of sleepers) sleeper.slept = true;
  turn.show({ kind: 'note', text: SLEEPERS, tone: 'doom' }, GM_ONLY);
}

export function gainDoom(turn: HouseTurn, character: Character, count = 1): void {
  character.doom += count;
  banner(turn, `${character.name} gains ${count === 1 ? 'a Doom' : plural(count, 'Doom')}`, {
    subject: character.id,
    tone: 'doom',
    moment: 'doom',
  });
}
