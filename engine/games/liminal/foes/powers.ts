import { some } from '../../../kit/index.ts';
import { one, required } from '../../../parts/index.ts';
import { ask, isFoe, notNow, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { plural } from '../../../text.ts';
import { takeAction, unmaskAll } from '../common/acting.ts';
import { hiddenWarning, pickingOffer } from '../common/parts.ts';
import { announce } from '../common/showing.ts';
import { isGone, isKnown, isPresent, leaveMark, mustBeInPlay } from '../common/status.ts';
import { kill } from '../harm/damage.ts';
import type { Character, Fighter, Foe, Save, State } from '../state.ts';
import { characters, command, foes, type LiminalTurn } from '../types.ts';
import { countCasualties } from './bands.ts';

/** What a creature does to someone who takes critical damage from it. */
export function applyCriticalEffect(turn: LiminalTurn, foe: Foe, victim: Character): void {
  const { critical: body, leaves, becomes, feeds, name, id: subject } = foe;
  if (!body) return;
  turn.show({ kind: 'card', text: body, kicker: 'Critical damage', title: name, body, tone: 'bad', subject });
  // A mark that is called after its creature would give a hidden one away.
  if (leaves) leaveMark(victim, isKnown(foe) || !leaves.includes(foe.band.name) ? leaves : 'Marked');
  if (becomes) leaveMark(foe, becomes);
  if (!feeds) return;
  if (!isGone(foe)) foe.str = foe.max.str;
  if (isGone(victim)) return;
  const pieces = plural(turn.draw(4, 'pieces'), 'piece');
  kill(turn, victim, `${isKnown(foe) ? name : 'Something'} absorbs them in ${pieces}`);
}

function tryToPossess(turn: LiminalTurn, foe: Foe, { id, name }: Character): void {
  if (!foe.possesses) notNow('no-power', `${foe.name} cannot possess anyone.`);
  announce(turn, foe, `reaches into ${name}`, { moment: 'haunting', tone: 'mind' });
  const outcome = { failure: 'Possessed', mark: 'Possessed' };
  const save: Save = { ability: 'ctrl', cause: 'risk', label: 'resisting possession', ...outcome };
  ask(turn, { kind: 'save', subject: id, save });
}

/** Drones that the players know of come first. */
export const dronesIn = ({ foes }: State): Foe[] =>
  foes.filter((foe) => foe.drone && !isGone(foe)).sort((a, b) => Number(isKnown(b)) - Number(isKnown(a)));

/** A delegated spell destroys the drone that it is cast through, which cannot be one that is `busy` in the attack. */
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
function burnUp(turn: LiminalTurn, foe: Foe, victim: Foe): void {
  if (!foe.consumes) notNow('no-power', `${foe.name} cannot consume anyone.`);
  if (!victim.drone) notNow('no-drone', `${foe.name} feeds on drones, and ${victim.name} is not one.`);
  for (const score of ['hp', 'str'] as const) {
    foe[score] = Math.min(foe.max[score], foe[score] + victim[score]);
    victim[score] = 0;
  }
  announce(turn, foe, `burns up ${victim.name}`, { moment: 'haunting', tone: 'doom' });
  countCasualties(turn, [victim]);
}

function actingFoe(turn: LiminalTurn, victim: Fighter): Foe {
  const { acting } = turn;
  if (!acting || !isFoe(acting)) notUnderstood('no-actor', 'Which creature does it?', 'Add as=Name.');
  takeAction(turn, acting);
  unmaskAll(turn, [acting], [mustBeInPlay(victim)]);
  return acting;
}

const possess = command({
  name: 'possess',
  about: 'A ghost tries to take someone over. They are prompted for a CTRL save, and marked if it fails.',
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(characters, { label: 'Whom' }), 'Possess whom?', 'Write it like: possess Ada as=Ghost') },
  run: (turn, { who }) => tryToPossess(turn, actingFoe(turn, who), who),
});

const consume = command({
  name: 'consume',
  about: 'The Company Man burns up a drone, and heals by its HP and STR.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(one(foes, { label: 'Whom' }), 'Consume whom?', 'Write it like: consume Drone as="Company Man"'),
  },
  run(turn, { who }) {
    const foe = actingFoe(turn, who);
    if (who === foe) notUnderstood('own-target', `${foe.name} needs another body than its own.`);
    burnUp(turn, foe, who);
  },
});

export const POWER_COMMANDS = [possess, consume];

export function powerOffers(state: State, foe: Foe): Offer[] {
  const power = (command: typeof possess | typeof consume, verb: string, among: Fighter[]): Offer | false => {
    const victims = among.filter((each) => each !== foe && isPresent(each));
    const button = { label: `${verb}…`, verb, note: hiddenWarning(foe), args: { as: foe.id }, fields: ['secret'] };
    return pickingOffer(command, 'who', victims, button);
  };
  return some(
    foe.possesses && power(possess, 'Possess', state.characters),
    foe.consumes && power(consume, 'Consume', dronesIn(state)),
  );
}
