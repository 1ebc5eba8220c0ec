import { FOE_PARTS, tellGm } from '../../../kit/index.ts';
import { newName, offer, required } from '../../../parts/index.ts';
import { type Foe, newFoes, notUnderstood, type PanelContent } from '../../../play/index.ts';
import { clean, fold, namesOf, nearest } from '../../../text.ts';
import { MONSTER_NUMBERS, setMonster } from '../body/corrections.ts';
import { isAlive } from '../body/pools.ts';
import type { MonsterCard } from '../cards/schema.ts';
import { cardCalled } from '../cards/set.ts';
import { fullPool, MOST_HUMANS } from '../humans/seating.ts';
import { narrate } from '../narration/narrate.ts';
import { type Monster, TORSO } from '../state.ts';
import { MONSTER_STATS } from '../stats.ts';
import { command, type DescentTable, type DescentTurn } from '../types.ts';

export function dealMonsters(
  turn: DescentTurn,
  name: string,
  card: Omit<MonsterCard, 'room'>,
  count = 1,
  seen: Foe['seen'] = 'revealed',
): Monster[] {
  const { text, defeat, attack, special, torsoForTwo = card.torso } = card;
  // The dead still count, so that a death makes nothing easier.
  const playing = turn.state.characters.filter(({ away }) => !away).length;
  const torso = playing && playing < MOST_HUMANS ? torsoForTwo : card.torso;
  const dealt = newFoes(turn, clean(name), count, seen).map((foe) => ({
    ...foe,
    ...MONSTER_STATS.starting(card),
    text,
    defeat,
    attack,
    special,
    resistance: { amount: 0, ...card.resistance },
    torso: fullPool(TORSO, torso),
    limbs: Object.entries(card.pools).map(([pool, limb]) => ({ ...fullPool(clean(pool), limb.hp), card: limb })),
    charged: true,
    stunned: false,
    known: [],
  }));
  turn.state.foes.push(...dealt);
  return dealt;
}

export function announce(turn: DescentTurn, title: string, { id, text }: Monster): void {
  turn.state.script = [];
  narrate(turn, { kicker: 'A monster', title, subject: id, tone: 'bad', moment: 'foe-appears' }, text);
}

const IMPROVISED: Omit<MonsterCard, 'room'> = {
  text: 'Something that was not there a moment ago.',
  defeat: 'It lies still.',
  torso: 30,
  dodge: 2,
  stamina: 3,
  pools: {},
  attack: { name: 'Its attack', text: 'It lashes out.', damage: '1d8+2' },
};

/** Part of a card's name, or a typo in it, would otherwise start a fight with an improvised monster. */
function refuseNearCard(typed: string, names: string[]): void {
  const wordsIn = (name: string): string[] =>
    name
      .split(' ')
      .map(fold)
      .filter((part) => part.length > 3);
  const parts = wordsIn(typed);
  const [holder, another] = names.filter((name) => parts.length && parts.every((part) => wordsIn(name).includes(part)));
  const meant = nearest(typed, names) ?? (another ? undefined : holder);
  if (meant) notUnderstood('unknown-card', `Did you mean ${meant}?`, 'For a monster of your own, add its torso=N.');
}

const { pool: _, ...FOE_NUMBERS } = MONSTER_NUMBERS;

export const foe = command({
  name: 'foe',
  about:
    'Start a fight with a monster from the cards, or with one of your own. A hidden one waits until you reveal it.',
  who: 'gm',
  parts: {
    name: required(newName('Foe', { placeholder: 'Grave Rat' }), 'Which monster?', 'Write it like: foe Werewolf'),
    ...FOE_NUMBERS,
    ...FOE_PARTS,
  },
  run(turn, { name: typed, count = 1, hidden, hp, torso = hp, ...numbers }) {
    if (torso === 0) notUnderstood('bad-number', 'A new monster needs a Torso of 1 or more.');
    const { monsters } = turn.rules.content.cards;
    const [name, card] = cardCalled(monsters, typed) ?? [typed, IMPROVISED];
    if (card === IMPROVISED && !torso) refuseNearCard(typed, Object.keys(monsters));
    const sized = torso ? { ...card, torso, torsoForTwo: torso } : card;
    const unseen = hidden || turn.secret;
    // The slain are cleared away for a new fight, and not for a monster that nobody may notice.
    if (!unseen && !turn.state.fight) turn.state.foes = turn.state.foes.filter(isAlive);
    const dealt = dealMonsters(turn, name, sized, count, unseen ? 'hidden' : 'revealed');
    for (const monster of dealt) setMonster(monster, { ...numbers, torso, pool: undefined, hp: undefined });
    const title = count > 1 ? `${name} × ${count}` : namesOf(dealt);
    if (dealt[0]?.seen === 'revealed') announce(turn, title, dealt[0]);
    else tellGm(turn, `${title} lies in wait.`);
  },
});

export function addMonsterPanel({ state, rules }: DescentTable): PanelContent[] {
  if (state.ending) return [];
  const options = Object.keys(rules.content.cards.monsters).map((name) => ({ label: name, value: name }));
  const hidden = { part: 'hidden', label: 'Hidden until you reveal it' } as const;
  const fromCards = offer(foe, {
    id: 'card',
    label: 'From the cards',
    verb: 'Add',
    fields: [{ part: 'name', label: 'Monster', options }, hidden],
  });
  const own = offer(foe, {
    id: 'own',
    label: 'One of your own',
    verb: 'Add',
    fields: [
      'name',
      { part: 'torso', min: 1, initial: IMPROVISED.torso },
      { part: 'dodge', max: 8, initial: IMPROVISED.dodge },
      { part: 'damage', label: "Its attack's damage", initial: IMPROVISED.attack.damage },
      hidden,
    ],
  });
  return [{ id: 'monsters', title: 'A monster', place: 'foes', offers: [fromCards, own] }];
}
