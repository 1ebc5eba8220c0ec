import { keptFaces } from '../../../dice/throw.ts';
import { rollBeat } from '../../../kit/index.ts';
import type { Die, RollBeat, StagedDie } from '../../../screen/index.ts';
import { capitalised, dotted, namesOf } from '../../../text.ts';
import { woundName } from '../characters/character.ts';
import { foeOf } from '../foes/foe.ts';
import type { Action, Character, Opponent, State, Task } from '../state.ts';
import type { HouseTable } from '../types.ts';
import { boonOrBane } from './boons.ts';
import { diceOf, failed, hitsOf, houseFace, isNpcRoll, succeeded, targetFor, tempts, totalOf } from './dice.ts';
import { woundOf } from './ratings.ts';

/** The log marks a Rating that was given for one roll, so that it never passes for the sheet's. */
export const ratingGivenOnce = (rating: number): string => `Rating ${rating} given for once`;

function taskInWords(state: State, character: Character, task: Task): string {
  // A foe may have been renamed since the dice fell.
  const asNow = (opponent: Opponent): { name: string } => foeOf(state, opponent) ?? opponent;
  switch (task.kind) {
    case 'action':
      return '';
    case 'attack':
      return task.targets.length > 3
        ? `attacks ${task.targets.length} foes`
        : `attacks ${namesOf(task.targets.map(asNow))}`.trim();
    case 'defence':
      if (task.attacker.foe) return `${task.track === 'mental' ? 'resists' : 'dodges'} ${asNow(task.attacker).name}`;
      return task.track === 'mental' ? 'resists' : 'defends';
    case 'endure':
      if (character.status !== 'ok') return 'fights to sink no deeper';
      return task.track === 'mental' ? 'fights to stay sane' : 'fights to stay conscious';
    case 'death':
      return task.track === 'mental' ? 'fights for their mind' : 'fights for their life';
    case 'recover': {
      const hurt = woundOf(state, task);
      if (!hurt) return 'tends a wound';
      if (task.medic === 'assists') return `has a ${woundName(hurt.wound)} treated`;
      return hurt.patient === character && !isNpcRoll(task)
        ? `rests a ${woundName(hurt.wound)}`
        : `treats ${hurt.patient.name}'s ${woundName(hurt.wound)}`;
    }
  }
}

/** What a roll is for: "dodges Crawler · on the stairs". It is empty for an action with no label. */
export const purposeOf = (state: State, character: Character, { task, label }: Action): string =>
  dotted(taskInWords(state, character, task), label);

const VERDICTS: Record<Task['kind'], [success: string, failure: string]> = {
  action: ['success', 'failure'],
  attack: ['hit', 'miss'],
  defence: ['avoided', 'struck'],
  endure: ['holds on', 'failure'],
  death: ['survives', 'failure'],
  recover: ['healed', 'it will not heal'],
};

function verdictOf(action: Action): string {
  const met = totalOf(action) - targetFor(0);
  if (!action.against.length) return met > 0 ? `meets Rating ${met}` : 'meets no Rating';
  const hits = hitsOf(action).filter(Boolean).length;
  if (hits && action.against.length > 1) return `hits ${hits} of ${action.against.length}`;
  return VERDICTS[action.task.kind][hits ? 0 : 1];
}

/** When the house is called upon afterwards, the other dice lie still and its die is dragged in. */
function motionOf({ role }: Die, { called }: Action): StagedDie['motion'] {
  if (called === 'after') return role === 'house' ? 'dragged' : 'still';
  return role === 'house' ? 'late' : undefined;
}

const isForLife = (action: Action): boolean =>
  ['endure', 'death'].includes(action.task.kind) && action.called !== 'after' && diceOf(action).length > 0;

export const offerInWords = (action: Action): string =>
  `Take the black ${houseFace(action)} and succeed, for one Doom?`;

export function actionBeat({ state, rules }: HouseTable, character: Character, action: Action): RollBeat {
  const { task, rating, burden, called } = action;
  const dice = diceOf(action);
  const total = totalOf(action);
  const targets = [...new Set(action.against.map(targetFor))].sort((a, b) => a - b);
  const target = targets[0] ?? null;
  const outcome = succeeded(action) ? 'success' : failed(action) ? 'failure' : null;
  const roller = isNpcRoll(task) ? { name: 'A medic' } : character;
  const purpose = purposeOf(state, character, action);
  const noted = dotted(purpose, action.once && ratingGivenOnce(rating));
  const about = noted && ` (${noted})`;
  const against = target === null ? '' : ` against ${target}`;
  const rolls = `${roller.name} ${called === 'no' ? 'rolls' : 'calls upon the house, for'} ${total}${against}${about}`;
  const beat = rollBeat(roller, {
    text: `${rolls}: ${outcome ?? verdictOf(action)}.`,
    label: dotted(purpose || 'rolls', dice.length > 0 && boonOrBane(action.boons)),
    dice: dice.map((die) => ({ ...die, motion: motionOf(die, action) })),
    sum: [...keptFaces(dice), `Rating ${rating}`].join(' + ') + (burden ? ` − ${burden} Doom` : ''),
    total,
    target,
    needs: target === null ? '' : `needs ${targets.join(' / ')}`,
    outcome,
    verdict: capitalised(verdictOf(action)),
    tone: outcome === 'success' ? 'good' : outcome ? 'bad' : 'ink',
    ...(isForLife(action) && { slow: true }),
    moment: called !== 'no' && dice.length ? 'call' : (outcome ?? undefined),
  });
  if (tempts(action, rules)) {
    const verdict = 'The house offers its help';
    const aside = offerInWords(action);
    return { ...beat, text: `${rolls}. ${verdict}.`, verdict, aside, tone: 'doom', moment: 'temptation' };
  }
  if (dice.length) return beat;
  return {
    ...beat,
    // The total is that of the worst throw or the best, so that it stands on the right side of the target.
    total: total + (outcome === 'success' ? 2 : 12),
    text: `${roller.name} needs no dice${about}: ${outcome}.`,
    sum: '',
    needs: '',
    aside: `Rating ${rating} against ${Math.min(...action.against)}: no dice needed`,
  };
}
