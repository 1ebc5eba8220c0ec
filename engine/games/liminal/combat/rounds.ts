import { banner } from '../../../kit/index.ts';
import { flag, named, offer, one, required } from '../../../parts/index.ts';
import { ask, everyone, isFoe, lapse, notNow } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { actionCost, takeAction } from '../common/acting.ts';
import { costing, EDGES, EMBODY, edgeFields } from '../common/parts.ts';
import { isAble, isKnown, isPresent, isSaveFor, mustBeInPlay } from '../common/status.ts';
import { bandOf } from '../foes/bands.ts';
import { endRounds, startRound, wearOff } from '../harm/conditions.ts';
import { rollSave } from '../saves/rolling.ts';
import type { Character, Foe, State } from '../state.ts';
import { command, foes, type LiminalTurn } from '../types.ts';

function startCombat(turn: LiminalTurn): void {
  const group = turn.id();
  const aside = 'Pass a DEX save to act before they do';
  banner(turn, 'Combat', { text: `Combat starts. ${aside}.`, aside, tone: 'bad', moment: 'fight' });
  for (const { id } of turn.state.characters.filter((each) => isPresent(each) && isAble(each))) {
    ask(turn, { kind: 'save', subject: id, save: { ability: 'dex', cause: 'start', label: '', group } });
  }
}

/** Whether a band would have fled no longer matters once the fight is over. */
export function endFight(state: State): void {
  state.round = 0;
  lapse(state, (prompt) => isSaveFor(prompt, 'morale'));
}

export const round = command({
  name: 'round',
  aliases: ['fight'],
  about: 'Start combat, with a DEX save from everyone, or go on to the next round. "end" ends it.',
  who: 'gm',
  parts: { end: flag() },
  run(turn, { end }) {
    const { state } = turn;
    if (end && !state.round) notNow('no-fight', 'No fight is under way.');
    if (end) endFight(state);
    else state.round++;
    for (const character of state.characters) {
      if (character.stance !== 'escaped') character.stance = 'ready';
      character.retreated = false;
    }
    if (state.round === 1) startCombat(turn);
    else turn.note(end ? 'The fight is over.' : `Round ${state.round}: the investigators act, then their foes.`);
    for (const who of everyone(state)) {
      if (end) endRounds(turn, who);
      else if (state.round > 1) wearOff(turn, who, 1);
      if (isFoe(who) || !who.away) startRound(turn, who);
    }
  },
});

const retreat = command({
  name: 'retreat',
  about: 'A DEX save to escape, if there is somewhere safe to go.',
  who: 'anyone',
  bareInChat: true,
  parts: { ...EDGES, ...EMBODY },
  run(turn, edges) {
    takeAction(turn, turn.actor());
    turn.actor().retreated = turn.state.round > 0;
    rollSave(turn, turn.actor(), { ability: 'dex', cause: 'retreat', label: '', ...edges });
  },
});

const morale = command({
  name: 'morale',
  about: "A CTRL save for a foe and the rest of its band, who flee if it fails. A leader's CTRL may stand for theirs.",
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(foes), 'Whose morale?', 'Name a foe.'), leader: named(foes, { label: 'CTRL' }), ...EDGES },
  run(turn, { who: foe, leader, ...edges }) {
    if (mustBeInPlay(foe).fearless) notNow('fearless', `${foe.name} makes no morale saves.`);
    const band = bandOf(turn.state, foe).map(({ id }) => id);
    lapse(turn.state, (prompt) => isSaveFor(prompt, 'morale') && band.includes(prompt.subject));
    const label = leader && isKnown(leader) ? `led by ${leader.name}` : '';
    rollSave(turn, foe, { ability: 'ctrl', cause: 'morale', label, foe: leader && mustBeInPlay(leader).id, ...edges });
  },
});

export const ROUND_COMMANDS = [retreat, round, morale];

export const retreatOffer = (state: State, character: Character): Offer =>
  offer(retreat, {
    label: 'Retreat',
    verb: costing('Retreat', actionCost(state)),
    odds: true,
    fields: [...edgeFields(character), 'secret'],
  });

export function moraleOffer({ foes }: State, foe: Foe): Offer {
  const leaders = foes.filter((other) => other.band.id !== foe.band.id && isPresent(other));
  const options = [
    { label: `Their own ${foe.ctrl}`, value: null },
    ...leaders.map(({ id, name, ctrl }) => ({ label: `${name} ${ctrl}`, value: id })),
  ];
  return offer(morale, {
    label: 'Morale',
    verb: 'Roll morale',
    odds: true,
    args: { who: foe.id },
    fields: [leaders.length > 0 && { part: 'leader', options, first: true }, 'secret'],
  });
}
