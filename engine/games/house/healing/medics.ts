import { toSucceed } from '../../../dice/odds.ts';
import { banner, distinct, maySetNumbers, some } from '../../../kit/index.ts';
import { amount, flag, type OpenPart, offer, one, required } from '../../../parts/index.ts';
import { follow, isFoe, notNow, notUnderstood, notYours } from '../../../play/index.ts';
import type { Offer, Option } from '../../../screen/index.ts';
import { plural } from '../../../text.ts';
import {
  deathRollTrack,
  HOURS_IN_A_DAY,
  hoursToRetry,
  isPresent,
  isUp,
  lowestFirst,
  mustBeAwake,
  mustBeInPlay,
  woundName,
} from '../characters/character.ts';
import { takeTurn } from '../combat/rounds.ts';
import { isBroken } from '../foes/foe.ts';
import { isTemptedOver, mustHaveEndured, refuseWhileTempted } from '../prompts/waiting.ts';
import { unpromptedActor } from '../rolls/answer.ts';
import { chanceOf } from '../rolls/dice.ts';
import { approachOf, mental, ROLL_PARTS, rollCommand, specialtyField } from '../rolls/parts.ts';
import { actionFor } from '../rolls/ratings.ts';
import { rollAction } from '../rolls/roll.ts';
import type { Character, Wound } from '../state.ts';
import { anyone, characters, command, type HouseContext, type HouseTable, type HouseTurn } from '../types.ts';
import { healWound, stabilise } from '../wounds/wounds.ts';

const WHICH_WOUND = { wound: amount({ min: 1, max: 99 }), physical: flag({ aliases: ['body'] }), mental };

/** The wounds that fit, lowest first. Of two equal ones, the one on a track that knocked them out comes first. */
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
  if (isTemptedOver(state, patient, 'death')) refuseWhileTempted(patient);
  stabilise(patient);
}

const treat = rollCommand({
  name: 'treat',
  about:
    "A medic's one try a day at another's wound, locked or not. With assist, the patient rolls. From the GM with no medic, the patient is prompted: for a roll of their own or, with rating, for the medic's.",
  parts: {
    who: required(one(characters), 'Treat whom?'),
    ...WHICH_WOUND,
    assist: flag(),
    ...ROLL_PARTS,
  },
  run(turn, args) {
    const patient = args.who;
    const medic = turn.acting || turn.caller.role === 'seat' ? unpromptedActor(turn) : undefined;
    if (medic === patient)
      notNow('own-medic', `A medic is someone else. By themselves, ${patient.name} can only rest.`);
    const fitting = fittingWounds(patient, args);
    const roller = medic ? (args.assist ? 'assists' : 'character') : args.rating === undefined ? 'assists' : 'npc';
    if (roller === 'assists' && patient.status !== 'ok') {
      const advice = medic ? 'Leave out assist.' : 'Name the medic with as=, or give rating=3.';
      notUnderstood('medic-rating', `${patient.name} is unconscious, so the medic's own Rating must be used.`, advice);
    }
    const wound = medic ? spendTry(turn, medic, fitting) : fitting[0];
    const task = { kind: 'recover', patient: patient.id, wound: wound.id, medic: roller } as const;
    attend(turn, patient);
    if (medic) takeTurn(turn, medic);
    if (medic && !args.assist) return rollAction(turn, medic, task, approachOf(args), args.call);
    const approach = { ...approachOf(args), specialty: undefined };
    turn.odds(() => ({ odds: [toSucceed(chanceOf(actionFor(turn, patient, task, approach)))] }));
    follow(turn, { kind: 'task', subject: patient.id, task, approach });
    turn.note(`${medic?.name ?? 'A medic'} tends ${patient.name}'s ${woundName(wound)}.`, { subject: patient.id });
  },
});

/** The character who helps, and spends their turn on it. The GM may help with no character. */
function helpingCharacter(turn: HouseTurn): Character | undefined {
  const character = turn.acting || turn.caller.role === 'seat' ? mustBeAwake(turn.actor()) : undefined;
  if (!character) return undefined;
  mustHaveEndured(turn.state, character);
  takeTurn(turn, character);
  return character;
}

export const aid = command({
  name: 'aid',
  about: 'First aid for someone unconscious, which cancels their death roll.',
  who: 'anyone',
  bareInChat: true,
  parts: { who: required(one(characters), 'Aid whom?') },
  run(turn, { who: patient }) {
    const giver = helpingCharacter(turn);
    const { id: subject, name, status } = mustBeInPlay(patient);
    if (status === 'ok') notNow('conscious', `${name} is conscious.`, 'To mend a wound, use treat.');
    const aside = deathRollTrack(patient) ? 'No death roll is needed' : undefined;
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
  parts: { who: required(one(anyone), 'Heal whom?'), ...WHICH_WOUND },
  run(turn, { who: patient, ...which }) {
    const healer = helpingCharacter(turn);
    if (healer && !healer.healsByMagic && !maySetNumbers(turn.caller, turn.rules))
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

export const MEDIC_COMMANDS = [treat, aid, heal];

/** An option for each of these wounds of a patient's. Equal ones make one option. */
const woundOptions = ({ id }: Character, wounds: Wound[], prefix = ''): Option[] =>
  distinct(
    lowestFirst(wounds).map((wound) => ({
      label: prefix + woundName(wound),
      value: { who: id, wound: wound.rating, [wound.track]: true },
    })),
  );

const woundField = (options: Option[]): OpenPart<typeof WHICH_WOUND> => ({
  part: 'wound',
  options,
  first: true,
});

const patientsAt = ({ state }: HouseTable): Character[] =>
  state.characters.filter((patient) => isPresent(patient) && !isTemptedOver(state, patient, 'death'));

export const aidOffers = (table: HouseTable): Offer[] =>
  patientsAt(table)
    .filter(deathRollTrack)
    .map(({ id, name }) =>
      offer(aid, {
        id: `aid-${id}`,
        label: `Aid ${name}`,
        tone: 'good',
        note: 'Spares them the death roll',
        args: { who: id },
      }),
    );

export function treatOffers(medic: Character, context: HouseContext): Offer[] {
  const optionsAmong = (patients: Character[]): Option[] =>
    patients.flatMap((patient) => {
      const untried = patient.wounds.filter((wound) => !hoursToRetry(wound, medic, context.state.hour));
      return woundOptions(patient, untried, `${patient.name}: `);
    });
  const patients = patientsAt(context).filter((patient) => patient !== medic);
  const [ofAll, ofConscious] = [optionsAmong(patients), optionsAmong(patients.filter(isUp))];
  return some(
    ofAll.length > 0 &&
      offer(treat, {
        label: 'Treat',
        verb: "Roll today's try",
        odds: true,
        extra: true,
        note: 'For a medic, with supplies: one try a day at each wound',
        fields: [woundField(ofAll), specialtyField(medic, `Rating ${medic.rating}`), 'boon', 'bane', 'secret'],
      }),
    ofConscious.length > 0 &&
      offer(treat, {
        id: 'assist',
        label: 'Assist a patient',
        verb: "Use today's try",
        extra: true,
        note: 'The patient rolls, with their own Rating',
        args: { assist: true },
        fields: [woundField(ofConscious), 'boon', 'bane', 'secret'],
      }),
  );
}

export function healOffer(healer: Character, context: HouseContext): Offer | undefined {
  const hasMagic = healer.healsByMagic || maySetNumbers(context.audience, context.rules);
  const options = patientsAt(context).flatMap((patient) => woundOptions(patient, patient.wounds, `${patient.name}: `));
  if (!hasMagic || !options.length) return undefined;
  const fields = [woundField(options), 'secret' as const];
  return offer(heal, { label: 'Heal by magic', verb: 'Heal', extra: true, note: 'Erases one wound', fields });
}

export const gmHealOffer = (patient: Character): Offer =>
  offer(heal, {
    label: 'Heal',
    note: 'Magic erases one wound',
    fields: [woundField(woundOptions(patient, patient.wounds)), 'secret'],
  });

/** An unconscious patient cannot roll, so the medic needs a Rating. */
export const gmTreatOffer = (patient: Character): Offer =>
  offer(treat, {
    label: 'A medic treats',
    verb: 'Ask for the roll',
    extra: true,
    odds: true,
    fields: [
      woundField(woundOptions(patient, patient.wounds)),
      { part: 'rating', label: "The medic's Rating", min: 1, max: 20, initial: patient.status === 'ok' ? null : 3 },
      'secret',
    ],
  });
