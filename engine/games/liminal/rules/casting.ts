import { follow } from '../../../prompts.ts';
import { sentence } from '../../../text.ts';
import type { LiminalTurn } from '../kit.ts';
import type { Character, Fighter, Item } from '../state.ts';
import { strike, takeAction } from './attack.ts';
import { threaten } from './harm.ts';
import { discard } from './inventory.ts';

export const isCastable = ({ kind }: Item): boolean => kind === 'spell' || kind === 'scroll';

/** Casts a spell or reads a scroll. One aimed to hurt deals d8, or d6 as a blast. */
export function castSpell(
  turn: LiminalTurn,
  caster: Character,
  spell: Item,
  how: { targets?: Fighter[]; blast: boolean; danger: boolean },
): void {
  const { name, id: subject } = caster;
  const label = spell.name;
  const scroll = spell.kind === 'scroll';
  takeAction(turn, caster);
  discard(caster, spell);
  const kicker = `${name} ${scroll ? 'reads a scroll' : 'casts'}`;
  const body = scroll ? 'The page crumbles as the words leave it.' : 'The world bends to fit the name.';
  turn.show({
    kind: 'card',
    text: sentence(`${name} casts ${label}`),
    kicker,
    title: label,
    body,
    tone: 'mind',
    moment: 'casting',
    subject,
  });
  if (how.targets) {
    const blast = how.blast || how.targets.length > 1;
    strike(turn, [{ by: caster, attack: { name: label, sides: blast ? 6 : 8, blast } }], how.targets, {});
  }

  if (scroll) {
    follow(turn, {
      kind: 'save',
      subject,
      save: { ability: 'ctrl', cause: 'risk', label, risk: { kind: 'stress', dice: 'd4' } },
    });
    return;
  }
  // Each prompt goes ahead of the one before it, so the last to answer comes first.
  caster.lostSpells = [
    ...caster.lostSpells.filter((lost) => lost.name !== label),
    { name: label, day: turn.state.day },
  ];
  follow(turn, { kind: 'save', subject, save: { ability: 'ctrl', cause: 'retain', label } });
  if (how.danger || caster.deprived || turn.state.round) {
    follow(turn, { kind: 'save', subject, save: { ability: 'ctrl', cause: 'casting', label } });
  }
  const toll = caster.spellTolls.shift();
  if (toll) threaten(turn, caster, { kind: 'stress', dice: toll }, 'new to the magic');
}
