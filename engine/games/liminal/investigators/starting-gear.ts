import { rollOffer } from '../../../kit/index.ts';
import { newName, offer } from '../../../parts/index.ts';
import { answering, follow, notUnderstood, type PromptContent } from '../../../play/index.ts';
import { fold, hasWord, listed, sentence } from '../../../text.ts';
import { costing } from '../common/parts.ts';
import { rollDice, rollOnTable, showRoll } from '../common/showing.ts';
import { CREATION } from '../common/tables.ts';
import { checkLoad, gain, itemCalled, loadWarning } from '../gear/inventory.ts';
import { gainMagic } from '../magic/spells.ts';
import type { Character, Item } from '../state.ts';
import { command, type LiminalTurn } from '../types.ts';

const MAGIC = 'Chaos magic';

/** Starting gear is never refused: if it does not fit, something must be dropped. */
export function addStartingItem(turn: LiminalTurn, character: Character, item: Item): void {
  gain(turn, character, item);
  checkLoad(turn, character);
}

type GearRoll = (turn: LiminalTurn, character: Character, group: string) => void;

const weapon: GearRoll = (turn, character, group) => {
  const spoken = (options: string[]): string => (options.length > 2 ? 'A hand weapon' : listed(options, 'or') || MAGIC);
  const options = rollOnTable(turn, character, CREATION.weapons, 'weapon', { label: 'weapon', group }, spoken);
  if (options.length > 1) follow(turn, { kind: 'pick', subject: character.id, options });
  else if (options[0]) addStartingItem(turn, character, itemCalled(options[0]));
  else gainMagic(turn, character);
};

const gear: GearRoll = (turn, character, group) =>
  addStartingItem(
    turn,
    character,
    itemCalled(rollOnTable(turn, character, CREATION.gear, 'gear', { label: 'gear', group })),
  );

const memento: GearRoll = (turn, character, group) => {
  const name = rollOnTable(turn, character, CREATION.mementos, 'memento', { label: 'memento', group });
  addStartingItem(turn, character, { name, kind: 'gear', slots: 0 });
};

const BONUSES: Record<string, GearRoll> = { weapon, gear, memento, magic: gainMagic };

function rollGear(turn: LiminalTurn, character: Character): void {
  // Four rolls fill the stage, so the rest come after them.
  const [group, later] = [turn.id(), turn.id()];
  const phone = rollOnTable(turn, character, CREATION.phones, 'phone', { label: 'phone', group });
  addStartingItem(turn, character, itemCalled(`${phone}, notebook and pen`));
  const cash = rollDice(turn, '3d10*3d10', 'cash');
  character.cash += cash.total;
  showRoll(turn, character, cash, { label: 'cash', verdict: `$${cash.total}`, group });
  weapon(turn, character, group);
  gear(turn, character, group);
  memento(turn, character, later);
  const spoken = (kind: string): string => (kind === 'magic' ? MAGIC : `Extra ${kind}`);
  const bonus = rollOnTable(turn, character, CREATION.bonus, 'bonus', { label: 'bonus item', group: later }, spoken);
  BONUSES[bonus]?.(turn, character, later);
}

export const pack = command({
  name: 'pack',
  about: "Roll a new investigator's phone, cash, weapon, gear, memento and bonus item.",
  who: 'anyone',
  run(turn) {
    answering(turn, 'gear', 'starting gear');
    rollGear(turn, turn.actor());
  },
});

export const pick = command({
  name: 'pick',
  about: 'Choose among the starting weapons that the dice gave. With none named, the first.',
  who: 'anyone',
  parts: { weapon: newName('Weapon', { label: 'Weapon' }) },
  run(turn, { weapon }) {
    const character = turn.actor();
    const { options } = answering(turn, 'pick', 'choice of weapon');
    const chosen = options.find(
      (option) => weapon === undefined || fold(option) === fold(weapon) || hasWord(option, weapon),
    );
    if (!chosen) notUnderstood('bad-choice', `It can be ${listed(options, 'or')}.`);
    turn.note(sentence(`${character.name} picks ${chosen}`), { subject: character.id });
    addStartingItem(turn, character, itemCalled(chosen));
  },
});

export const STARTING_GEAR_COMMANDS = [pack, pick];

export const GEAR_PROMPT: PromptContent = {
  kicker: 'Step 4 of 4',
  title: 'What do you carry?',
  lines: ['Phone, cash, weapon, gear and a memento'],
  waiting: 'gear',
  offers: [rollOffer(pack, { label: 'Roll your gear' })],
};

export function weaponPrompt(character: Character, weapons: string[]): PromptContent {
  const options = weapons.map((value) => ({
    label: costing(value, loadWarning(character, itemCalled(value).slots)),
    value,
  }));
  return {
    kicker: 'Starting gear',
    title: 'Pick a weapon',
    waiting: 'a weapon',
    offers: [offer(pick, { label: 'Take it', fields: [{ part: 'weapon', options, optional: false }] })],
  };
}
