import { showCard, some } from '../../../kit/index.ts';
import { flag, nameOptions, offer, word } from '../../../parts/index.ts';
import { follow, isFoe, notNow, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { namesOf } from '../../../text.ts';
import { type Manner, strike } from '../combat/strikes.ts';
import { actionCost, takeAction } from '../common/acting.ts';
import { costing, EMBODY, fearField, mannerField, targets } from '../common/parts.ts';
import { isDeprived, isPresent } from '../common/status.ts';
import { discard, itemId, refuseGoneItem, unlike } from '../gear/inventory.ts';
import { promptHarm } from '../harm/damage.ts';
import type { Character, Fighter, Harm, Item, Save, State } from '../state.ts';
import { command, type LiminalScope, type LiminalTurn } from '../types.ts';

export const isCastable = ({ kind }: Item): boolean => kind === 'spell' || kind === 'scroll';

/** Casts a spell or reads a scroll. One aimed to hurt deals d8, or d6 as a blast. */
function castSpell(
  turn: LiminalTurn,
  caster: Character,
  spell: Item,
  { targets, danger, ...manner }: Manner & { targets?: Fighter[]; danger: boolean },
): void {
  const { name, id: subject } = caster;
  const label = spell.name;
  const scroll = spell.kind === 'scroll';
  if (!targets && (manner.impaired || manner.enhanced || manner.embody))
    notUnderstood('missing-part', 'That is for a spell that is aimed to hurt.', 'Name whom it hurts.');
  takeAction(turn, caster);
  discard(caster, spell);
  const kicker = `${name} ${scroll ? 'reads a scroll' : 'casts'}`;
  const body = scroll ? 'The page crumbles as the words leave it.' : 'The world bends to fit the name.';
  showCard(turn, caster, `${name} casts ${label}`, { kicker, title: label, body, tone: 'mind', moment: 'casting' });
  if (targets) {
    const blast = manner.blast || targets.length > 1;
    strike(turn, [{ by: caster, attack: { name: label, sides: blast ? 6 : 8, blast } }], targets, manner);
  }

  const promptSave = (cause: Save['cause'], risk?: Harm): void =>
    follow(turn, { kind: 'save', subject, save: { ability: 'ctrl', cause, label, risk } });
  if (scroll) {
    promptSave('risk', { kind: 'stress', dice: 'd4' });
    return;
  }
  // Each prompt goes ahead of the one before it, so they are added in reverse order.
  caster.lostSpells = [
    ...caster.lostSpells.filter((lost) => lost.name !== label),
    { name: label, day: turn.state.day },
  ];
  promptSave('retain');
  if (danger || isDeprived(caster) || turn.state.round) promptSave('casting');
  const toll = caster.spellTolls.shift();
  if (toll) promptHarm(turn, caster, { kind: 'stress', dice: toll }, 'new to the magic');
}

const spellsIn = ({ acting }: LiminalScope): Item[] =>
  acting && !isFoe(acting) ? acting.items.filter(isCastable) : [];

function whichSpell(spells: Item[]): never {
  if (!spells.length) notNow('no-spell', 'There is no spell or scroll to cast.');
  return notUnderstood('unknown-spell', `Cast which: ${namesOf(spells, 'or')}?`);
}

const spell = word('Spell', spellsIn, {
  firstOnly: true,
  unknown(given, scope: LiminalScope) {
    if (scope.acting) refuseGoneItem(scope.acting, given);
    return whichSpell(spellsIn(scope));
  },
});

export const cast = command({
  name: 'cast',
  about:
    'Cast a spell or read a scroll. At a target it deals d8, or d6 as a blast. In danger, in a fight or deprived, a CTRL save follows.',
  who: 'anyone',
  bareInChat: true,
  parts: {
    spell,
    targets,
    blast: flag(),
    impaired: flag(),
    enhanced: flag(),
    danger: flag({ label: 'In danger' }),
    ...EMBODY,
  },
  run(turn, { spell, ...how }) {
    const caster = turn.actor();
    const held = caster.items.filter(isCastable);
    castSpell(turn, caster, spell ?? (held.length === 1 ? held[0] : undefined) ?? whichSpell(held), how);
  },
});

function whatFollows({ round }: State, caster: Character, { kind }: Item): string | undefined {
  if (kind === 'scroll') return 'Then pass a CTRL save, or take d4 stress';
  return round || isDeprived(caster) ? 'Then pass a CTRL save, or it turns on you' : undefined;
}

/** A scroll takes no toll, so the button says which does if both are held. */
function tollOf({ spellTolls: [toll] }: Character, held: Item[]): string | undefined {
  if (!toll || held.every(({ kind }) => kind === 'scroll')) return undefined;
  return `${toll} stress${held.some(({ kind }) => kind === 'scroll') ? ' unless a scroll' : ''}`;
}

/** Only a spell that is aimed to hurt rolls dice, so that has an offer of its own. */
export function castOffers(state: State, character: Character): Offer[] {
  const held = unlike(character.items.filter(isCastable));
  const options = held.map((item) => ({
    label: item.kind === 'scroll' ? `Scroll: ${item.name}` : item.name,
    value: itemId(item),
    hint: whatFollows(state, character, item),
  }));
  if (!options.length) return [];
  const foes = nameOptions(state.foes.filter(isPresent));
  const which = { part: 'spell', options, first: true } as const;
  const form = {
    verb: costing('Cast', actionCost(state), 'spends it', tollOf(character, held)),
    tone: 'mind',
  } as const;
  const danger = !state.round && 'danger';
  return some(
    offer(cast, { ...form, label: 'Cast', fields: [which, danger, 'secret'] }),
    foes.length > 0 &&
      offer(cast, {
        ...form,
        id: 'cast-to-hurt',
        label: 'Cast to hurt',
        odds: true,
        fields: [
          which,
          { part: 'targets', options: foes, first: true },
          mannerField(),
          fearField(character),
          danger,
          'secret',
        ],
      }),
  );
}
