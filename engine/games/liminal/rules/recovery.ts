import { banner } from '../../../showing.ts';
import type { LiminalTurn } from '../kit.ts';
import { ABILITIES, type Character } from '../state.ts';
import { FALLOUT, growthOf } from '../tables.ts';
import { isGone, isLaden, isPresent } from './body.ts';
import { callForGrowth, stirFallouts } from './growth.ts';
import { announceEnd } from './harm.ts';
import { tire } from './inventory.ts';
import { isCraving, isStarved } from './invoking.ts';
import { announce } from './showing.ts';
import { offerSpell } from './spells.ts';

export const SPANS = ['hour', 'day', 'night', 'week'] as const;
type Span = (typeof SPANS)[number];
const WEEK = 7;

/** Why a rest would bring back no HP. */
export function restBar(character: Character): string | undefined {
  if (character.critical === 'dying') return 'is dying, and needs aid first';
  if (character.deprived) return 'is deprived, and regains nothing';
  return isLaden(character) ? 'has all ten slots full, and stays at 0 HP' : undefined;
}

/** A few quiet moments: HP comes back, and whoever was given aid gets up. */
export function takeRest(turn: LiminalTurn, character: Character): void {
  const { name, id: subject } = character;
  const bar = restBar(character);
  if (!bar) character.hp = character.max.hp;
  turn.note(bar ? `${name} ${bar}.` : `${name} rests, and has ${character.hp} HP.`, {
    subject,
    moment: bar ? undefined : 'healing',
  });
  if (character.critical === 'dying') return;
  if (character.critical === 'stable') turn.note(`${name} can stand again.`, { subject });
  character.critical = 'no';
  character.dex = Math.min(character.dex, character.max.dex);
  stirFallouts(turn, character, 'rest');
}

function payWages(turn: LiminalTurn, { name, hired }: Character, days: number): void {
  const employer = turn.state.characters.find(({ id }) => id === hired?.by);
  if (!hired || !employer || isGone(employer)) return;
  const wages = hired.wage * days;
  if (employer.cash < wages) {
    turn.note(`${employer.name} cannot pay ${name}'s $${wages}.`);
    return;
  }
  employer.cash -= wages;
  turn.note(`${employer.name} pays ${name} $${wages}.`);
}

function ageFallouts(turn: LiminalTurn, character: Character, span: Span): void {
  const { day } = turn.state;
  for (const fallout of character.fallouts) {
    // A week of rest leaves time to feed a craving.
    if (span === 'week' && isCraving(fallout) && !character.deprived) fallout.invokedOn = day - 1;
    if (isStarved(fallout, day) && !character.deprived) {
      character.deprived = true;
      turn.note(`${character.name} has gone a day without ${fallout.title}, and is deprived.`, {
        subject: character.id,
      });
    }
    if (!fallout.pending || day - fallout.gainedOn < WEEK) continue;
    if (fallout.number === FALLOUT.nightmares) {
      announce(turn, character, 'has dreamt for a week', {
        moment: 'stir',
        tone: 'doom',
        aside: 'Give the Warden three images that remain',
      });
      fallout.pending = false;
    } else if (growthOf(fallout.number)?.when === 'week') callForGrowth(turn, character, fallout);
  }
}

/** `night` and `week` are spent resting somewhere safe. `day` passes with no such rest. */
export function passTime(turn: LiminalTurn, span: Span): void {
  const { state } = turn;
  const days = { hour: 0, day: 1, night: 1, week: WEEK }[span];
  state.day += days;
  state.round = 0;
  const aside = {
    hour: undefined,
    day: 'With no safe rest',
    night: 'After a safe night',
    week: 'After a week of rest and care',
  }[span];
  const title = days ? `Day ${state.day}` : 'An hour passes';
  banner(turn, title, { aside });

  for (const character of state.characters.filter(isPresent)) {
    if (character.critical === 'dying') {
      character.str = 0;
      announceEnd(turn, character, 'str', 'Help came too late');
    }
    if (!days || isGone(character)) continue;
    if (character.deprived) tire(turn, character, days);
    else if (span !== 'day') character.fatigue = 0;
    if (span === 'week' && !character.deprived)
      for (const ability of ABILITIES) character[ability] = character.max[ability];
    if (span !== 'day') takeRest(turn, character);
    ageFallouts(turn, character, span);
    payWages(turn, character, days);
    character.lostSpells = character.lostSpells.filter(({ day }) => day >= state.day - 1);
    offerSpell(turn, character);
  }
}
