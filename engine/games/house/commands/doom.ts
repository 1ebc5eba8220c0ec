import { banner } from '../../../kit/showing.ts';
import { LIMITS } from '../../../limits.ts';
import { word } from '../../../parts/choices.ts';
import { one } from '../../../parts/names.ts';
import { amount } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { id as anId, text } from '../../../parts/texts.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import { plural } from '../../../text.ts';
import { characters, command, type HouseTurn } from '../kit.ts';
import { HOURS_IN_A_DAY, isUp, mustBeAwake, partyDoom } from '../rules/character.ts';
import { mendFoe } from '../rules/foes.ts';
import { type Act, actAt, gainDoom, houseActs, idOfAct, mayHaveSlept, revealAct } from '../rules/house.ts';
import { temptationOf } from '../rules/waiting.ts';

const doom = command({
  name: 'doom',
  aliases: ['dooms'],
  about: "Report the tallies. With a name and a number, the GM changes that character's.",
  who: 'anyone',
  bareInChat: true,
  parts: { who: one(characters), change: amount({ min: -99, max: 99 }, { hint: '±N' }) },
  run(turn, { who, change }) {
    const { state } = turn;
    if (change === undefined) {
      const tallies = (who ? [who] : state.characters).map(({ name, doom }) => `${name} ${doom}`);
      return turn.end({ kind: 'report', text: `Doom: ${[...tallies, `the party ${partyDoom(state)}`].join(', ')}.` });
    }
    if (turn.caller.role !== 'gm') notYours('gm-only', 'Only the GM may change a Doom tally.');
    if (!who)
      notUnderstood('missing-name', `Whose Doom? Write it like: doom ${state.characters[0]?.name ?? 'Tacha'} +1`);
    if (!change) notUnderstood('bad-number', `That changes nothing. To clear the tally, write: set ${who.name} doom=0`);
    if (who.doom + change < 0) notNow('no-doom', `${who.name} has only ${plural(who.doom, 'Doom')}.`);
    if (change > 0) return gainDoom(turn, who, change);
    who.doom += change;
    turn.note(`${who.name} sheds ${plural(-change, 'Doom')}.`, { subject: who.id });
  },
});

const spend = command({
  name: 'spend',
  about: 'Spend a Doom, and so let the GM do something terrible.',
  who: 'anyone',
  parts: { what: word('doom', ['doom'], { spellings: { 'a doom': 'doom' } }) },
  run(turn) {
    const character = mustBeAwake(turn.actor());
    const { id: subject, name } = character;
    if (!character.doom) notNow('no-doom', `${name} has no Doom to spend.`);
    character.doom--;
    turn.state.owed.push(name);
    banner(turn, `${name} spends a Doom`, {
      aside: 'Something terrible is coming',
      subject,
      tone: 'doom',
      moment: 'doom-spent',
    });
  },
});

const terrible = command({
  name: 'terrible',
  about: 'Cross off a reminder to do something terrible: the oldest, or the one at that place.',
  who: 'gm',
  parts: { place: amount({ min: 1, max: 999 }) },
  run(turn, { place = 1 }) {
    const [name] = turn.state.owed.splice(place - 1, 1);
    if (!name) notNow('nothing-owed', 'There is no such reminder.');
    turn.note(`${name} has paid for a spent Doom.`, { tone: 'doom' });
  },
});

/** Chat's choice, or the GM's, takes the place of the act just made. With none untold, it is a new act. */
function revealInstead(turn: HouseTurn, act: { text: string; number?: number }): void {
  const { state } = turn;
  const replaced = state.untoldActs.shift();
  state.nextAct = act.number ?? state.nextAct;
  if (!replaced) state.houseActs++;
  revealAct(turn, act, replaced ? undefined : 'house-acts');
}

/** Where the act now stands in the list. Of several with its words, it is the next to come. */
function numberOf(turn: HouseTurn, id: string): number | undefined {
  for (let ahead = 0; ahead < turn.rules.content.acts.length; ahead++) {
    const { number, text } = actAt(turn, turn.state.nextAct + ahead);
    if (idOfAct(text) === id) return number;
  }
  return undefined;
}

const act = command({
  name: 'act',
  about:
    'The house acts now. "reveal" puts its latest act on stream, "told" crosses it off, and "skip" passes over its next. A number picks an act, as do its words or a button\'s id. Words that are in no list can be revealed too.',
  who: 'gm',
  parts: {
    how: word('reveal|told|skip', ['reveal', 'told', 'skip'] as const),
    place: amount({ min: 1, max: 1_000_000 }),
    text: text(LIMITS.commandLength),
    id: anId(),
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
    turn.show({ kind: 'note', text: `Act ${state.nextAct} is skipped.` }, GM_ONLY);
  },
});

/** A wait this long is taken to have had sleep in it. */
const HOURS_OF_SLEEP = 4;

const wait = command({
  name: 'wait',
  about: 'Game time passes, which unlocks wounds for rest and medics, and heals a foe one wound a day.',
  who: 'gm',
  parts: {
    count: required(amount({ min: 1, max: 10_000 }, { hint: 'HOURS' }), 'For how many hours? Write it like: wait 24'),
    unit: word('hours|days', ['hours', 'days'] as const, { spellings: { hour: 'hours', h: 'hours', day: 'days' } }),
  },
  run(turn, { count, unit }) {
    const hours = unit === 'days' ? count * HOURS_IN_A_DAY : count;
    turn.state.hour += hours;
    for (const character of turn.state.characters) if (!temptationOf(turn.state, character)) character.latest = null;
    const title = hours === 1 ? 'An hour passes' : `${hours} hours pass`;
    banner(turn, title, { tone: 'muted' });
    for (const foe of turn.state.foes) mendFoe(turn, foe, hours);
    if (hours >= HOURS_OF_SLEEP) mayHaveSlept(turn, turn.state.characters.filter(isUp));
  },
});

const sleepers = command({
  name: 'sleepers',
  about: 'Cross off the reminder that the house attacks sleepers. Asking for their mental defence does too.',
  who: 'gm',
  parts: {},
  run(turn) {
    const { characters } = turn.state;
    if (!characters.some(({ slept }) => slept)) notNow('nothing-owed', 'There is no such reminder.');
    for (const character of characters) character.slept = false;
    turn.show({ kind: 'note', text: 'The reminder about sleepers is crossed off.' }, GM_ONLY);
  },
});

export const DOOM_COMMANDS = [doom, spend, terrible, act, wait, sleepers];
