import { toSucceed } from '../../../dice/odds.ts';
import { banner } from '../../../kit/showing.ts';
import { flag } from '../../../parts/flags.ts';
import { one } from '../../../parts/names.ts';
import { amount } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { isFoe } from '../../../play/cast.ts';
import { ask, follow, promptsOf } from '../../../play/prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import { plural } from '../../../text.ts';
import { anyone, characters, command, type HouseTurn } from '../kit.ts';
import {
  dyingOf,
  HOURS_IN_A_DAY,
  hoursToRetry,
  lowestFirst,
  mustBeAwake,
  mustBeInPlay,
  restable,
  woundName,
} from '../rules/character.ts';
import { isBroken } from '../rules/foes.ts';
import { chanceOf } from '../rules/odds.ts';
import { reckon } from '../rules/reckon.ts';
import { rollAction } from '../rules/roll.ts';
import { isTemptedOver, mustHaveEndured } from '../rules/waiting.ts';
import { wake as awaken, healWound, PLAINLY, stabilise } from '../rules/wounds.ts';
import type { Character, Foe, Wound } from '../state.ts';
import { freeAgent, takeTurn } from './answer.ts';
import { anyOrAll, approachOf, mental, ROLLING, rollCommand, setsNumbers } from './parts.ts';

const WHICH_WOUND = { wound: amount({ min: 1, max: 99 }), physical: flag({ aliases: ['body'] }), mental };

/** The wounds that fit, lowest first. Of equal ones, that on a track that felled them comes first. */
function fittingWounds(
  patient: Character,
  { wound: rating, physical, mental }: { wound?: number; physical: boolean; mental: boolean },
): [Wound, ...Wound[]] {
  const felled = (wound: Wound): number => Number(patient.falls.some(({ track }) => track === wound.track));
  const fitting = mustBeInPlay(patient).wounds.filter(
    (wound) =>
      wound.rating === (rating ?? wound.rating) && (physical === mental || mental === (wound.track === 'mental')),
  );
  const [first, ...others] = lowestFirst(fitting.sort((a, b) => felled(b) - felled(a)));
  if (!first) notNow('no-wound', `${patient.name} has no ${patient.wounds.length ? 'such wound' : 'wounds'}.`);
  return [first, ...others];
}

/** Spends the medic's one try of the day on the first of these wounds that they still have one for. */
function spendTry({ state: { hour } }: HouseTurn, medic: Character, wounds: Wound[]): Wound {
  const wound = wounds.find((each) => !hoursToRetry(each, medic, hour));
  if (!wound) {
    const hours = Math.min(...wounds.map((each) => hoursToRetry(each, medic, hour)));
    notNow(
      'already-tried',
      `${medic.name} has had a try at that, and gets another in ${plural(hours, 'hour')}. Another medic can try now.`,
    );
  }
  wound.tried = { ...wound.tried, [medic.id]: hour + HOURS_IN_A_DAY };
  return wound;
}

/** Any care spares the death roll, but not once its dice have fallen. */
function attend({ state }: HouseTurn, patient: Character): void {
  if (isTemptedOver(state, patient, 'death')) notNow('tempted', `${patient.name} must first call or accept.`);
  stabilise(patient);
}

/** Asks for a roll for each wound that rest can help, or gives the reason that there is none. */
function startResting(turn: HouseTurn, character: Character): string | undefined {
  const { id, name, wounds, status } = character;
  const open = restable(character, turn.state.hour);
  const asked = promptsOf(turn.state, character).flatMap((prompt) =>
    prompt.kind === 'task' && prompt.task.kind === 'recover' ? [prompt.task.wound] : [],
  );
  const fresh = open.filter((wound) => !asked.includes(wound.id));
  if (status !== 'ok') return `${name} is ${status}.`;
  if (!wounds.length) return `${name} has no wounds to rest.`;
  if (!open.length)
    return `Rest cannot help ${name} for another ${plural(Math.min(...wounds.map(({ lockedUntil }) => lockedUntil)) - turn.state.hour, 'hour')}. A medic can.`;
  if (!fresh.length) return `${name} is already resting. Roll for each wound with: recover`;
  for (const wound of fresh)
    ask(turn, {
      kind: 'task',
      subject: id,
      task: { kind: 'recover', patient: id, wound: wound.id },
      approach: PLAINLY,
    });
  turn.note(`${name} rests.`, { subject: id });
  return undefined;
}

function restFoe(turn: HouseTurn, foe: Foe): string | undefined {
  const healed = Math.max(...foe.wounds.filter((wound) => wound < foe.rating));
  if (foe.defeated) return `${foe.name} is defeated.`;
  if (healed < 1) return `${foe.name} has no wound below its Rating.`;
  foe.wounds.splice(foe.wounds.indexOf(healed), 1);
  turn.note(`${foe.name} rests, and shrugs off a wound.`, { subject: foe.id });
  return undefined;
}

const rest = command({
  name: 'rest',
  about:
    'Prompt a roll for each wound that is not locked. In a fight, only the GM grants it. The GM may name characters, or foes, who heal one lesser wound.',
  who: 'anyone',
  bareInChat: true,
  parts: { who: anyOrAll },
  run(turn, { who = [turn.actor()] }) {
    if (turn.caller.role !== 'gm' && who.some((someone) => someone !== turn.acting))
      notYours('gm-only', 'Only the GM may have others rest.');
    if (turn.caller.role !== 'gm' && turn.state.round) notYours('gm-only', 'In a fight, only the GM can grant a rest.');
    const reasons = who.map((someone) => (isFoe(someone) ? restFoe(turn, someone) : startResting(turn, someone)));
    if (reasons.every(Boolean)) notNow('no-rest', reasons.join(' ') || 'Nobody is here to rest.');
  },
});

const treat = rollCommand({
  name: 'treat',
  about:
    "A medic's one try a day at another's wound, locked or not. With assist, the patient rolls. From the GM with no medic, the patient is prompted: for a roll of their own or, with rating, for the medic's.",
  parts: { patient: required(one(characters), 'Treat whom?'), ...WHICH_WOUND, assist: flag(), ...ROLLING },
  run(turn, args) {
    const { patient } = args;
    const medic = turn.acting || turn.caller.role === 'seat' ? freeAgent(turn) : undefined;
    if (medic === patient)
      notNow('own-medic', `A medic is someone else. By themselves, ${patient.name} can only rest.`);
    const fitting = fittingWounds(patient, args);
    const roller = medic ? (args.assist ? 'assists' : 'character') : args.rating === undefined ? 'assists' : 'npc';
    if (roller === 'assists' && patient.status !== 'ok') {
      const advice = medic ? 'Leave out assist.' : 'Name the medic with as=, or give rating=3.';
      notUnderstood(
        'medic-rating',
        `${patient.name} is unconscious, so the medic's own Rating must be used. ${advice}`,
      );
    }
    const wound = medic ? spendTry(turn, medic, fitting) : fitting[0];
    const task = { kind: 'recover', patient: patient.id, wound: wound.id, medic: roller } as const;
    attend(turn, patient);
    if (medic) takeTurn(turn, medic);
    if (medic && !args.assist) return rollAction(turn, medic, task, approachOf(args), args.call);
    const approach = { ...approachOf(args), specialty: undefined };
    turn.odds(() => ({ odds: [toSucceed(chanceOf(reckon(turn, patient, task, approach)))] }));
    follow(turn, { kind: 'task', subject: patient.id, task, approach });
    turn.note(`${medic?.name ?? 'A medic'} tends ${patient.name}'s ${woundName(wound)}.`, { subject: patient.id });
  },
});

/** The GM needs no character to help someone. */
function helper(turn: HouseTurn): Character | undefined {
  const character = turn.acting || turn.caller.role === 'seat' ? mustBeAwake(turn.actor()) : undefined;
  if (!character) return undefined;
  mustHaveEndured(turn.state, character);
  takeTurn(turn, character);
  return character;
}

const aid = command({
  name: 'aid',
  about: 'First aid for someone unconscious, which cancels their death roll.',
  who: 'anyone',
  bareInChat: true,
  parts: { patient: required(one(characters), 'Aid whom?') },
  run(turn, { patient }) {
    const giver = helper(turn);
    const { id: subject, name, status } = mustBeInPlay(patient);
    if (status === 'ok') notNow('conscious', `${name} is conscious. To mend a wound, use treat.`);
    const aside = dyingOf(patient) ? 'No death roll is needed' : undefined;
    attend(turn, patient);
    const title = giver ? `${giver.name} gives ${name} first aid` : `${name} gets first aid`;
    banner(turn, title, { aside, subject, tone: 'good', moment: 'aid' });
  },
});

const heal = command({
  name: 'heal',
  about: 'Magic erases one wound: the lowest, or the one of that Rating. A player needs heals-by-magic on their sheet.',
  who: 'anyone',
  bareInChat: true,
  parts: { patient: required(one(anyone), 'Heal whom?'), ...WHICH_WOUND },
  run(turn, { patient, ...which }) {
    const healer = helper(turn);
    if (healer && !healer.healsByMagic && !setsNumbers(turn.caller, turn.rules))
      notYours('gm-only', `${healer.name} has no healing magic. The GM can put it on the sheet, or heal for you.`);
    const title = healer ? `${healer.name} heals ${patient.name}` : `${patient.name} is healed`;
    banner(turn, title, { subject: patient.id, tone: 'good', effect: 'relief' });
    if (!isFoe(patient)) {
      attend(turn, patient);
      return healWound(turn, patient, fittingWounds(patient, which)[0]);
    }
    if (turn.caller.role !== 'gm') notYours('gm-only', 'Only the GM may heal a foe.');
    const at = patient.wounds.indexOf(which.wound ?? Math.min(...patient.wounds));
    if (at < 0) notNow('no-wound', `${patient.name} has no such wound.`);
    patient.wounds.splice(at, 1);
    patient.defeated &&= isBroken(patient);
  },
});

const wake = command({
  name: 'wake',
  about: 'An unconscious character comes round.',
  who: 'gm',
  parts: { sleeper: required(one(characters), 'Wake whom?') },
  run(turn, { sleeper }) {
    if (mustBeInPlay(sleeper).status === 'ok') notNow('conscious', `${sleeper.name} is already awake.`);
    awaken(turn, sleeper);
  },
});

export const HEALING_COMMANDS = [rest, treat, aid, heal, wake];
