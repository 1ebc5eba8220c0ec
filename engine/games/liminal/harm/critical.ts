import { follow, isFoe } from '../../../play/index.ts';
import { announce } from '../common/showing.ts';
import { falloutOf, pendingOf, witnessesOf } from '../common/status.ts';
import { FALLOUT, listingOf } from '../common/tables.ts';
import { callForGrowth } from '../fallout/growth.ts';
import { frighten } from '../fallout/invoking.ts';
import { countCasualties } from '../foes/bands.ts';
import { applyCriticalEffect } from '../foes/powers.ts';
import { expend } from '../gear/inventory.ts';
import type { Character, Fallout, Fighter, Foe, Save } from '../state.ts';
import type { LiminalTurn } from '../types.ts';
import { kill } from './damage.ts';

function rout(turn: LiminalTurn, foe: Foe, how: 'down' | 'broken'): void {
  foe.rout = how;
  announce(turn, foe, foe.detachment ? 'is routed' : `is ${how}`, { moment: 'foe-defeated', tone: 'good' });
  countCasualties(turn, [foe]);
}

function knockDown(turn: LiminalTurn, character: Character, by: Foe | undefined): void {
  const stone = character.items.find(({ name, charges }) => listingOf(name)?.rescues && charges?.left);
  if (stone) {
    expend(character, stone);
    if (turn.state.round) character.stance = 'escaped';
    announce(turn, character, 'is snatched to safety', {
      moment: 'survival',
      tone: 'good',
      aside: `The ${stone.name} wakes`,
    });
    return;
  }
  if (by?.feeds) {
    applyCriticalEffect(turn, by, character);
    return;
  }
  if (falloutOf(character, FALLOUT.hunt)) {
    announce(turn, character, 'is maimed', { moment: 'critical', tone: 'bad', aside: 'The Hunt goes on' });
  } else {
    character.critical = 'dying';
    announce(turn, character, 'is dying', {
      moment: 'critical',
      tone: 'bad',
      aside: 'Critical damage: without aid, dead within the hour',
    });
  }
  if (by) applyCriticalEffect(turn, by, character);
}

/** Finds Full to Bursting, if it would turn a failure of this save into a pass. */
export const reprieveOf = (who: Fighter, { cause }: Save): Fallout | undefined =>
  cause === 'critical-damage' ? pendingOf(who, FALLOUT.bursting) : undefined;

export function burst(turn: LiminalTurn, character: Character, fallout: Fallout): void {
  announce(turn, character, 'spews vermin', { moment: 'survival', tone: 'doom', aside: fallout.title });
  frighten(turn, witnessesOf(turn.state, character), 'd6', 'a spewing of vermin');
  callForGrowth(turn, character, fallout);
}

function afterCharacterSave(turn: LiminalTurn, character: Character, passed: boolean, by: Foe | undefined): void {
  const doomed = pendingOf(character, FALLOUT.doomed);
  if (passed) {
    if (doomed) callForGrowth(turn, character, doomed);
  } else if (doomed) {
    kill(turn, character, `${doomed.title}: the sacrifice is collected`);
    if (by) applyCriticalEffect(turn, by, character);
  } else knockDown(turn, character, by);
}

function afterFoeFails(turn: LiminalTurn, foe: Foe): void {
  const aside = 'It ignores its first critical damage';
  if (foe.shrugs) {
    foe.shrugs = false;
    announce(turn, foe, 'keeps coming', { moment: 'foe-wounded', tone: 'bad', aside });
  } else rout(turn, foe, 'down');
}

export function afterCriticalDamageSave(turn: LiminalTurn, who: Fighter, passed: boolean, by: Foe | undefined): void {
  if (!isFoe(who)) afterCharacterSave(turn, who, passed, by);
  else if (!passed) afterFoeFails(turn, who);
}

/** Only the players' own characters take fallout. */
export function takeCriticalStress(turn: LiminalTurn, who: Fighter): void {
  if (isFoe(who)) rout(turn, who, 'broken');
  else if (who.hired) announce(turn, who, 'breaks down', { moment: 'stress', tone: 'mind' });
  else follow(turn, { kind: 'fallout', subject: who.id, from: 'ctrl' });
}
