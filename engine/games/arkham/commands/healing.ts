import { correctHarm } from '../../../kit/corrected.ts';
import { word } from '../../../parts/choices.ts';
import { one } from '../../../parts/names.ts';
import { amount } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { isFoe } from '../../../play/cast.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { quote } from '../../../screen/compose.ts';
import { fold, listed } from '../../../text.ts';
import { type ArkhamTurn, anyone, command } from '../kit.ts';
import { perform } from '../rules/action.ts';
import { healDamage, healInjury, healingObstacle, removeInjury, treatmentObstacle } from '../rules/healing.ts';
import { strain as strainOneself } from '../rules/injury.ts';
import { meet, mustBeInPlay, nameKnownTo, refuse } from '../rules/person.ts';
import type { Injury, Person } from '../state.ts';
import { freeAgent, HAND, LARGEST_POOL, statedEffort, taskOf } from './parts.ts';

const patient = one(anyone);
const injury = word('injury', (scope) => anyone.of(scope).flatMap(({ injuries }) => injuries.map(({ name }) => name)));

/** Who tends, and who is tended: the same person, unless another is named. */
function bedside(turn: ArkhamTurn, named: Person | undefined): [carer: Person, patient: Person] {
  const carer = freeAgent(turn);
  const tended = mustBeInPlay(named ?? carer);
  meet(turn, carer, tended);
  return [carer, tended];
}

/** Of several copies, the newest, which time would take longest to heal. */
function injuryOf({ name, injuries }: Person, called: string | undefined): Injury {
  const names = [...new Set(injuries.map((each) => each.name))];
  if (!called && names.length > 1) notUnderstood('missing-part', `Which injury: ${listed(names, 'or')}?`);
  const found = injuries.filter((each) => !called || fold(each.name) === fold(called)).at(-1);
  return found ?? notNow('unhurt', `${name} has no ${called ?? 'injury'}.`);
}

const heal = command({
  name: 'heal',
  about: "Heal wounds with Knowledge, your own or another's: each success restores 1 to the pool's limit.",
  who: 'anyone',
  bareInChat: true,
  parts: { patient, ...HAND },
  run(turn, args) {
    const [carer, patient] = bedside(turn, args.patient);
    refuse(healingObstacle(patient));
    const task = taskOf(
      'knowledge',
      patient === carer ? 'binds their wounds' : `heals ${nameKnownTo(carer, patient)}`,
      args,
    );
    perform(
      turn,
      carer,
      { kind: 'heal', patient: patient.id },
      task,
      statedEffort(turn, args, `heal ${quote(patient.name)}`),
    );
  },
});

const calm = command({
  name: 'calm',
  about: "Heal 1 horror: your own with Resolve, another's with Presence.",
  who: 'anyone',
  bareInChat: true,
  parts: { patient, ...HAND },
  run(turn, args) {
    const [carer, patient] = bedside(turn, args.patient);
    if (!patient.horror) notNow('unhurt', `${patient.name} has no horror to heal.`);
    const task =
      patient === carer
        ? taskOf('resolve', 'calms down', args)
        : taskOf('presence', `calms ${nameKnownTo(carer, patient)}`, args);
    perform(
      turn,
      carer,
      { kind: 'calm', patient: patient.id },
      task,
      statedEffort(turn, args, `calm ${quote(patient.name)}`),
    );
  },
});

const treat = command({
  name: 'treat',
  about: 'Heal one injury with Knowledge, in a narrative scene. A grave one takes more successes.',
  who: 'anyone',
  bareInChat: true,
  parts: { patient, injury, ...HAND },
  run(turn, args) {
    const [carer, patient] = bedside(turn, args.patient);
    const hurt = injuryOf(patient, args.injury);
    refuse(treatmentObstacle(turn.state, hurt));
    const task = taskOf(
      'knowledge',
      `treats ${patient === carer ? '' : `${nameKnownTo(carer, patient)} for `}${hurt.name}`,
      args,
      hurt.successes ?? 1,
    );
    const effort = statedEffort(turn, args, `treat ${quote(patient.name)} ${quote(hurt.name)}`);
    perform(turn, carer, { kind: 'treat', patient: patient.id, injury: hurt.id }, task, effort);
  },
});

const strain = command({
  name: 'strain',
  about: 'Heal all your damage now, and suffer an injury when the turn ends, or after your next complex action.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run: (turn) => strainOneself(turn, freeAgent(turn)),
});

const mend = command({
  name: 'mend',
  about: 'Heal damage with no roll: so much, or all of it.',
  who: 'gm',
  bareInChat: true,
  parts: { patient: required(patient, 'Mend whom?'), healed: amount({ min: 1, max: LARGEST_POOL }) },
  run(turn, { patient, healed = LARGEST_POOL }) {
    refuse(healingObstacle(mustBeInPlay(patient)));
    healDamage(turn, patient, healed);
  },
});

const cure = command({
  name: 'cure',
  about: 'Take an injury away with no roll.',
  who: 'gm',
  bareInChat: true,
  parts: { patient: required(patient, 'Cure whom?'), injury },
  run: (turn, { patient, injury }) => healInjury(turn, patient, injuryOf(patient, injury).id),
});

const erase = command({
  name: 'erase',
  about: 'Take back an injury that was a mistake. The recap no longer counts it.',
  who: 'gm',
  parts: { patient: required(patient, 'Erase whose injury?'), injury },
  run(turn, { patient, injury }) {
    const mistake = injuryOf(patient, injury);
    removeInjury(patient, mistake);
    turn.note(`${patient.name}'s ${mistake.name} is erased.`, { subject: patient.id });
    if (!isFoe(patient)) correctHarm(turn, patient, mistake.id, -1);
  },
});

export const HEALING = [heal, calm, treat, strain, mend, cure, erase];
