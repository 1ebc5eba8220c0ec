import { banner } from '../../../kit/index.ts';
import { amount, offer, one, word } from '../../../parts/index.ts';
import { isFoe, notNow, notUnderstood, notYours } from '../../../play/index.ts';
import type { ListRow } from '../../../screen/index.ts';
import { plural } from '../../../text.ts';
import { mustBeAwake, partyDoom } from '../characters/character.ts';
import { hasUrgentPrompt } from '../prompts/waiting.ts';
import type { Character, State } from '../state.ts';
import { characters, command, type HouseTurn } from '../types.ts';

export function gainDoom(turn: HouseTurn, character: Character, count = 1): void {
  character.doom += count;
  banner(turn, `${character.name} gains ${count === 1 ? 'a Doom' : plural(count, 'Doom')}`, {
    subject: character.id,
    tone: 'doom',
    moment: 'doom',
  });
}

export const doom = command({
  name: 'doom',
  aliases: ['dooms'],
  about: "Report the tallies. With a name and a number, the GM changes that character's.",
  who: 'anyone',
  bareInChat: true,
  parts: { who: one(characters), amount: amount({ min: -99, max: 99 }, { hint: '±N' }) },
  run(turn, { who, amount: change }) {
    const { state } = turn;
    if (change === undefined) {
      const tallies = (who ? [who] : state.characters).map(({ name, doom }) => `${name} ${doom}`);
      return turn.end({ kind: 'report', text: `Doom: ${[...tallies, `the party ${partyDoom(state)}`].join(', ')}.` });
    }
    if (turn.caller.role !== 'gm') notYours('gm-only', 'Only the GM may change a Doom tally.');
    if (!who)
      notUnderstood('missing-name', 'Whose Doom?', `Write it like: doom ${state.characters[0]?.name ?? 'Tacha'} +1`);
    if (!change)
      notUnderstood('bad-number', 'That changes nothing.', `To clear the tally, write: set ${who.name} doom=0`);
    if (who.doom + change < 0) notNow('no-doom', `${who.name} has only ${plural(who.doom, 'Doom')}.`);
    if (change > 0) return gainDoom(turn, who, change);
    who.doom += change;
    turn.note(`${who.name} sheds ${plural(-change, 'Doom')}.`, { subject: who.id });
  },
});

export const spend = command({
  name: 'spend',
  about: 'Spend a Doom, and so let the GM do something terrible.',
  who: 'anyone',
  // This part only lets `spend a doom` be typed.
  parts: { what: { ...word('doom', ['doom'], { spellings: { 'a doom': 'doom' } }), unlisted: true } },
  button: {
    on: 'actions',
    label: 'Spend a Doom',
    tone: 'doom',
    note: 'The GM may do something terrible',
    confirm: 'Spend a Doom, and let the GM do something terrible?',
    when: ({ state }, someone) =>
      someone !== undefined &&
      !isFoe(someone) &&
      someone.status === 'ok' &&
      someone.doom > 0 &&
      !hasUrgentPrompt(state, someone),
  },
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

export const DOOM_COMMANDS = [doom, spend, terrible];

/** The GM's reminder for each spent Doom. */
export const spentDoomRows = ({ owed }: State): ListRow[] =>
  owed.map((name, at) => ({
    text: `${name} spent a Doom: do something terrible.`,
    tone: 'doom',
    offers: [offer(terrible, { id: 'done', label: 'Done', args: { place: at + 1 } })],
  }));
