import { rollBeat } from '../../../kit/index.ts';
import type { RollBeat } from '../../../screen/index.ts';
import { dotted, listed } from '../../../text.ts';
import { sideOf } from '../cast/person.ts';
import type { ArkhamRules } from '../settings.ts';
import type { Action, Person, Purpose } from '../state.ts';
import { skillName } from '../stats.ts';
import { bringsTrauma, isHit, succeeded, successesOf, successesText } from './dice.ts';

function verdictsOf(purpose: Purpose): [success: string, failure: string] {
  if (purpose.kind === 'attack') return ['Hit', 'Miss'];
  return purpose.kind === 'reaction' && purpose.blow ? ['Avoided', 'Struck'] : ['Success', 'Failure'];
}

export function actionBeat(
  rules: ArkhamRules,
  person: Person,
  action: Action,
  verb: string,
  given: string[] = [],
): RollBeat {
  const { face, difficulty, label } = action;
  const total = successesOf(action);
  const outcome = succeeded(action) ? 'success' : 'failure';
  const verdict = verdictsOf(action.purpose)[outcome === 'success' ? 0 : 1];
  const skill = `${skillName(action.skill)} ${face}+`;
  const how = dotted(skill, action.advantage && 'Advantage', action.disadvantage && 'Disadvantage');
  const needs = difficulty > 1 ? `, needs ${difficulty}` : '';
  const helped = given.length ? ` with ${listed(given)}` : '';
  const said = verdict === 'Success' && !needs ? '' : ` ${verdict}.`;
  return rollBeat(person, {
    text: `${person.name} ${verb} ${skill}${label && ` (${label})`}${helped}: ${successesText(total)}${needs}.${said}`,
    // A small camera cuts a label short, and viewers need what it is for more than which skill it takes.
    label: label ? dotted(label, how) : `rolls ${how}`,
    dice: action.dice.map((die) => ({
      ...die,
      mark: bringsTrauma(die, rules) ? 'dread' : isHit(die, face) ? 'hit' : undefined,
    })),
    total,
    target: difficulty,
    needs: `${total === 1 ? 'success' : 'successes'}, needs ${difficulty}`,
    outcome,
    verdict,
    // Colours take the investigators' side.
    tone: (outcome === 'success') === (sideOf(person) !== 'gm') ? 'good' : 'bad',
    moment: outcome,
    group: action.group,
  });
}
