import { follow } from '../../../play/prompts.ts';
import { sentence } from '../../../text.ts';
import type { ArkhamTurn } from '../kit.ts';
import type { Person, Trauma } from '../state.ts';
import type { TraumaRow } from '../tables/rows.ts';
import { meetFate } from './harm.ts';
import { insightOf } from './person.ts';
import { diceLeft, spend } from './pool.ts';
import { rollOnTable } from './table-roll.ts';
import { announce } from './telling.ts';

export const UNTIL: Record<Trauma['until'], string> = {
  'next-turn': 'through the next turn',
  turn: 'until this turn ends',
  scene: 'until the scene ends',
  session: 'until the game session ends',
};

/** All the horror 1s of one action make one trauma, as long as it has not been rolled. */
export function dreadOnes(turn: ArkhamTurn, person: Person, action: string, ones: number): void {
  if (!ones) return;
  const waiting = turn.state.prompts.find((prompt) => prompt.kind === 'trauma' && prompt.action === action);
  if (waiting?.kind === 'trauma') waiting.ones += ones;
  else follow(turn, { kind: 'trauma', subject: person.id, ones, action });
  const title = ones > 1 ? `${ones} horror dice show a 1` : 'A horror die shows a 1';
  const aside = `${person.name} must roll for trauma`;
  announce(turn, person, {
    title,
    aside,
    text: `${title}: ${aside}.`,
    tone: 'doom',
    moment: 'horror-one',
    counts: { 'horror-one': ones },
  });
}

export function succumb(turn: ArkhamTurn, person: Person, trauma: Trauma): void {
  const { name, drawback } = person;
  person.traumas = [
    ...person.traumas.filter((held) => held.name !== trauma.name || held.until !== trauma.until),
    trauma,
  ];
  const what = drawback.text ? `: ${sentence(drawback.text)}` : '.';
  const text = `${name}'s drawback applies ${UNTIL[trauma.until]}${what}`;
  announce(turn, person, { title: `${name} gives in`, aside: drawback.text || trauma.name, text, tone: 'doom' });
}

function faceDrawback(turn: ArkhamTurn, person: Person, { name, rule, insight }: TraumaRow): void {
  const spans = ['next-turn', 'scene', 'session'] as const;
  const until = spans[Number(person.drawback.lasts === 'scene') + Number(rule === 'long drawback')] ?? 'session';
  if (!insight || insightOf(person) < insight) succumb(turn, person, { name, until });
  else {
    follow(turn, { kind: 'drawback', subject: person.id, trauma: { name, until }, cost: insight });
    turn.note(`${person.name} may resist for ${insight} insight, or succumb.`, { subject: person.id });
  }
}

function sufferTrauma(turn: ArkhamTurn, person: Person, row: TraumaRow): void {
  const costsDice = row.rule === 'lose one' || row.rule === 'lose all';
  const nothingToLose = costsDice && !diceLeft(person);
  const worse = (row.worsens ?? 0) + Number(nothingToLose);
  if (costsDice && !nothingToLose) spend(person, row.rule === 'lose one' ? 1 : diceLeft(person));
  person.shaken += worse;
  const lasting = worse ? ` Trauma rolls are at +${person.shaken} for this game session.` : '';
  const body = `${nothingToLose ? 'There is no die to lose.' : row.effect}${lasting}`.trim();
  turn.show({
    kind: 'card',
    text: `${person.name}'s trauma is ${row.name}. ${body}`.trim(),
    subject: person.id,
    kicker: `${person.name}'s trauma`,
    title: row.name,
    body,
    tone: 'doom',
    moment: 'trauma',
  });
  if (row.rule === 'drawback' || row.rule === 'long drawback') faceDrawback(turn, person, row);
  if (row.rule === 'lost') meetFate(turn, person, 'lost');
}

/** A d6, 1 more for each horror 1, and what earlier traumas have left. */
export function rollTrauma(turn: ArkhamTurn, person: Person, ones: number): void {
  const row = rollOnTable(turn, person, 'trauma', turn.rules.content.traumas, [
    [ones, 'horror'],
    [person.shaken, 'lasting'],
  ]);
  sufferTrauma(turn, person, row);
}
