import { pickOne } from '../../../dice/random.ts';
import { correctHarm, drawing, keepHarm, some } from '../../../kit/index.ts';
import { type Args, id, offer, one, oneOf, required, word } from '../../../parts/index.ts';
import { answering, follow, isFoe, notNow, notUnderstood, type PromptContent, whoActs } from '../../../play/index.ts';
import type { ListRow, Offer } from '../../../screen/index.ts';
import { calledSo, capitalised, dotted, fold, listed, plural, sentence } from '../../../text.ts';
import { successesText } from '../actions/dice.ts';
import { announce, leavePlay, mustBeInPlay, revive } from '../cast/person.ts';
import { damageOf, limitOf } from '../pool.ts';
import type { ArkhamRules } from '../settings.ts';
import { type Injury, type Person, SENSES, type Sense, type State } from '../state.ts';
import type { InjuryRow } from '../tables/rows.ts';
import { type ArkhamContext, type ArkhamScope, type ArkhamTurn, anyone, command } from '../types.ts';
import { lowerLimit } from './damage.ts';
import { rollOnTable, showRow, tableRollPrompt } from './table-roll.ts';

export const MINUTES = { minutes: 1, hours: 60, days: 24 * 60, weeks: 7 * 24 * 60 };

/** It takes every die, and keeps the pool's limit at 0. */
export const isGrave = ({ rule }: Pick<Injury, 'rule'>): boolean => rule === 'dying' || rule === 'coma';

export function promptInjury(turn: ArkhamTurn, { id, name }: Person): void {
  follow(turn, { kind: 'injury', subject: id });
  turn.note(`${name} must roll for injury.`, { subject: id });
}

function sufferInjury(turn: ArkhamTurn, person: Person, { min: _, max: __, ...row }: InjuryRow, chosen?: Sense): void {
  if (row.rule === 'dead') {
    leavePlay(turn, person, 'dead');
    return;
  }
  const sense = row.rule === 'sense' ? (chosen ?? pickOne(SENSES, drawing(turn, 'sense'))) : undefined;
  const effect = sense ? `${capitalised(sense)} is gone.` : row.effect;
  const id = turn.id();
  const took = isGrave(row) ? [...person.pool] : undefined;
  person.injuries.push({ ...row, effect, id, since: turn.state.minute, took });
  if (!isFoe(person)) keepHarm(turn, person, { part: id, amount: 1, moment: 'injury' });
  if (row.rule === 'prone') person.prone = true;
  if (took) lowerLimit(turn, person, limitOf(person));
  showRow(turn, person, 'injury', row.name, effect);
}

/** The roll is a d6, plus 1 for each injury that they already have. */
export function rollInjury(turn: ArkhamTurn, person: Person): void {
  const row = rollOnTable(turn, person, 'injury', turn.rules.content.injuries, [
    [person.injuries.length, 'for injuries'],
  ]);
  sufferInjury(turn, person, row);
}

function removeInjury(patient: Person, injury: Injury): void {
  patient.injuries = patient.injuries.filter((each) => each !== injury);
  patient.prone &&= patient.injuries.some(({ rule }) => rule === 'prone');
}

export function healInjury(turn: ArkhamTurn, patient: Person, id: string, quiet = false): void {
  const injury = patient.injuries.find((each) => each.id === id);
  if (!injury) return;
  removeInjury(patient, injury);
  const text = sentence(`${patient.name} is healed of ${injury.name}`);
  announce(
    turn,
    patient,
    { title: `${patient.name} is healed`, aside: injury.name, text, tone: 'good', moment: 'healing' },
    quiet,
  );
}

/** Minutes until time alone ends an injury, one way or the other. Undefined if it never does. */
export function minutesLeft({ minute }: State, { rule, weeks, since }: Injury): number | undefined {
  if (rule === 'dying') return since + MINUTES.hours - minute;
  return weeks ? since + weeks * MINUTES.weeks - minute : undefined;
}

const heldInjury = word('injury', (scope: ArkhamScope) =>
  anyone.of(scope).flatMap(({ injuries }) => injuries.map(({ name }) => name)),
);

/** Of several copies it gives the newest, which time would take longest to heal. */
function injuryOf({ name, injuries }: Person, called: string | undefined): Injury {
  const names = [...new Set(injuries.map((each) => each.name))];
  if (!called && names.length > 1) notUnderstood('missing-part', `Which injury: ${listed(names, 'or')}?`);
  const found = injuries.filter((each) => !called || fold(each.name) === fold(called)).at(-1);
  return found ?? notNow('unhurt', sentence(`${name} has no ${called ?? 'injury'}`));
}

/** Copies of an injury share its name, so a button on the sheet gives the id of its own copy. */
export const WHICH_INJURY = { injury: heldInjury, injuryId: { ...id(), unlisted: true } };

export function injuryMeant(person: Person, { injury, injuryId }: Args<typeof WHICH_INJURY>): Injury {
  if (!injuryId) return injuryOf(person, injury);
  return person.injuries.find(({ id }) => id === injuryId) ?? notNow('unhurt', `${person.name} has no such injury.`);
}

const injury = command({
  name: 'injury',
  about: 'Answer the prompt for an injury roll.',
  who: 'anyone',
  bareInChat: true,
  run(turn) {
    answering(turn, 'injury', 'injury roll');
    rollInjury(turn, whoActs(turn));
  },
});

/** The table's rows, each under a name of its own: one that repeats an earlier row's is told apart by its result. */
const injuriesByName = ({ content: { injuries } }: ArkhamRules): { name: string; row: InjuryRow }[] =>
  injuries.map((row) => ({ name: calledSo(injuries, row.name) === row ? row.name : `${row.name} (${row.min})`, row }));

const injure = command({
  name: 'injure',
  about: 'Prompt an injury roll, or give the injury that you name.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(one(anyone), 'Injure whom?'),
    injury: word('injury', ({ rules }: ArkhamScope) => injuriesByName(rules)),
    sense: oneOf(SENSES),
  },
  run(turn, { who, injury, sense }) {
    const row = injury?.row;
    if (sense && row?.rule !== 'sense')
      notUnderstood('missing-part', `To take their ${sense}, also name an injury that takes a sense.`);
    if (row) sufferInjury(turn, mustBeInPlay(who), row, sense);
    else promptInjury(turn, mustBeInPlay(who));
  },
});

export const cure = command({
  name: 'cure',
  about: 'Take an injury away with no roll.',
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(anyone), 'Cure whom?'), ...WHICH_INJURY },
  run: (turn, { who: patient, ...which }) => healInjury(turn, patient, injuryMeant(patient, which).id),
});

/** Gives back the dice that a grave injury took, or leaves them with another that still keeps them. Says whether it gave any. */
function giveBackDice(turn: ArkhamTurn, patient: Person, { took }: Injury): boolean {
  const other = patient.injuries.find(isGrave);
  if (other) {
    if (took?.length) other.took = took;
    return false;
  }
  const places = (took ?? Array<'spent'>(patient.maximum).fill('spent')).slice(0, damageOf(patient));
  patient.pool.push(...places);
  if (!isFoe(patient)) correctHarm(turn, patient, 'pool', -places.length);
  return places.length > 0;
}

const diedOf = (state: State, { fate }: Person, injury: Injury): boolean =>
  fate === 'dead' && injury.rule === 'dying' && (minutesLeft(state, injury) ?? 0) <= 0;

const erase = command({
  name: 'erase',
  about:
    'Take back an injury that was a mistake. The recap no longer counts it, and a grave one gives back the dice, or the life, that it took.',
  who: 'gm',
  parts: { who: required(one(anyone), 'Erase whose injury?'), ...WHICH_INJURY },
  run(turn, { who: patient, ...which }) {
    const mistake = injuryMeant(patient, which);
    removeInjury(patient, mistake);
    const revived = diedOf(turn.state, patient, mistake);
    if (revived) revive(turn.state, patient);
    const undone = some(
      isGrave(mistake) && giveBackDice(turn, patient, mistake) && ' The dice that it took are back.',
      revived && ` ${patient.name} is back in play.`,
    );
    turn.note(`${patient.name}'s ${mistake.name} is erased.${undone.join('')}`, { subject: patient.id });
    if (!isFoe(patient)) correctHarm(turn, patient, mistake.id, -1);
  },
});

export const INJURY_COMMANDS = [injury, injure, cure, erase];

export const injuryPrompt = ({ injuries }: Person): PromptContent =>
  tableRollPrompt('injury', 'The body gives way', injuries.length);

export function injureOffer({ id }: Person, rules: ArkhamRules): Offer {
  const rows = injuriesByName(rules).map(({ name, row }) => ({ label: name, value: name, hint: row.effect }));
  const options = [{ label: 'They roll for it', value: null }, ...rows];
  return offer(injure, { label: 'Injure', args: { who: id }, fields: [{ part: 'injury', options, first: true }] });
}

/** Says how an injury can end: "Heals in 7 days · 1 success to treat". */
export function outlook(state: State, injury: Injury): string {
  const left = minutesLeft(state, injury) ?? 0;
  const days = Math.ceil(left / MINUTES.days);
  const byTime = injury.rule === 'dying' ? `Fatal in ${plural(left, 'minute')}` : `Heals in ${plural(days, 'day')}`;
  return dotted(left !== 0 && byTime, injury.successes !== null && `${successesText(injury.successes)} to treat`);
}

export const injuryRows = (person: Person, { state, audience }: ArkhamContext): ListRow[] =>
  person.injuries.map((held) => {
    const args = { who: person.id, injuryId: held.id };
    const undone = isGrave(held) ? `, and ${person.name} gets back what it took` : '';
    const confirm = `Erase ${held.name} as a mistake? The recap will not count it${undone}.`;
    const offers = [offer(cure, { label: 'Cure', args }), offer(erase, { label: 'Erase', args, confirm })];
    return {
      id: held.id,
      text: `${sentence(held.name)} ${held.effect}`,
      detail: outlook(state, held),
      tone: 'bad',
      offers: audience.role === 'gm' ? offers : [],
    };
  });
