import { mustBeOpen, rowList, showCard, some } from '../../../kit/index.ts';
import { offer, several, word } from '../../../parts/index.ts';
import { isHidden, notNow, notUnderstood, type PanelContent } from '../../../play/index.ts';
import type { ListRow, Offer, Widget } from '../../../screen/index.ts';
import { listed, plural, sentence } from '../../../text.ts';
import { monsterCorrection } from '../body/corrections.ts';
import { hasSpecial, isAlive, monstersOf } from '../body/pools.ts';
import { attackInWords, factInWords, lossInWords, rollInWords, stakesInWords } from '../cards/describe.ts';
import { announce } from '../monsters/dealing.ts';
import { FACTS, type Fact, type Monster, type Scene, type State } from '../state.ts';
import { command, type DescentTable, type DescentTurn, foes } from '../types.ts';

// What the House alone knows, and how it tells the table.

export const FACT_LABELS: Record<Fact | 'card', string> = {
  hp: 'Its HP',
  dodge: 'Its Dodge',
  stamina: 'Its Stamina',
  resistance: 'Its Resistance',
  attacks: 'Its attacks',
  card: 'Its whole card',
};

function revealCard(turn: DescentTurn, title: string, lines: string[]): void {
  const body = lines.map(sentence).join(' ');
  showCard(turn, undefined, `${title}: ${body}`, { kicker: 'The House reveals', title, body });
}

function revealOptions(turn: DescentTurn): void {
  const scene = turn.state.scene ?? notNow('no-scene', 'No scene is being played.');
  scene.open = true;
  const lines = scene.card.options.map((option) => `${option.label}: ${rollInWords(option)}`);
  revealCard(turn, scene.name, lines);
}

function revealMonster(turn: DescentTurn, monster: Monster, what: Fact | 'card' | undefined): void {
  if (monster.seen !== 'revealed') {
    mustBeOpen(turn, 'A monster cannot be put on stream');
    monster.seen = 'revealed';
    announce(turn, monster.name, monster);
  } else if (!what) {
    notUnderstood('missing-part', `Reveal what of ${monster.name}?`, `Add ${listed([...FACTS, 'card'], 'or')}.`);
  }
  if (!what) return;
  const facts = what === 'card' ? FACTS : [what];
  monster.known = [...new Set([...monster.known, ...facts])];
  const lines = facts.map((fact) => factInWords(turn.state, monster, fact));
  revealCard(turn, monster.name, lines);
}

export const reveal = command({
  name: 'reveal',
  about: "Tell everyone a secret: one of a monster's numbers, its whole card, or what a scene's options roll.",
  who: 'gm',
  parts: {
    what: word<Fact | 'card' | 'options'>('secret', [...FACTS, 'card', 'options'], {
      spellings: { all: 'card', health: 'hp' },
    }),
    who: several(foes),
  },
  run(turn, { what, who }) {
    const { state } = turn;
    if (what === 'options') return revealOptions(turn);
    // A secret is told only of a monster that the table knows of.
    const inWait = what ? undefined : state.foes.find(isAlive);
    const monsters = who ?? [monstersOf(state)[0] ?? inWait ?? notNow('no-foes', 'There is no monster to reveal.')];
    for (const monster of monsters) revealMonster(turn, monster, what);
  },
});

export function revealOffer(monster: Monster): Offer {
  const options = Object.entries(FACT_LABELS).map(([value, label]) => ({ label, value }));
  return offer(reveal, {
    id: 'tell',
    label: 'Tell them…',
    verb: 'Tell everyone',
    note: isHidden(monster) ? 'Hidden: this reveals it' : undefined,
    args: { who: [monster.id] },
    fields: [{ part: 'what', options, optional: false }],
  });
}

function sceneRows({ card, chosen }: Scene): Widget {
  const rows = card.options.map(
    (option, at): ListRow => ({
      text: `${at + 1}. ${option.label}`,
      detail: `${rollInWords(option)} · ${stakesInWords(option)}`,
      tone: chosen === null || chosen === at ? 'ink' : 'muted',
    }),
  );
  return { kind: 'list', id: 'options', label: '', rows };
}

function monsterRows(state: State, monster: Monster): Widget {
  const { attack, special, limbs } = monster;
  const charge = !hasSpecial(monster) ? 'lost' : monster.charged ? 'charged' : 'spent';
  const losses = limbs.filter(({ hp }) => hp).map((limb) => `${limb.name} (${lossInWords(limb) || 'nothing'})`);
  const rows = some<ListRow>(
    {
      text: (['dodge', 'stamina', 'resistance'] as const).map((fact) => factInWords(state, monster, fact)).join(' · '),
    },
    { text: `Attack: ${attack.name}`, detail: attackInWords(monster, attack) },
    special && { text: `Special, ${charge}: ${special.name}`, detail: attackInWords(monster, special) },
    losses.length > 0 && { text: 'If disabled:', detail: losses.join(' · ') },
  );
  return { kind: 'list', id: monster.id, label: state.foes.length > 1 ? monster.name : '', rows };
}

export function secretsPanel({ state }: DescentTable): PanelContent[] {
  const { scene, deck } = state;
  const monsters = state.foes.filter(isAlive);
  const toCome = { text: `${plural(deck.length, 'card')} to come:`, detail: deck.map(({ name }) => name).join(', ') };
  const widgets = [
    ...(scene ? [sceneRows(scene)] : []),
    ...monsters.map((monster) => monsterRows(state, monster)),
    ...rowList('deck', '', deck.length && !state.fight ? [toCome] : []),
  ];
  const tell = offer(reveal, { id: 'tell', label: 'Tell them what each option rolls', args: { what: 'options' } });
  const offers = [
    ...(scene && !scene.open ? [tell] : []),
    ...monsters.map((monster) => ({ ...monsterCorrection(monster), extra: monsters.length > 1 })),
  ];
  return widgets.length ? [{ id: 'secrets', title: 'For your eyes', secret: true, widgets, offers }] : [];
}
