import { FOE_PARTS, newcomerName, showEntrance, some, tellGm } from '../../../kit/index.ts';
import { type Args, type FieldFor, flag, offer, whole } from '../../../parts/index.ts';
import { newCharacter, newFoes, notUnderstood, type PanelContent } from '../../../play/index.ts';
import { calledSo, hasWord, namesOf, sentence } from '../../../text.ts';
import { refill } from '../pool.ts';
import type { Investigator, Npc, Person, State } from '../state.ts';
import {
  HORROR,
  INVESTIGATOR_STATS,
  MAXIMUM,
  NPC_STATS,
  SHAKEN,
  SKILL_STATS,
  USUAL_POOL,
  USUAL_SKILL,
} from '../stats.ts';
import { command } from '../types.ts';
import { type Preset, READY_INVESTIGATORS, READY_NPCS } from './presets.ts';
import { POOL_PARTS, setNumbers, sidePart } from './set.ts';

const newcomer = (): Omit<Npc, 'id' | 'name' | 'seen' | 'stance' | keyof typeof NPC_STATS.shape> => ({
  skills: SKILL_STATS.starting(),
  pool: [],
  maximum: MAXIMUM.initial,
  horror: HORROR.initial,
  weapons: [],
  injuries: [],
  traumas: [],
  shaken: SHAKEN.initial,
  drawback: { text: '', lasts: 'scene' },
  fate: 'ok',
  acted: false,
  passed: false,
  strained: false,
  prone: false,
  latest: null,
});

const NEWCOMER_PARTS = { ...SKILL_STATS.startingParts, ...POOL_PARTS };

/** A newcomer's pool is full, so `pool` alone is also its maximum. */
function equip(person: Person, given: Args<typeof NEWCOMER_PARTS>, preset: Preset | undefined): void {
  const { pool, limit, max, ...rest } = given;
  const usual = preset?.numbers.max ?? MAXIMUM.initial;
  const maximum = max ?? (limit === undefined ? pool || usual : Math.max(limit, usual));
  const bounds = { max: maximum, limit: limit ?? maximum };
  setNumbers(person, preset?.numbers ?? {});
  setNumbers(person, { ...rest, ...bounds });
  refill(person);
  setNumbers(person, { pool, ...bounds });
  person.weapons = preset?.weapons.map((weapon) => ({ ...weapon })) ?? [];
}

function presetCalled<T extends Preset>(presets: T[], name: string): T {
  const found = calledSo(presets, name) ?? presets.find((each) => hasWord(each.name, name));
  return found ?? notUnderstood('unknown-character', `The ready ones are ${namesOf(presets)}.`);
}

export const add = command({
  name: 'add',
  about: `A new investigator. Skills run from 2 (best) to 6, and start at ${USUAL_SKILL}. The pool holds at most ${USUAL_POOL} dice. With "ready", one of ours: ${namesOf(READY_INVESTIGATORS, 'or')}.`,
  who: 'gm',
  parts: {
    name: newcomerName('character', 'Rita', 'add Rita agility=4 insight=2'),
    ready: flag(),
    ...NEWCOMER_PARTS,
    pool: whole({ min: 0, max: USUAL_POOL }),
    limit: whole({ min: 0, max: USUAL_POOL }),
    max: whole({ min: 1, max: USUAL_POOL }, { aliases: ['maximum'] }),
    horror: whole({ min: 0, max: USUAL_POOL }),
    ...INVESTIGATOR_STATS.startingParts,
  },
  run(turn, { name, ready, ...given }) {
    const preset = ready ? presetCalled(READY_INVESTIGATORS, name) : undefined;
    const insightMax = given.insightMax ?? given.insight ?? preset?.insight;
    const person: Investigator = {
      ...newCharacter(turn, preset?.name ?? name),
      ...newcomer(),
      ...INVESTIGATOR_STATS.starting({ ...preset?.numbers, insight: insightMax, insightMax }),
      idea: null,
      harms: [],
    };
    INVESTIGATOR_STATS.set(person, given);
    equip(person, given, preset);
    if (preset) {
      person.drawback = { ...preset.drawback };
      person.sheet = { notes: [`${preset.about}.`, preset.knack], gear: [], uses: [], colour: preset.colour };
    }
    turn.state.characters.push(person);
    turn.note(`${person.name} joins the investigation.`, { subject: person.id });
  },
});

export const foe = command({
  name: 'foe',
  aliases: ['npc'],
  about: `An NPC, or several, numbered: an enemy unless it is an ally or neutral. Its pool is on stream unless it is hidden. With "ready", one of ours: ${namesOf(READY_NPCS, 'or')}.`,
  who: 'gm',
  parts: {
    name: newcomerName('foe', 'Ghoul', 'foe Ghoul pool=4 melee=3'),
    ready: flag(),
    ally: flag(),
    neutral: flag(),
    side: sidePart,
    ...FOE_PARTS,
    ...NEWCOMER_PARTS,
    ...NPC_STATS.startingParts,
  },
  run(turn, { name, ready, ally, neutral, side, count = 1, hidden, ...given }) {
    const preset = ready ? presetCalled(READY_NPCS, name) : undefined;
    const stances = new Set(some<Npc['stance']>(side, ally && 'ally', neutral && 'neutral'));
    if (stances.size > 1) notUnderstood('given-twice', 'An NPC is an enemy, neutral or an ally. Pick one.');
    const [stance = preset?.stance ?? 'enemy'] = stances;
    const unseen = hidden || turn.secret;
    const added = newFoes(turn, preset?.name ?? name, count, unseen ? 'hidden' : 'revealed').map(
      (each): Npc => ({ ...each, ...newcomer(), ...NPC_STATS.starting(preset?.numbers), stance }),
    );
    for (const npc of added) {
      NPC_STATS.set(npc, given);
      equip(npc, given, preset);
    }
    turn.state.foes.push(...added);
    const title = count > 1 ? `${preset?.name ?? name} × ${count}` : namesOf(added);
    if (unseen) return tellGm(turn, sentence(`Waiting unseen: ${title}`));
    const text = `${count > 3 ? title : namesOf(added)} ${count > 1 ? 'appear' : 'appears'}.`;
    showEntrance(turn, added, title, text);
  },
});

export const ADD_COMMANDS = [add, foe];

const presetField = (presets: Preset[]): FieldFor<'name'> => ({
  part: 'name',
  label: 'Who',
  options: presets.map(({ name, about }) => ({ label: name, value: name, hint: about })),
  first: true,
});

const NEW_INVESTIGATOR = offer(add, {
  label: 'New investigator',
  verb: 'Add',
  fields: [
    'name',
    ...SKILL_STATS.fields(),
    ...INVESTIGATOR_STATS.fields().filter(({ part }) => part !== 'insightMax' && part !== 'damage'),
  ],
});

const NEW_NPC = offer(foe, {
  label: 'New NPC',
  verb: 'Add',
  fields: [
    'name',
    { part: 'side', initial: 'enemy' },
    { part: 'max', label: 'Dice pool', initial: 4 },
    { ...NPC_STATS.field('damage'), label: 'Damage' },
    ...NPC_STATS.fields().filter(({ part }) => part !== 'damage'),
    ...SKILL_STATS.fields().map((field) => ({ ...field, extra: field.part !== 'agility' && field.part !== 'melee' })),
    'count',
    'hidden',
  ],
});

const READY = { verb: 'Add', args: { ready: true } };

const READY_NPC = offer(foe, {
  id: 'ready-foe',
  label: 'A ready NPC',
  ...READY,
  fields: [presetField(READY_NPCS), 'count', 'hidden'],
});

export function addPanels({ characters }: State): PanelContent[] {
  const unseated = READY_INVESTIGATORS.filter(({ name }) => !calledSo(characters, name));
  const ready = offer(add, { id: 'ready', label: 'A ready investigator', ...READY, fields: [presetField(unseated)] });
  const offers = some(NEW_INVESTIGATOR, unseated.length > 0 && ready);
  return [
    { id: 'add', title: 'Add an investigator', place: 'party', offers },
    { id: 'foe', title: 'Add an NPC', place: 'foes', offers: [READY_NPC, NEW_NPC] },
  ];
}
