import { word } from '../../../parts/choices.ts';
import { one } from '../../../parts/names.ts';
import { required } from '../../../parts/part.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { fold, listed } from '../../../text.ts';
import { factInWords, rollInWords } from '../describe.ts';
import { characters, command, type DescentTurn, foes, tableOf } from '../kit.ts';
import { RELICS } from '../rooms.ts';
import { isAlive, monstersOf, partyOf } from '../rules/body.ts';
import { announce } from '../rules/deal.ts';
import { findItem } from '../rules/items.ts';
import { FACTS, type Fact } from '../state.ts';

function revealCard(turn: DescentTurn, title: string, lines: string[]): void {
  const body = `${lines.join('. ')}.`;
  turn.show({ kind: 'card', kicker: 'The House reveals', title, body, text: `${title}: ${body}` });
}

function revealOptions(turn: DescentTurn): void {
  const scene = turn.state.scene ?? notNow('no-scene', 'No scene is being played.');
  scene.open = true;
  const lines = scene.card.options.map((option) => `${option.label}: ${rollInWords(option)}`);
  revealCard(turn, scene.name, lines);
}

const reveal = command({
  name: 'reveal',
  about: "Tell everyone a secret: one of a monster's numbers, its whole card, or what a scene's options roll.",
  who: 'gm',
  parts: {
    what: word<Fact | 'card' | 'options'>('secret', [...FACTS, 'card', 'options'], {
      spellings: { all: 'card', health: 'hp' },
    }),
    who: one(foes),
  },
  run(turn, { what, who }) {
    const { state } = turn;
    if (what === 'options') return revealOptions(turn);
    // A secret is told only of a monster that the table knows of.
    const inWait = what ? undefined : state.foes.find(isAlive);
    const monster = who ?? monstersOf(state)[0] ?? inWait ?? notNow('no-foes', 'There is no monster to reveal.');
    if (monster.seen !== 'revealed') {
      monster.seen = 'revealed';
      announce(turn, monster.name, monster);
    } else if (!what) {
      notUnderstood('missing-part', `Reveal what of ${monster.name}? Add ${listed([...FACTS, 'card'], 'or')}.`);
    }
    if (!what) return;
    const facts = what === 'card' ? FACTS : [what];
    monster.known = [...new Set([...monster.known, ...facts])];
    const lines = facts.map((fact) => factInWords(state, monster, fact));
    revealCard(turn, monster.name, lines);
  },
});

const grant = command({
  name: 'grant',
  about: 'Hand out any item, even a used one, or give the party the acid, the key, the spellbook or the dagger.',
  who: 'gm',
  parts: {
    thing: required(
      word<string>('item', (scope) => [...Object.keys(tableOf(scope).rules.content.cards.items), ...RELICS]),
      'Grant which item?',
    ),
    to: word('to', ['to']),
    who: one(characters),
  },
  run(turn, { thing, who }) {
    const { state } = turn;
    const relic = RELICS.find((each) => each === thing);
    if (relic) {
      if (state.relics.includes(relic)) notNow('held', `The party has the ${relic} already.`);
      state.relics.push(relic);
      return turn.note(`The party has the ${relic}.`, { tone: 'good' });
    }
    state.items = state.items.filter(({ name }) => fold(name) !== fold(thing));
    findItem(turn, thing, who ?? partyOf(state)[0] ?? notNow('no-humans', 'No living Human is at the table.'));
  },
});

export const HOUSE_COMMANDS = [reveal, grant];
