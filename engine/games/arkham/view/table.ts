import { sumOf } from '../../../dice/throw.ts';
import { remove, rowList } from '../../../kit/index.ts';
import { offer } from '../../../parts/index.ts';
import { isHidden, type PanelContent, type TableContent } from '../../../play/index.ts';
import type { Chip, Offer } from '../../../screen/index.ts';
import { askOffer } from '../actions/ask.ts';
import { fatalInjury, obstacle } from '../actions/obstacles.ts';
import { addPanels } from '../cast/add.ts';
import { isGone, isPresent, isStanding } from '../cast/person.ts';
import { hurtPartyOffer } from '../harm/damage.ts';
import { partyHorrorOffer } from '../harm/horror.ts';
import { outlook } from '../harm/injuries.ts';
import { ideaPanels } from '../insight.ts';
import { roundTitle, scenePanel } from '../scenes/scenes.ts';
import type { State } from '../state.ts';
import type { ArkhamTable } from '../types.ts';

const HORROR_AT_FULL_DREAD = 16;

function sceneChips({ fight, scene }: State): Chip[] {
  if (!fight) return [{ text: `Scene ${scene}` }];
  const whose: Chip =
    fight.up === 'gm' ? { text: "GM's turn", tone: 'bad' } : { text: "Investigators' turn", tone: 'good' };
  return [{ text: `Round ${fight.round}` }, whose];
}

export function tableContent({ state }: ArkhamTable): TableContent {
  const { fight, scene, minute } = state;
  const horror = sumOf(state.characters.map((each) => (isGone(each) ? 0 : each.horror)));
  return {
    look: 'case-file',
    // The dead and the lost count here, so that a death never lightens the picture.
    dread: Math.min(1, sumOf(state.characters.map((each) => each.horror)) / HORROR_AT_FULL_DREAD),
    values: { horror, scene, round: fight?.round ?? 0, turn: fight?.up ?? 'narrative', minute },
    board: [
      { kind: 'tally', id: 'horror', label: 'Horror', value: horror, tone: 'doom' },
      { kind: 'chips', id: 'scene', label: '', chips: sceneChips(state) },
    ],
  };
}

function clearOffers({ foes }: State): Offer[] {
  const who = foes.filter((npc) => npc.stance === 'enemy' && !isHidden(npc) && !isStanding(npc)).map(({ id }) => id);
  return who.length ? [offer(remove, { id: 'clear', label: 'Clear the defeated', args: { who } })] : [];
}

export function gmPanels(table: ArkhamTable): PanelContent[] {
  const { state } = table;
  const party = state.characters.filter(isPresent);
  const offers = party.length ? [askOffer(party), partyHorrorOffer(party), hurtPartyOffer(party)] : [];
  // An open form is the quickest way to ask, but NPCs and their prompts need its room.
  const open = offers.length > 0 && !state.fight && !state.foes.length;
  const form: PanelContent = { id: 'ask', title: 'Ask, frighten or hurt', look: 'form', offers };
  return [
    ...addPanels(state),
    scenePanel(table, open ? [] : [...offers, ...clearOffers(state)]),
    ...ideaPanels(state),
    ...(open ? [form] : []),
  ];
}

/** Tells a player why there are no dice to tap. */
export function seatPanels({ state }: ArkhamTable, seated: string | null): PanelContent[] {
  const person = state.characters.find(({ id }) => id === seated);
  const why = person && obstacle(state, person, 'action');
  if (!why || isGone(person)) return [];
  const title = state.fight ? roundTitle(state.fight) : `Scene ${state.scene}`;
  const cannotReact = obstacle(state, person, 'reaction');
  const offTurn = cannotReact?.message ?? 'If you are hit, you can spend a die to react.';
  const text = why.code === 'out-of-turn' ? offTurn : why.message;
  const fatal = fatalInjury(person);
  return [{ id: 'waiting', title, widgets: rowList('why', '', [{ text, detail: fatal && outlook(state, fatal) }]) }];
}
