import { follow } from '../../../play/prompts.ts';
import { listed } from '../../../text.ts';
import type { Character, Item } from '../state.ts';
import { CREATION } from '../tables.ts';
import type { LiminalTurn } from '../types.ts';
import { itemCalled, weigh } from './inventory.ts';
import { consult, rollDice, showRoll } from './showing.ts';
import { gainMagic } from './spells.ts';

const MAGIC = 'Chaos magic';

/** Starting gear is never refused: if it does not fit, something must be dropped. */
export function issue(turn: LiminalTurn, character: Character, item: Item): void {
  character.items.push(item);
  weigh(turn, character);
}

type Find = (turn: LiminalTurn, character: Character, group: string) => void;

const weapon: Find = (turn, character, group) => {
  const spoken = (options: string[]): string => (options.length > 2 ? 'A hand weapon' : listed(options, 'or') || MAGIC);
  const options = consult(turn, character, CREATION.weapons, 'weapon', { label: 'weapon', group }, spoken);
  if (options.length > 1) follow(turn, { kind: 'pick', subject: character.id, options });
  else if (options[0]) issue(turn, character, itemCalled(options[0]));
  else gainMagic(turn, character);
};

const gear: Find = (turn, character, group) =>
  issue(turn, character, itemCalled(consult(turn, character, CREATION.gear, 'gear', { label: 'gear', group })));

const memento: Find = (turn, character, group) => {
  const name = consult(turn, character, CREATION.mementos, 'memento', { label: 'memento', group });
  issue(turn, character, { name, kind: 'gear', slots: 0 });
};

const BONUSES: Record<string, Find> = { weapon, gear, memento, magic: gainMagic };

/** Phone, cash, weapon, gear, memento, and the bonus item with the roll that it calls for. */
export function rollGear(turn: LiminalTurn, character: Character): void {
  // Four rolls fill the stage, so the rest come after them.
  const [group, later] = [turn.id(), turn.id()];
  const phone = consult(turn, character, CREATION.phones, 'phone', { label: 'phone', group });
  issue(turn, character, itemCalled(`${phone}, notebook and pen`));
  const cash = rollDice(turn, '3d10*3d10', 'cash');
  character.cash += cash.total;
  showRoll(turn, character, cash, { label: 'cash', verdict: `$${cash.total}`, group });
  weapon(turn, character, group);
  gear(turn, character, group);
  memento(turn, character, later);
  const spoken = (kind: string): string => (kind === 'magic' ? MAGIC : `Extra ${kind}`);
  const bonus = consult(turn, character, CREATION.bonus, 'bonus', { label: 'bonus item', group: later }, spoken);
  BONUSES[bonus]?.(turn, character, later);
}
