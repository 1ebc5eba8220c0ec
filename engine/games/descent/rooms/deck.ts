import { shuffled } from '../../../dice/random.ts';
import { drawing, mustBeOpen } from '../../../kit/index.ts';
import { lapse, notNow } from '../../../play/index.ts';
import { clean, namesOf } from '../../../text.ts';
import { healHuman, offerHealing } from '../body/healing.ts';
import { healable, isAlive, partyOf } from '../body/pools.ts';
import { findItem } from '../items.ts';
import { announce, dealMonsters } from '../monsters/dealing.ts';
import { recite } from '../narration/narrate.ts';
import { KEY_FITS, ON_FINISHING } from '../narration/speeches.ts';
import { mustBeUnderWay } from '../phase.ts';
import { openScene } from '../scenes.ts';
import type { Scenario } from '../state.ts';
import { command, type DescentTurn } from '../types.ts';
import { ROOMS, type RoomId } from './map.ts';

// A room is a shuffled deck of scenes and monsters, with a reward after the last.

export function deckOf(turn: DescentTurn, id: RoomId): Scenario[] {
  const { scenes, monsters } = turn.rules.content.cards;
  const all = [
    ...Object.entries(scenes).map(([name, card]): Scenario => ({ kind: 'scene', name: clean(name), card })),
    ...Object.entries(monsters).map(([name, card]): Scenario => ({ kind: 'monster', name: clean(name), card })),
  ];
  const deck = all.filter(({ card }) => card.room === id);
  return shuffled(deck, drawing(turn, 'deck'));
}

/** Clears away the slain, settles who keeps what was found, and places any healing that nobody has. */
export function putCardAway(turn: DescentTurn): void {
  const { state } = turn;
  for (const prompt of state.prompts) {
    const human = state.characters.find(({ id }) => id === prompt.subject);
    const pool = human && healable(human)[0];
    if (prompt.kind === 'mend' && pool) healHuman(turn, human, pool, prompt.amount);
  }
  lapse(state, ({ kind }) => kind === 'mend');
  state.foes = state.foes.filter(isAlive);
  for (const item of state.items) item.fresh = false;
  state.script = [];
}

export function finishRoom(turn: DescentTurn, id: RoomId): void {
  const { state } = turn;
  const { name, relic, item, heal, found = name } = ROOMS[id];
  state.room = null;
  state.done.push(id);
  if (id === 'escape') {
    state.ending = 'escaped';
    const kicker = namesOf(state.characters.filter(isAlive));
    recite(turn, { kicker, title: 'Escaped', tone: 'good', moment: 'escape' }, ON_FINISHING[id]);
    return;
  }
  if (id === 'cellar') {
    state.map = 'blood-moon';
    const heading = { kicker: 'There is no way back', title: 'The Blood Moon', moment: 'blood-moon' };
    recite(turn, { ...heading, tone: 'doom' }, ON_FINISHING[id]);
    return;
  }
  recite(turn, { kicker: `Found in the ${name}`, title: found, tone: 'good', moment: 'reward' }, ON_FINISHING[id]);
  if (relic && !state.relics.includes(relic)) state.relics.push(relic);
  if (relic === 'key' && (state.triedCellar || !state.fleshWall)) state.script.push(KEY_FITS);
  const party = partyOf(state);
  const finder = party.find((human) => human.id === state.active) ?? party[0];
  if (item && finder) findItem(turn, item, finder);
  if (heal) for (const human of party) offerHealing(turn, human, heal);
}

export const next = command({
  name: 'next',
  aliases: ['draw'],
  about: "Draw the room's next scenario or, after the last, give its reward.",
  who: 'gm',
  run(turn) {
    const { state } = turn;
    mustBeOpen(turn, 'A card cannot be drawn');
    mustBeUnderWay(state);
    if (state.fight) notNow('in-a-fight', 'The fight must end first.');
    if (state.scene) notNow('in-a-scene', `${state.scene.name} must be played first. To skip it, dismiss its prompt.`);
    if (!state.room)
      return notNow('between-rooms', 'The party is between rooms. Pick the next one first.', 'Write it like: go study');
    if (!partyOf(state).length) notNow('no-humans', 'No living Human is at the table.');
    putCardAway(turn);
    const scenario = state.deck.shift();
    if (!scenario) finishRoom(turn, state.room);
    else if (scenario.kind === 'scene') openScene(turn, scenario.name, scenario.card);
    else for (const monster of dealMonsters(turn, scenario.name, scenario.card)) announce(turn, monster.name, monster);
  },
});
