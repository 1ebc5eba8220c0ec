import { banner } from '../../../kit/showing.ts';
import type { BannerBeat, RollBeat } from '../../../screen/beats.ts';
import { dotted, listed, plural } from '../../../text.ts';
import type { ArkhamTurn } from '../kit.ts';
import type { ArkhamRules } from '../settings.ts';
import { skillName } from '../skills.ts';
import type { Action, Person, Purpose } from '../state.ts';
import { bringsTrauma, isHit, succeeded, successesOf } from './hand.ts';
import { sideOf } from './person.ts';

export const successes = (count: number): string => plural(count, 'success', 'successes');

/** Something that happens to one person. Where it happens to many at once, it stays off the stage. */
export function announce(
  turn: ArkhamTurn,
  { id }: Person,
  { title, aside, text = `${title}.`, ...rest }: Omit<BannerBeat, 'kind' | 'text'> & { text?: string },
  quiet = false,
): void {
  if (quiet) turn.note(text, { subject: id, ...rest });
  else banner(turn, title, { text, aside, subject: id, ...rest });
}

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
  const { id, name } = person;
  const { face, difficulty, label } = action;
  const total = successesOf(action);
  const outcome = succeeded(action) ? 'success' : 'failure';
  const verdict = verdictsOf(action.purpose)[outcome === 'success' ? 0 : 1];
  const skill = `${skillName(action.skill)} ${face}+`;
  const how = dotted(skill, action.advantage && 'Advantage', action.disadvantage && 'Disadvantage');
  const needs = difficulty > 1 ? `, needs ${difficulty}` : '';
  const helped = given.length ? ` with ${listed(given)}` : '';
  const said = verdict === 'Success' && !needs ? '' : ` ${verdict}.`;
  return {
    kind: 'roll',
    text: `${name} ${verb} ${skill}${label && ` (${label})`}${helped}: ${successes(total)}${needs}.${said}`,
    subject: id,
    who: name,
    // A player's own words come last, since a long label is cut short.
    label: action.purpose.kind === 'task' ? dotted(how, label) : dotted(label, how),
    dice: action.dice.map((die) => ({
      ...die,
      mark: bringsTrauma(die, rules) ? 'dread' : isHit(die, face) ? 'hit' : undefined,
    })),
    sum: '',
    total,
    target: difficulty,
    needs: `${total === 1 ? 'success' : 'successes'}, needs ${difficulty}`,
    outcome,
    verdict,
    // Colours take the investigators' side.
    tone: (outcome === 'success') === (sideOf(person) !== 'gm') ? 'good' : 'bad',
    moment: outcome,
    group: action.group,
  };
}
