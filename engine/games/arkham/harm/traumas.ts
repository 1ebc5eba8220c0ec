import { record, some } from '../../../kit/index.ts';
import { label, offer, oneOf, type Part } from '../../../parts/index.ts';
import { answering, follow, notUnderstood, type PromptContent, whoActs } from '../../../play/index.ts';
import type { ListRow } from '../../../screen/index.ts';
import { capitalised, sentence } from '../../../text.ts';
import { announce, insightOf, leavePlay, spendInsight } from '../cast/person.ts';
import { diceLeft, spend } from '../pool.ts';
import { type Person, type PromptFor, SPANS, type Trauma } from '../state.ts';
import type { TraumaRow } from '../tables/rows.ts';
import { type ArkhamTurn, command } from '../types.ts';
import { rollOnTable, showRow, tableRollPrompt } from './table-roll.ts';

export const UNTIL: Record<Trauma['until'], string> = {
  'next-turn': 'through the next turn',
  turn: 'until this turn ends',
  scene: 'until the scene ends',
  session: 'until the game session ends',
};

/** All the horror 1s of one action make one trauma, as long as it has not been rolled. */
export function promptTrauma(turn: ArkhamTurn, person: Person, action: string, ones: number): void {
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

/** How long a drawback applies, by how long the sheet says that it lasts. */
const DRAWBACK = { turn: 'next-turn', scene: 'scene' } as const;
const LONG_DRAWBACK = { turn: 'scene', scene: 'session' } as const;

function faceDrawback(turn: ArkhamTurn, person: Person, { name, rule, insight }: TraumaRow): void {
  const until = (rule === 'long drawback' ? LONG_DRAWBACK : DRAWBACK)[person.drawback.lasts];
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
  showRow(turn, person, 'trauma', row.name, body);
  if (row.rule === 'drawback' || row.rule === 'long drawback') faceDrawback(turn, person, row);
  if (row.rule === 'lost') leavePlay(turn, person, 'lost');
}

/** The roll is a d6, plus 1 for each horror 1, plus what earlier traumas have added. */
export function rollTrauma(turn: ArkhamTurn, person: Person, ones: number): void {
  const row = rollOnTable(turn, person, 'trauma', turn.rules.content.traumas, [
    [ones, 'horror'],
    [person.shaken, 'lasting'],
  ]);
  sufferTrauma(turn, person, row);
}

const trauma = command({
  name: 'trauma',
  about: 'Answer the prompt for a trauma roll.',
  who: 'anyone',
  bareInChat: true,
  run: (turn) => rollTrauma(turn, whoActs(turn), answering(turn, 'trauma', 'trauma roll').ones),
});

const resist = command({
  name: 'resist',
  about: "Spend insight to avoid a trauma's drawback.",
  who: 'anyone',
  run(turn) {
    const { cost, trauma } = answering(turn, 'drawback', 'drawback');
    const person = whoActs(turn);
    spendInsight(person, cost);
    const text = sentence(`${person.name} spends ${cost} insight, and avoids the drawback of ${trauma.name}`);
    announce(turn, person, {
      title: `${person.name} holds on`,
      aside: `For ${cost} insight`,
      text,
      tone: 'mind',
      moment: 'insight',
    });
  },
});

const giveIn = command({
  name: 'succumb',
  about: "Keep your insight, and let a trauma's drawback apply.",
  who: 'anyone',
  run: (turn) => succumb(turn, whoActs(turn), answering(turn, 'drawback', 'drawback').trauma),
});

const drawback = command({
  name: 'drawback',
  about: 'Write down what a trauma brings out in you, and whether it lasts a turn or a scene.',
  who: 'anyone',
  parts: {
    lasts: oneOf(SPANS, { label: 'It lasts a' }),
    label: {
      ...label({ label: 'Drawback', placeholder: 'Runs for the nearest door' }),
      // Empty text clears the drawback, so it must differ from none given.
      absent: (): string | undefined => undefined,
    } as Part<string | undefined>,
  },
  run(turn, { lasts, label: text }) {
    const person = whoActs(turn);
    if (text === undefined && !lasts)
      notUnderstood('missing-part', 'Nothing was changed.', 'Write it like: drawback "Runs for the door" lasts=turn');
    person.drawback = { text: text ?? person.drawback.text, lasts: lasts ?? person.drawback.lasts };
    record(turn, person, `${person.name} writes down a drawback.`);
  },
});

export const TRAUMA_COMMANDS = [trauma, resist, giveIn, drawback];

export function traumaPrompt({ shaken }: Person, { ones }: PromptFor<'trauma'>): PromptContent {
  const kicker = ones > 1 ? `${ones} horror dice showed a 1` : 'A horror die showed a 1';
  return tableRollPrompt('trauma', kicker, ones + shaken);
}

export const drawbackPrompt = ({ drawback }: Person, { trauma, cost }: PromptFor<'drawback'>): PromptContent => ({
  kicker: trauma.name,
  title: 'Hold on, or give in?',
  lines: some(`The drawback would apply ${UNTIL[trauma.until]}.`, drawback.text),
  waiting: 'a choice',
  tone: 'doom',
  offers: [
    offer(resist, { label: `Spend ${cost} insight`, tone: 'mind', note: 'Avoid the drawback' }),
    offer(giveIn, { label: 'Give in', note: 'Keep your insight' }),
  ],
});

export function traumaRows({ traumas, shaken }: Person): ListRow[] {
  const rows = traumas.map(({ name, until }) => ({ text: name, detail: `The drawback applies ${UNTIL[until]}` }));
  if (shaken) rows.push({ text: `Trauma rolls +${shaken}`, detail: capitalised(UNTIL.session) });
  return rows.map((row) => ({ ...row, tone: 'doom' }));
}

export function drawbackRow({ drawback: { text, lasts } }: Person): ListRow {
  const edit = offer(drawback, {
    label: 'Edit',
    verb: 'Save',
    corrects: true,
    fields: [
      { part: 'lasts', initial: lasts },
      { part: 'label', initial: text, optional: true, emptied: '' },
    ],
  });
  return { id: 'drawback', text: text || 'None written yet', detail: `Lasts a ${lasts}`, offers: [edit] };
}
