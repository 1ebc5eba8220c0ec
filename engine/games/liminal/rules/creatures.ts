import { ask } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import { plural } from '../../../text.ts';
import type { Character, Fighter, Foe, State } from '../state.ts';
import type { LiminalTurn } from '../types.ts';
import { isGone, isKnown, leaveMark } from './body.ts';
import { announceEnd } from './harm.ts';
import { countCasualties } from './morale.ts';
import { announce } from './showing.ts';

/** What a creature does to someone who takes critical damage from it. */
export function springTrigger(turn: LiminalTurn, foe: Foe, victim: Character): void {
  const { critical, leaves, becomes, feeds, name, id: subject } = foe;
  if (!critical) return;
  turn.show({
    kind: 'card',
    text: critical,
    kicker: 'Critical damage',
    title: name,
    body: critical,
    tone: 'bad',
    subject,
  });
  // A mark that is called after its creature would give a hidden one away.
  if (leaves) leaveMark(victim, isKnown(foe) || !leaves.includes(foe.band.name) ? leaves : 'Marked');
  if (becomes) leaveMark(foe, becomes);
  if (!feeds) return;
  if (!isGone(foe)) foe.str = foe.max.str;
  if (isGone(victim)) return;
  victim.str = 0;
  announceEnd(
    turn,
    victim,
    'str',
    `${isKnown(foe) ? name : 'Something'} absorbs them in ${plural(turn.draw(4, 'pieces'), 'piece')}`,
  );
}

export function tryToPossess(turn: LiminalTurn, foe: Foe, { id, name }: Character): void {
  if (!foe.possesses) notNow('no-power', `${foe.name} cannot possess anyone.`);
  announce(turn, foe, `reaches into ${name}`, { moment: 'haunting', tone: 'mind' });
  ask(turn, {
    kind: 'save',
    subject: id,
    save: { ability: 'ctrl', cause: 'risk', label: 'resisting possession', failure: 'Possessed', mark: 'Possessed' },
  });
}

/** Those whom the players know of come first. */
export const dronesIn = ({ foes }: State): Foe[] =>
  foes.filter((foe) => foe.drone && !isGone(foe)).sort((a, b) => Number(isKnown(b)) - Number(isKnown(a)));

/** A delegated spell destroys the drone that it is cast through. That is none of those `busy` with the attack. */
export function castThrough(turn: LiminalTurn, caster: Fighter, busy: Fighter[], named: Foe | undefined): void {
  const drone = dronesIn(turn.state).find((each) => !busy.includes(each) && each === (named ?? each));
  if (!drone) {
    const lack = named ? `${named.name} is not a drone that he can spare` : 'there is none to spare';
    notNow('no-drone', `${caster.name} casts through a drone, and ${lack}.`);
  }
  drone.hp = drone.str = 0;
  announce(turn, drone, 'is torn apart', { moment: 'haunting', tone: 'doom', aside: 'A spell is cast through it' });
  countCasualties(turn, [drone]);
}

/** The victim's HP and STR pass to whoever burns them up. */
export function burnUp(turn: LiminalTurn, foe: Foe, victim: Foe): void {
  if (!foe.consumes) notNow('no-power', `${foe.name} cannot consume anyone.`);
  if (!victim.drone) notNow('no-drone', `${foe.name} feeds on drones, and ${victim.name} is not one.`);
  for (const score of ['hp', 'str'] as const) {
    foe[score] = Math.min(foe.max[score], foe[score] + victim[score]);
    victim[score] = 0;
  }
  announce(turn, foe, `burns up ${victim.name}`, { moment: 'haunting', tone: 'doom' });
  countCasualties(turn, [victim]);
}
