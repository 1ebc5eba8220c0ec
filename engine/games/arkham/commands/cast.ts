import { correctHarm } from '../../../kit/corrected.ts';
import { givenOf, mustSetSomething, nowHas, refuseStray } from '../../../kit/correcting.ts';
import { banner, record } from '../../../kit/showing.ts';
import { LIMITS } from '../../../limits.ts';
import { oneOf } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { one } from '../../../parts/names.ts';
import { whole } from '../../../parts/numbers.ts';
import { type Args, required } from '../../../parts/part.ts';
import { newName, text } from '../../../parts/texts.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { isFoe, newCharacter, newFoes, rename } from '../../../play/cast.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { calledSo, hasWord, namesOf } from '../../../text.ts';
import { anyone, command } from '../kit.ts';
import { INVESTIGATORS, NPCS, type Preset } from '../presets.ts';
import { revive } from '../rules/injury.ts';
import { damageOf, diceLeft, inPool, limitOf, refill } from '../rules/pool.ts';
import { eachSkill } from '../skills.ts';
import { type Investigator, type Npc, type Person, STANCES } from '../state.ts';
import { ANY_NUMBERS, INSIGHT_NUMBERS, INVESTIGATOR_NUMBERS, NEW_NUMBERS, setNumbers, USUAL_POOL } from './numbers.ts';

const USUAL_SKILL = 4;

const newcomer = (): Omit<Npc, 'id' | 'name' | 'seen' | 'stance'> => ({
  skills: eachSkill(() => USUAL_SKILL),
  pool: [],
  maximum: USUAL_POOL,
  horror: 0,
  armor: 0,
  damage: 1,
  weapons: [],
  injuries: [],
  traumas: [],
  shaken: 0,
  drawback: { text: '', lasts: 'scene' },
  fate: 'ok',
  acted: false,
  passed: false,
  strained: false,
  prone: false,
  latest: null,
});

/** A newcomer's pool is full, so `pool` alone is also its maximum. */
function equip(person: Person, typed: Args<typeof NEW_NUMBERS>, preset: Preset | undefined): void {
  const ready = preset?.numbers;
  const { pool, limit, max, ...rest } = typed;
  const usual = ready?.max ?? USUAL_POOL;
  const maximum = max ?? (limit === undefined ? pool || usual : Math.max(limit, usual));
  const bounds = { max: maximum, limit: limit ?? maximum };
  setNumbers(person, ready ?? {});
  setNumbers(person, { ...rest, ...bounds });
  refill(person);
  setNumbers(person, { pool, ...bounds });
  person.weapons = preset?.weapons.map((weapon) => ({ ...weapon })) ?? [];
}

function presetCalled<T extends Preset>(presets: T[], name: string): T {
  const found = calledSo(presets, name) ?? presets.find((each) => hasWord(each.name, name));
  return found ?? notUnderstood('unknown-character', `The ready ones are ${namesOf(presets)}.`);
}

const add = command({
  name: 'add',
  about: `A new investigator. Skills run from 2 (best) to 6, and start at ${USUAL_SKILL}. The pool holds at most ${USUAL_POOL} dice. With "ready", one of ours: ${namesOf(INVESTIGATORS, 'or')}.`,
  who: 'gm',
  parts: {
    name: required(newName(), 'What are they called? Write it like: add Rita agility=4 insight=2'),
    ready: flag(),
    ...INVESTIGATOR_NUMBERS,
  },
  run(turn, { name, ready, insight, insightMax, ...numbers }) {
    const preset = ready ? presetCalled(INVESTIGATORS, name) : undefined;
    const most = insightMax ?? insight ?? preset?.insight ?? 1;
    const person: Investigator = {
      ...newCharacter(turn, preset?.name ?? name),
      ...newcomer(),
      insight: insight ?? most,
      insightMax: most,
      idea: null,
      harms: [],
    };
    equip(person, numbers, preset);
    if (preset) {
      person.drawback = { ...preset.drawback };
      person.sheet = { ...person.sheet, notes: [`${preset.about}.`, preset.knack], colour: preset.colour };
    }
    turn.state.characters.push(person);
    turn.note(`${person.name} joins the investigation.`, { subject: person.id });
  },
});

const foe = command({
  name: 'foe',
  aliases: ['npc'],
  about: `An NPC, or several, numbered: an enemy unless it is an ally or neutral. Its pool is on stream unless it is hidden. With "ready", one of ours: ${namesOf(NPCS, 'or')}.`,
  who: 'gm',
  parts: {
    name: required(newName('Foe'), 'What is it called? Write it like: foe Ghoul pool=4 melee=3'),
    ready: flag(),
    ally: flag(),
    neutral: flag(),
    side: oneOf(STANCES),
    count: whole({ min: 1, max: LIMITS.foes }),
    hidden: flag(),
    ...NEW_NUMBERS,
  },
  run(turn, { name, ready, ally, neutral, side, count = 1, hidden, ...numbers }) {
    const preset = ready ? presetCalled(NPCS, name) : undefined;
    const stances = new Set([side, ally && 'ally', neutral && 'neutral'].filter(Boolean));
    if (stances.size > 1) notUnderstood('given-twice', 'An NPC is an enemy, neutral or an ally. Pick one.');
    const stance = STANCES.find((each) => stances.has(each)) ?? preset?.stance ?? 'enemy';
    const unseen = hidden || turn.secret;
    const added = newFoes(turn, preset?.name ?? name, count, unseen ? 'hidden' : 'revealed').map(
      (each): Npc => ({ ...each, ...newcomer(), stance }),
    );
    for (const npc of added) equip(npc, numbers, preset);
    turn.state.foes.push(...added);
    const title = count > 1 ? `${preset?.name ?? name} × ${count}` : namesOf(added);
    if (unseen) return turn.show({ kind: 'note', text: `Waiting unseen: ${title}.` }, GM_ONLY);
    const text = `${count > 3 ? title : namesOf(added)} ${count > 1 ? 'appear' : 'appears'}.`;
    if (stance === 'enemy') banner(turn, title, { text, aside: 'Out of the dark', tone: 'bad', moment: 'foe-appears' });
    else banner(turn, title, { text, aside: stance === 'ally' ? 'An ally' : 'Neither friend nor foe' });
  },
});

const SETTABLE = { name: text(LIMITS.nameLength), ...ANY_NUMBERS, ...INSIGHT_NUMBERS, side: oneOf(STANCES) };

const set = command({
  name: 'set',
  about:
    'Correct any number. horror is the limit and horror-dice those now in the pool; trauma is what is added to trauma rolls; damage is unarmed.',
  who: 'gm',
  parts: { who: required(one(anyone), 'Set whose numbers?'), ...SETTABLE },
  run(turn, { who, ...parts }) {
    const given = givenOf(SETTABLE, parts);
    mustSetSomething(who, given, 'agility=3');
    refuseStray(who, given, (key) => (isFoe(who) ? key in INSIGHT_NUMBERS : key === 'side'));
    const { name } = who;
    if (parts.name !== undefined) rename(turn.state, who, parts.name);
    if (parts.status === 'ok') revive(turn.state, who);
    const damage = damageOf(who);
    setNumbers(who, parts);
    // These three may have been cut down to fit.
    const fitted: Record<string, number> = { pool: diceLeft(who), limit: limitOf(who), horrorDice: inPool(who).horror };
    record(
      turn,
      who,
      nowHas(
        name,
        given.map(([key, value]) => [key, fitted[key] ?? value]),
      ),
    );
    if (isFoe(who)) who.stance = parts.side ?? who.stance;
    else {
      who.insight = parts.insight ?? who.insight;
      who.insightMax = parts.insightMax ?? who.insightMax;
      correctHarm(turn, who, 'pool', damageOf(who) - damage);
    }
  },
});

export const CAST = [add, foe, set];
