import { banner, rowList, showCard, tellGm } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { amount, id, move, offer, text, word } from '../../../parts/index.ts';
import { notNow, notUnderstood, type PanelContent } from '../../../play/index.ts';
import type { Ballot, ListRow } from '../../../screen/index.ts';
import { clean, digestOf, plural, sentence } from '../../../text.ts';
import type { State } from '../state.ts';
import { command, type HouseTable, type HouseTurn } from '../types.ts';
import { spentDoomRows } from './doom.ts';

type Act = State['untoldActs'][number];

/** A GM who tells the acts aloud never reveals one, so older ones drop off. */
const MOST_UNTOLD = 3;

/** The act at a place in the list, which wraps around. */
function actAt({ rules }: HouseTable, place: number): Act {
  const { acts } = rules.content;
  return { number: (place % acts.length) + 1, text: acts[place % acts.length] ?? '' };
}

/** A short id made from an act's words. Unlike the act's number, it outlasts an edit of the list. */
const idOfAct = (text: string): string => digestOf(clean(text));

function revealAct(turn: HouseTurn, { text }: Pick<Act, 'text'>, moment = 'act-revealed'): void {
  const title = 'The house acts';
  showCard(turn, undefined, `${title}: ${text}`, { kicker: '', title, body: text, tone: 'doom', moment });
}

export function houseActs(turn: HouseTurn): void {
  const { state } = turn;
  const act = actAt(turn, state.nextAct);
  state.nextAct = act.number;
  state.houseActs++;
  if (turn.rules.settings.revealActsAtOnce && !turn.secret) {
    revealAct(turn, act, 'house-acts');
    return;
  }
  state.untoldActs = [act, ...state.untoldActs].slice(0, MOST_UNTOLD);
  banner(turn, 'The house acts', { tone: 'doom', moment: 'house-acts' });
  tellGm(turn, `Act ${act.number}, not yet on stream: ${sentence(act.text)}`, { tone: 'doom' });
}

/** Chat's choice, or the GM's, takes the place of the act just made. If no act is untold, it counts as a new one. */
function revealInstead(turn: HouseTurn, act: { text: string; number?: number }): void {
  const { state } = turn;
  const replaced = state.untoldActs.shift();
  state.nextAct = act.number ?? state.nextAct;
  if (!replaced) state.houseActs++;
  revealAct(turn, act, replaced ? undefined : 'house-acts');
}

/** The act's number in the list. Of several with the same words, this finds the next to come. */
function numberOf(turn: HouseTurn, id: string): number | undefined {
  for (let ahead = 0; ahead < turn.rules.content.acts.length; ahead++) {
    const { number, text } = actAt(turn, turn.state.nextAct + ahead);
    if (idOfAct(text) === id) return number;
  }
  return undefined;
}

export const act = command({
  name: 'act',
  about:
    'The house acts now. "reveal" puts its latest act on stream, "told" crosses it off, and "skip" passes over its next. A number picks an act, as do its words or a button\'s id. Words that are in no list can be revealed too.',
  who: 'gm',
  parts: {
    how: word('reveal|told|skip', ['reveal', 'told', 'skip'] as const),
    place: amount({ min: 1, max: 1_000_000 }),
    text: text(LIMITS.commandLength),
    id: id(),
  },
  run(turn, { how, place, text: words, id: givenId }) {
    const id = words === undefined ? givenId : idOfAct(words);
    const { state } = turn;
    const { length } = turn.rules.content.acts;
    const isMeant = ({ number, text }: Act): boolean => (id ? idOfAct(text) === id : number === (place ?? number));
    const untold = how === 'reveal' || how === 'told' ? state.untoldActs.find(isMeant) : undefined;
    if (untold) {
      state.untoldActs = state.untoldActs.filter((each) => each !== untold);
      return how === 'told' ? turn.note('The GM has told what the house did.') : revealAct(turn, untold);
    }
    const number = id ? numberOf(turn, id) : place;
    if (how === 'reveal' && words && !number) return revealInstead(turn, { text: words });
    if (id && !number) notNow('act-gone', "That act is not in the house's list.");
    if (number && number > length) notUnderstood('bad-number', `The house has only ${plural(length, 'act')}.`);
    if (how === 'told') notNow('nothing-to-reveal', 'No such act is waiting to be revealed.');
    if (how === 'reveal') {
      if (!number) notNow('nothing-to-reveal', 'No act is waiting to be revealed.');
      return revealInstead(turn, actAt(turn, number - 1));
    }
    if (number) state.nextAct = number - 1;
    if (!how) return houseActs(turn);
    state.nextAct = actAt(turn, state.nextAct).number;
    tellGm(turn, `Act ${state.nextAct} is skipped.`);
  },
});

/** Chat chooses among the act just made and those to come. Each option holds its words, in case the list is edited. */
function ballotOf(table: HouseTable): Ballot | undefined {
  const { untoldActs, nextAct } = table.state;
  const upcoming = [0, 1, 2].map((ahead) => actAt(table, nextAct + ahead));
  const texts = [...new Set([...untoldActs.slice(0, 1), ...upcoming].map(({ text }) => text))].slice(0, 3);
  const options = texts.map((text) => ({ label: text, move: move(act, { how: 'reveal', text }) }));
  return options.length > 1 ? { question: 'What does the house do?', options } : undefined;
}

const untoldRow = ({ number, text }: Act): ListRow => ({
  text: `${number}. ${text}`,
  tone: 'doom',
  offers: [
    offer(act, { id: 'reveal', label: 'Reveal', args: { how: 'reveal', id: idOfAct(text) } }),
    offer(act, { id: 'told', label: 'Told aloud', args: { how: 'told', id: idOfAct(text) } }),
  ],
});

const nextRow = ({ number, text }: Act): ListRow => ({
  id: 'next',
  text: `${number}. ${text}`,
  detail: 'Next',
  offers: [offer(act, { label: 'Act now' }), offer(act, { id: 'skip', label: 'Skip', args: { how: 'skip' } })],
});

export function actPanels(table: HouseTable): PanelContent[] {
  const { state } = table;
  const rows = [...spentDoomRows(state), ...state.untoldActs.map(untoldRow), nextRow(actAt(table, state.nextAct))];
  const widgets = rowList('acts', '', rows);
  return [{ id: 'acts', title: "The house's acts", secret: true, widgets, ballot: ballotOf(table) }];
}
