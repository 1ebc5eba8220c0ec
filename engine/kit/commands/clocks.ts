import { clockNameSyntax } from '../../language/readers/titles.ts';
import { flag } from '../../parts/flags.ts';
import { isId } from '../../parts/names.ts';
import { amount, whole } from '../../parts/numbers.ts';
import { type Args, required } from '../../parts/part.ts';
import { text } from '../../parts/texts.ts';
import { CLOCK_LIMITS, type StoredClock } from '../../play/clocks.ts';
import type { Moment, Turn } from '../../play/game.ts';
import { notNow, notUnderstood } from '../../play/refusal.ts';
import { plural, quoted } from '../../text.ts';
import { banner, tellGm } from '../beats.ts';
import { allClocks, clockMeant, findClock, mustBeFree } from '../clock-names.ts';
import { command } from '../command.ts';

export const USUAL_SEGMENTS = 6;

const { segments, nameLength } = CLOCK_LIMITS;

const NAME = text(nameLength, { label: 'Name', placeholder: 'The Ritual' });

/** An entry keeps the id of a clock that was there. If that is amended away, playing the entry again makes no public one. */
const nameOrId: typeof NAME = {
  ...NAME,
  resolve: (arg, scope, label) => findClock(scope.state, arg)?.id ?? NAME.resolve(arg, scope, label),
  syntax: clockNameSyntax(({ state }) => allClocks(state)),
};

const PARTS = {
  name: required(nameOrId, 'Which clock?', 'Write it like: clock "Ritual" of=6, or clock "Ritual" +1'),
  of: whole({ min: 1, max: segments }, { label: 'Segments', aliases: ['segments'] }),
  change: amount({ min: -segments, max: segments }, { label: 'Move by', hint: '+N' }),
  filled: whole({ min: 0, max: segments }),
  rename: text(nameLength, { label: 'Name' }),
  show: flag({ aliases: ['reveal'] }),
  hide: flag({ aliases: ['hidden', 'conceal'] }),
  remove: flag({ aliases: ['delete'] }),
  /** Buttons and prepared steps send this, so that they never make a clock that they were meant to move. */
  existing: { ...flag(), unlisted: true },
};

type Asked = Args<typeof PARTS>;

const isFull = ({ filled, of }: StoredClock): boolean => filled >= of;
const standing = ({ filled, of }: StoredClock): string => `${filled} of ${of}`;

/** A slip of the fingers must not put a secret clock's name on stream. Chat cannot tell a secret clock from none. */
function newClock(turn: Turn, { name, of, change, filled, rename, show, remove, existing }: Asked): StoredClock {
  if (isId(name) && (existing || of === undefined)) notNow('unknown-clock', 'That clock has gone.');
  const moves = of === undefined && (change ?? filled) !== undefined;
  const meant = clockMeant(turn, name);
  if (existing || rename || show || remove || (moves && (meant || turn.caller.chat || (change ?? 0) < 0))) {
    const none = turn.caller.chat ? 'No clock on stream is' : 'No clock is';
    const howToMake = `To make it, give its size: clock ${quoted(name)} of=${USUAL_SEGMENTS}`;
    notNow('unknown-clock', `${none} called ${name}.${meant ? ` Did you mean ${meant}?` : ''}`, howToMake);
  }
  mustBeFree(turn.state, name);
  return { id: turn.id(), name, filled: 0, of: USUAL_SEGMENTS };
}

function changed(turn: Turn, was: StoredClock, { of = was.of, change = 0, filled, rename }: Asked): StoredClock {
  if (filled !== undefined && filled > of) {
    notUnderstood('bad-number', `A clock of ${plural(of, 'segment')} cannot have ${filled} filled.`);
  }
  const from = filled ?? Math.min(was.filled, of);
  if (change > 0 && from === of) notNow('clock-full', `${was.name} is full already.`);
  if (change < 0 && from === 0) notNow('clock-empty', `${was.name} is empty already.`);
  if (rename) mustBeFree(turn.state, rename, was);
  return { id: was.id, name: rename || was.name, filled: Math.max(0, Math.min(of, from + change)), of };
}

function put({ state }: Turn, clock: StoredClock, secret: boolean): void {
  const [list, most] = secret ? [state.secretClocks, CLOCK_LIMITS.secret] : [state.clocks, CLOCK_LIMITS.onStream];
  const at = list.findIndex(({ id }) => id === clock.id);
  if (at < 0 && list.length >= most) {
    notNow(
      'too-many-clocks',
      `That is over the limit of ${most} clocks ${secret ? 'in secret' : 'on stream'}. Remove one first.`,
    );
  }
  list[at < 0 ? list.length : at] = clock;
}

/** `was` is the clock as the stream had it, if it had it. */
function announce(turn: Turn, now: StoredClock, was: StoredClock | undefined): void {
  if (was && was.name !== now.name) turn.note(`The clock ${was.name} is now called ${now.name}.`);
  if (isFull(now) && !(was && isFull(was))) {
    const line = `${now.name}: ${standing(now)}. The clock is full.`;
    banner(turn, now.name, { text: line, aside: 'The clock is full', tone: 'doom', moment: 'clock-full' });
  } else turn.note(`${was ? '' : 'A clock appears. '}${now.name}: ${standing(now)}.`);
}

function refuseAtOdds({ secret, caller }: Turn, { show, hide, remove }: Asked): void {
  if (show && (hide || remove || secret))
    notUnderstood('two-readings', 'A clock cannot be shown and kept off the stream at once.');
  if (hide && caller.chat) notUnderstood('secret-in-chat', 'Chat is public, so a clock is hidden from your page.');
}

export const clock = command({
  name: 'clock',
  about: `Make a clock, of ${USUAL_SEGMENTS} segments unless you say, or move it. One that is made with secret stays yours alone until you show it.`,
  who: 'gm',
  parts: PARTS,
  run(turn, asked) {
    const { state } = turn;
    const { name, of, rename, show, hide, remove } = asked;
    refuseAtOdds(turn, asked);
    const found = findClock(state, name);
    const onStream = state.clocks.find((each) => each === found);
    const was = (turn.caller.chat ? onStream : found) ?? newClock(turn, asked);
    if (onStream && turn.secret && (rename || hide || remove || (of ?? was.of) !== was.of)) {
      notNow('not-secret', `${was.name} is on stream, so only its filled segments can change in secret.`);
    }
    const secret = hide || (found ? !onStream && !show : turn.secret);
    // Every entry about a secret clock looks the same from outside, whether or not it says `secret`.
    if (!onStream) turn.secret = false;

    const now = changed(turn, was, asked);
    const isOther = ({ id }: StoredClock): boolean => id !== now.id;
    if (remove || secret) state.clocks = state.clocks.filter(isOther);
    if (remove || !secret) state.secretClocks = state.secretClocks.filter(isOther);
    if (!remove) put(turn, now, secret);

    // Hiding reads as removing does, so nobody can tell that the clock runs on.
    if (onStream && (remove || secret)) turn.note(`The clock ${was.name} is taken off the stream.`);
    else if (!secret) announce(turn, now, onStream);
    if (secret && remove) tellGm(turn, `The secret clock ${was.name} is removed.`);
    else if (secret)
      tellGm(turn, `${now.name}, in secret: ${standing(now)}.${isFull(now) ? ' The clock is full.' : ''}`);
  },
});

export const CLOCK_MOMENTS: Record<string, Moment> = {
  'clock-full': { label: 'A clock fills', effect: 'omen', story: { heading: 'Time ran out', rank: 3.5, tone: 'doom' } },
};
