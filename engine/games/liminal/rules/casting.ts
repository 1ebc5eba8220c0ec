import { follow } from '../../../play/prompts.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { sentence } from '../../../text.ts';
import type { Character, Fighter, Item } from '../state.ts';
import type { LiminalTurn } from '../types.ts';
import { takeAction } from './acting.ts';
import { type Manner, strike } from './attack.ts';
import { isDeprived } from './body.ts';
import { threaten } from './harm.ts';
import { discard } from './inventory.ts';

export const isCastable = ({ kind }: Item): boolean => kind === 'spell' || kind === 'scroll';

/** Casts a spell or reads a scroll. One aimed to hurt deals d8, or d6 as a blast. */
export function castSpell(
  turn: LiminalTurn,
  caster: Character,
  spell: Item,
  { targets, danger, ...manner }: Manner & { targets?: Fighter[]; danger: boolean },
): void {
  const { name, id: subject } = caster;
  const label = spell.name;
  const scroll = spell.kind === 'scroll';
  if (!targets && (manner.impaired || manner.enhanced || manner.embody))
    notUnderstood('missing-part', 'That is for a spell that is aimed to hurt. Name whom it hurts.');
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
  if (targets) {
    const blast = manner.blast || targets.length > 1;
    strike(turn, [{ by: caster, attack: { name: label, sides: blast ? 6 : 8, blast } }], targets, manner);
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
  if (danger || isDeprived(caster) || turn.state.round) {
    follow(turn, { kind: 'save', subject, save: { ability: 'ctrl', cause: 'casting', label } });
  }
  const toll = caster.spellTolls.shift();
  if (toll) threaten(turn, caster, { kind: 'stress', dice: toll }, 'new to the magic');
}
