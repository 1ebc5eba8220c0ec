import type { Told } from '../play/audience.ts';
import type { Beat, RollBeat, StagedDie } from '../screen/beats.ts';
import { dotted } from '../text.ts';

/** An entry's beats before an amendment, and after it. */
export interface Retold {
  was: readonly Told[];
  now: readonly Told[];
}

const isNew = ({ beat }: Told, was: Retold['was']): boolean => !was.some((old) => old.beat.text === beat.text);

const happened = ({ moment, subject }: Beat, was: Retold['was']): boolean =>
  moment !== undefined && was.some(({ beat }) => beat.moment === moment && beat.subject === subject);

/** The dice that were thrown already lie still, so that nobody takes it for a second roll. */
function asAmended(roll: RollBeat, lying: StagedDie[]): RollBeat {
  const dice = roll.dice.map((die) => {
    const at = lying.findIndex(
      ({ sides, value, role }) => sides === die.sides && value === die.value && role === die.role,
    );
    return at >= 0 && lying.splice(at, 1) ? { ...die, motion: 'still' as const } : die;
  });
  return { ...roll, dice, label: dotted(roll.label, 'amended'), slow: undefined, group: undefined };
}

/** The amended entry's rolls, and whatever else is new in it. A moment that has had its sound and its reaction gets none. */
export function toldOfAmended({ was, now }: Retold): Told[] {
  const lying = was.flatMap(({ beat }) => (beat.kind === 'roll' ? beat.dice : []));
  const shown = (beat: Beat, dice: StagedDie[]): Beat => {
    const once = happened(beat, was) ? { ...beat, moment: undefined, effect: undefined } : beat;
    return once.kind === 'roll' ? asAmended(once, dice) : once;
  };
  const [forInsiders, forOthers] = [[...lying], [...lying]];
  return now
    .filter((each) => each.beat.kind === 'roll' || isNew(each, was))
    .map(({ beat, standIn, ...privacy }) => ({
      ...privacy,
      beat: shown(beat, forInsiders),
      ...(standIn && { standIn: shown(standIn, forOthers) }),
    }));
}

/** The moments that a later entry has only now, such as a death, which the stream must still be shown. */
export const newMomentsIn = ({ was, now }: Retold): Told[] =>
  now.filter(({ beat }) => beat.moment && beat.kind !== 'roll' && !happened(beat, was));
