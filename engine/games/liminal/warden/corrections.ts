import { correctHarm, refuseStray, setCommand } from '../../../kit/index.ts';
import { type Args, oneOf, text, wholes, yesNo } from '../../../parts/index.ts';
import { asStored, isFoe, notUnderstood } from '../../../play/index.ts';
import { fold } from '../../../text.ts';
import { MAXIMA, NUMBERS, setNumbers } from '../common/numbers.ts';
import { type Status, slotsUsed } from '../common/status.ts';
import { markFallout } from '../fallout/gaining.ts';
import { ATTACKS, attacksFrom } from '../foes/adding.ts';
import { checkLoad } from '../gear/inventory.ts';
import { afflict, endDeprivation } from '../harm/conditions.ts';
import { announceEnd } from '../harm/damage.ts';
import { offerSpell } from '../magic/spells.ts';
import { ABILITIES, type Character, type Fighter, ROUTS, SCORES } from '../state.ts';
import { CHARACTER_STATS, FOE_STATS } from '../stats.ts';
import type { LiminalTurn } from '../types.ts';
import { logCorrection } from './correction-log.ts';
import { lapseUndone } from './undone-harm.ts';

const OWN_STATUSES = ['dying', 'stable'] as const;

const EMPTIED = { dead: 'str', paralysed: 'dex', lost: 'ctrl' } as const;

const OF_ANYONE = {
  ...NUMBERS,
  ...MAXIMA,
  marks: text(400, { placeholder: 'None' }),
  status: oneOf<Status>(['ok', ...OWN_STATUSES, 'unconscious', 'stunned', 'paralysed', 'lost', 'dead', ...ROUTS]),
};

const OF_CHARACTERS = {
  ...CHARACTER_STATS.parts,
  deprived: yesNo(),
  fallout: wholes({ min: 1, max: 100 }, { aliases: ['fallouts'], label: 'Fallouts, by number', placeholder: 'None' }),
  mutations: text(400, { placeholder: 'None' }),
};

const OF_FOES = { ...ATTACKS, ...FOE_STATS.parts };

const listIn = (typed: string): string[] =>
  [...new Set(typed.split(/\s*[,;]\s*/))].filter((each) => !['', 'none'].includes(fold(each)));

/** A status that follows from a score at 0 is set, and lifted, through that score. */
function setStatus(who: Fighter, status: Status): void {
  if (status === 'dead' || status === 'paralysed' || status === 'lost') {
    who[EMPTIED[status]] = 0;
    return;
  }
  if (status === 'unconscious' || status === 'stunned') {
    afflict(who, status);
    return;
  }
  const rout = ROUTS.find((each) => each === status);
  const critical = OWN_STATUSES.find((each) => each === status);
  if (isFoe(who) ? critical : rout)
    notUnderstood('bad-choice', `Only ${rout ? 'a foe' : 'a character'} can be ${status}.`);
  for (const ability of ABILITIES) who[ability] ||= 1;
  if (status === 'ok') Object.assign(who, { unconscious: false, stunned: 0, blinded: 0 });
  if (isFoe(who)) who.rout = rout ?? null;
  else who.critical = critical ?? 'no';
}

/** A fallout that is struck from the only sheet that has it can be chosen again. */
function setFallouts({ state, rules }: LiminalTurn, character: Character, numbers: number[]): void {
  const had = character.fallouts;
  character.fallouts = [];
  for (const number of numbers) {
    const entry =
      rules.content.fallouts[number - 1] ?? notUnderstood('unknown-fallout', `There is no fallout ${number}.`);
    const kept = had.find((fallout) => fallout.number === number && !character.fallouts.includes(fallout));
    if (kept) character.fallouts.push(kept);
    else markFallout(state, character, entry);
  }
  const borne = state.characters.flatMap(({ fallouts }) => fallouts.map(({ number }) => number));
  state.taken = state.taken.filter(({ number }) => borne.includes(number) || !had.some((old) => old.number === number));
}

function setCharacter(turn: LiminalTurn, who: Character, args: Args<typeof OF_CHARACTERS>): void {
  const { deprived, magic, fallout, mutations } = args;
  CHARACTER_STATS.set(who, args);
  if (deprived) who.deprived = true;
  if (deprived === false) endDeprivation(who);
  if (magic) offerSpell(turn, who);
  if (fallout) setFallouts(turn, who, fallout);
  if (mutations !== undefined) who.mutations = listIn(mutations);
}

/** Gives each thing that the recap counts harm by, as a number that rises with harm. */
const harmTo = (who: Character): [part: string, amount: number][] => [
  ...SCORES.map((score): [string, number] => [score, -who[score]]),
  ['fallouts', who.fallouts.length],
  ['mutations', who.mutations.length],
];

function afterCorrecting(turn: LiminalTurn, before: Character, who: Character): void {
  for (const taken of turn.state.taken) if (taken.by === before.name) taken.by = who.name;
  if (slotsUsed(who) > slotsUsed(before)) checkLoad(turn, who);
  const was = new Map(harmTo(before));
  for (const [part, amount] of harmTo(who)) correctHarm(turn, who, part, amount - (was.get(part) ?? 0));
}

export const set = setCommand({
  about:
    "Correct any of a character's or a foe's numbers, or their status, with no save or fallout. fallout=, mutations= and marks= replace the whole list.",
  example: 'hp=3',
  parts: { ...OF_ANYONE, ...OF_CHARACTERS, ...OF_FOES },
  run(turn: LiminalTurn, args, { who, name, given }) {
    refuseStray({ name }, given, (key) => key in (isFoe(who) ? OF_CHARACTERS : OF_FOES));
    const before = { ...asStored(who), name };
    const standing = ABILITIES.filter((ability) => who[ability]);
    if (args.status) setStatus(who, args.status);
    if (args.marks !== undefined) who.marks = listIn(args.marks);
    setNumbers(who, args);
    if (isFoe(who)) {
      who.attacks = attacksFrom(args, who.attacks);
      FOE_STATS.set(who, args);
    } else setCharacter(turn, who, args);
    logCorrection(turn, before, who);
    lapseUndone(turn.state, before, who);
    if (!isFoe(who) && !isFoe(before)) afterCorrecting(turn, before, who);
    const emptied = standing.find((ability) => !who[ability]);
    if (emptied) announceEnd(turn, who, emptied);
  },
});
