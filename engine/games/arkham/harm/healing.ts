import { some } from '../../../kit/index.ts';
import { nameOptions, type OfferOf, offer, one } from '../../../parts/index.ts';
import { everyone, isHidden, notNow } from '../../../play/index.ts';
import type { Offer, Option } from '../../../screen/index.ts';
import { dotted, quoted } from '../../../text.ts';
import { rollAction } from '../actions/action.ts';
import { successesText } from '../actions/dice.ts';
import { actionFields, REVEALS } from '../actions/fields.ts';
import { fatalInjury, injuryInTheWay, type Obstacle, refuse, unpromptedActor } from '../actions/obstacles.ts';
import { mostExtra, mustStateDice, ROLL_PARTS, taskOf } from '../actions/parts.ts';
import { exposeBoth, isGone, isPresent, isWounded, mustBeInPlay, sideOf } from '../cast/person.ts';
import type { Injury, Person, State } from '../state.ts';
import { type ArkhamContext, type ArkhamTurn, anyone, command } from '../types.ts';
import { healingObstacle } from './damage.ts';
import { injuryMeant, WHICH_INJURY } from './injuries.ts';

const patientPart = one(anyone, { label: 'Whom' });

/** The carer is their own patient, unless another is named. */
function carerAndPatient(turn: ArkhamTurn, named: Person | undefined): [carer: Person, patient: Person] {
  const carer = unpromptedActor(turn);
  const patient = mustBeInPlay(named ?? carer);
  exposeBoth(turn, carer, patient);
  return [carer, patient];
}

function treatmentObstacle({ fight }: State, injury: Injury): Obstacle | undefined {
  if (fight) return { code: 'not-in-a-fight', message: 'An injury can only be treated in a narrative scene.' };
  return injury.successes ? undefined : { code: 'cannot-heal', message: `${injury.name} cannot be treated.` };
}

export const heal = command({
  name: 'heal',
  about: "Heal wounds with Knowledge, your own or another's: each success restores 1 to the pool's limit.",
  who: 'anyone',
  bareInChat: true,
  parts: { who: patientPart, ...ROLL_PARTS },
  run(turn, args) {
    const [carer, patient] = carerAndPatient(turn, args.who);
    refuse(healingObstacle(patient));
    mustStateDice(turn, args, `heal ${quoted(patient.name)}`);
    rollAction(turn, carer, { kind: 'heal', patient: patient.id }, taskOf('knowledge', '', args), args);
  },
});

export const calm = command({
  name: 'calm',
  about: "Heal 1 horror: your own with Resolve, another's with Presence.",
  who: 'anyone',
  bareInChat: true,
  parts: { who: patientPart, ...ROLL_PARTS },
  run(turn, args) {
    const [carer, patient] = carerAndPatient(turn, args.who);
    if (!patient.horror) notNow('unhurt', `${patient.name} has no horror to heal.`);
    mustStateDice(turn, args, `calm ${quoted(patient.name)}`);
    const task = taskOf(patient === carer ? 'resolve' : 'presence', '', args);
    rollAction(turn, carer, { kind: 'calm', patient: patient.id }, task, args);
  },
});

const treat = command({
  name: 'treat',
  about: 'Heal one injury with Knowledge, in a narrative scene. A grave one takes more successes.',
  who: 'anyone',
  bareInChat: true,
  parts: { who: patientPart, ...WHICH_INJURY, ...ROLL_PARTS },
  run(turn, args) {
    const [carer, patient] = carerAndPatient(turn, args.who);
    const injury = injuryMeant(patient, args);
    refuse(treatmentObstacle(turn.state, injury));
    mustStateDice(turn, args, `treat ${quoted(patient.name)} ${quoted(injury.name)}`);
    const task = taskOf('knowledge', '', args, injury.successes ?? 1);
    rollAction(turn, carer, { kind: 'treat', patient: patient.id, injury: injury.id }, task, args);
  },
});

export const HEALING_COMMANDS = [heal, calm, treat];

/** What would kill comes first, and then what keeps the patient down. */
const byUrgency = (patient: Person): Injury[] => [
  ...new Set(some(fatalInjury(patient), injuryInTheWay(patient), ...patient.injuries)),
];

const treatments = (state: State, patient: Person): Option[] =>
  byUrgency(patient)
    .filter((injury) => !treatmentObstacle(state, injury))
    .map((injury) => ({
      label: `${patient.name}: ${injury.name}`,
      value: { who: patient.id, injuryId: injury.id },
      hint: dotted(injury.rule === 'sense' && injury.effect, `Takes ${successesText(injury.successes ?? 1)}`),
    }));

export function healingOffers(person: Person, { state, audience, rules }: ArkhamContext): Offer[] {
  const friends = everyone(state).filter(
    (other) => other === person || (isPresent(other) && sideOf(other) === sideOf(person)),
  );
  // The first patient is picked beforehand, so the dying come first, and then those who are down.
  const need = (friend: Person): number => (fatalInjury(friend) ? 2 : Number(isWounded(friend)));
  friends.sort((a, b) => need(b) - need(a));
  const urgent = friends.some((friend) => !isGone(friend) && isWounded(friend));

  function care(
    command: typeof heal,
    button: OfferOf<typeof heal.parts>,
    optionsFor: (patient: Person) => Option[],
  ): Offer[] {
    // A hidden NPC is among its own patients, and is never picked beforehand.
    const warned = (patient: Person): Option[] =>
      optionsFor(patient).map((option) =>
        isHidden(patient) ? { ...option, hint: dotted(option.hint, REVEALS) } : option,
      );
    const options = friends.flatMap(warned);
    if (!options.length) return [];
    const initial = some(friends.filter((friend) => !isHidden(friend)).flatMap(optionsFor)[0]?.value ?? undefined);
    const fields = actionFields(person, mostExtra(audience, rules));
    return [
      offer(command, { verb: 'Roll', odds: true, ...button, fields: [{ part: 'who', options, initial }, ...fields] }),
    ];
  }

  const wounds = { label: 'Heal wounds', note: 'Knowledge: each success heals 1 damage', extra: !urgent };
  const horror = { label: 'Heal horror', note: "Resolve for your own, Presence for another's", extra: true };
  const injury = { label: 'Treat an injury', note: 'Knowledge', extra: !urgent };
  return [
    ...care(heal, wounds, (patient) => (healingObstacle(patient) ? [] : nameOptions([patient]))),
    ...care(calm, horror, (patient) => (patient.horror ? nameOptions([patient]) : [])),
    ...care(treat, injury, (patient) => treatments(state, patient)),
  ];
}
