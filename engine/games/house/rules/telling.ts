import { keptFaces } from '../../../dice/throw.ts';
import type { RollBeat } from '../../../screen/beats.ts';
import { dotted, namesOf } from '../../../text.ts';
import type { Table } from '../kit.ts';
import type { Action, Character, State, Task } from '../state.ts';
import { diceOf, failed, hitsOf, houseFace, isNpcRoll, succeeded, targetFor, tempts, totalOf } from './action.ts';
import { woundName } from './character.ts';
import { woundOf } from './reckon.ts';

export const boonOrBane = (boons: number): string => (boons > 0 ? 'Boon' : boons < 0 ? 'Bane' : '');

/** For the log, so that a Rating which is not the sheet's never passes for it. */
export const givenOnce = (rating: number): string => `Rating ${rating} given for once`;

function doing(state: State, character: Character, task: Task): string {
  switch (task.kind) {
    case 'action':
      return '';
    case 'attack':
      return task.targets.length > 3
        ? `attacks ${task.targets.length} foes`
        : `attacks ${namesOf(task.targets)}`.trim();
    case 'defence':
      if (task.attacker.foe) return `${task.track === 'mental' ? 'resists' : 'dodges'} ${task.attacker.name}`;
      return task.track === 'mental' ? 'resists' : 'defends';
    case 'endure':
      return task.track === 'mental' ? 'fights to stay sane' : 'fights to stay conscious';
    case 'death':
      return task.track === 'mental' ? 'clings to their mind' : 'clings to life';
    case 'recover': {
      const hurt = woundOf(state, task);
      if (!hurt) return 'tends a wound';
      return hurt.patient === character && !isNpcRoll(task)
        ? `rests a ${woundName(hurt.wound)}`
        : `treats ${hurt.patient.name}'s ${woundName(hurt.wound)}`;
    }
  }
}

const VERDICTS: Record<Task['kind'], [success: string, failure: string]> = {
  action: ['Success', 'Failure'],
  attack: ['Hit', 'Miss'],
  defence: ['Avoided', 'Struck'],
  endure: ['Still standing', 'Failure'],
  death: ['Survives', 'Failure'],
  recover: ['Healed', 'It will not heal'],
};

function verdictOf(action: Action): string {
  const met = totalOf(action) - targetFor(0);
  if (!action.against.length) return met > 0 ? `Meets Rating ${met}` : 'Meets no Rating';
  const hits = hitsOf(action).filter(Boolean).length;
  if (hits && action.against.length > 1) return `Hits ${hits} of ${action.against.length}`;
  return VERDICTS[action.task.kind][hits ? 0 : 1];
}

export function actionBeat({ state, rules }: Table, character: Character, action: Action): RollBeat {
  const dice = diceOf(action);
  const total = totalOf(action);
  const targets = [...new Set(action.against.map(targetFor))].sort((a, b) => a - b);
  const target = targets[0] ?? null;
  const tempting = tempts(action, rules);
  const outcome = succeeded(action) ? 'success' : failed(action) ? 'failure' : null;
  const verdict = tempting ? 'The house offers its help' : verdictOf(action);
  const purpose = dotted(doing(state, character, action.task), action.label);
  const noted = dotted(purpose, action.once && givenOnce(action.rating));
  const about = noted && ` (${noted})`;
  const roller = isNpcRoll(action.task) ? { id: undefined, name: 'A medic' } : character;
  const late = action.called === 'after';
  const rolls = `${roller.name} ${action.called === 'no' ? 'rolls' : 'calls upon the house, for'} ${total}`;
  const said =
    target === null ? `${rolls}${about}: ${verdict.replace('M', 'm')}.` : `${rolls} against ${target}${about}`;
  const beat: RollBeat = {
    kind: 'roll',
    text: target === null ? said : tempting ? `${said}. ${verdict}.` : `${said}: ${outcome}.`,
    subject: roller.id,
    who: roller.name,
    label: dotted(purpose || 'rolls', dice.length ? boonOrBane(action.boons) : ''),
    dice: dice.map((die) => ({
      ...die,
      motion: die.role === 'house' ? (late ? 'dragged' : 'late') : late ? 'still' : undefined,
    })),
    sum:
      [...keptFaces(dice), `Rating ${action.rating}`].join(' + ') + (action.burden ? ` − ${action.burden} Doom` : ''),
    total,
    target,
    needs: target === null ? '' : `needs ${targets.join(' / ')}`,
    outcome,
    verdict,
    tone: tempting ? 'doom' : outcome === 'success' ? 'good' : outcome ? 'bad' : 'ink',
    moment: tempting ? 'temptation' : action.called !== 'no' && dice.length ? 'call' : (outcome ?? undefined),
    aside: tempting ? `Take the black ${houseFace(action)} and succeed, for one Doom?` : undefined,
  };
  if (dice.length) return beat;
  const aside = `Rating ${action.rating} against ${Math.min(...action.against)}: no dice needed`;
  return {
    ...beat,
    // The worst throw or the best, so that the total stands on the right side of the target.
    total: total + (outcome === 'success' ? 2 : 12),
    text: `${roller.name} needs no dice${about}: ${outcome}.`,
    sum: '',
    needs: '',
    aside,
  };
}
