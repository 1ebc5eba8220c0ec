import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cuesOf, EMPTY_TIMELINE, schedule } from '../../../controller/show/cues.ts';
import { Scheduler } from '../../../controller/show/scheduler.ts';
import { EVERYONE, GM } from '../../../engine/play/audience.ts';
import { inSecret } from '../../../engine/secrets/secret-entry.ts';
import { PACE } from '../../../wire/cue.ts';

const die = { sides: 6, value: 3, kept: true, role: 'normal' };
const roll = (more = {}) => ({ kind: 'roll', text: 'A roll.', dice: [die, die], ...more });
const banner = (more = {}) => ({ kind: 'banner', text: 'A banner.', title: 'Doom', ...more });
const card = { kind: 'card', text: 'A card.' };
const note = { kind: 'note', text: 'A note.' };

/** Each cue with its times counted from 0, for entries sent `gap` apart. */
function play(entries, gap = 0) {
  let timeline = EMPTY_TIMELINE;
  return entries.map((beats, index) => {
    const now = index * gap;
    const next = schedule(timeline, beats, now);
    timeline = next.timeline;
    const shifted = ({ start, reveal, end }) => ({ start: start + now, reveal: reveal + now, end: end + now });
    return { ...shifted(next.cue), slots: next.cue.slots.map((slot) => ({ ...slot, ...shifted(slot) })) };
  });
}

describe('cues', () => {
  it('plays a roll and its banner unhurried on an empty stage', () => {
    const over = PACE.throw + PACE.hold;
    expect(play([[roll(), note, banner()]])[0]).toEqual({
      start: 0,
      reveal: over,
      end: over + PACE.banner,
      slots: [
        { beat: 0, start: 0, reveal: PACE.throw, end: over },
        { beat: 2, start: over, reveal: over, end: over + PACE.banner },
      ],
    });
  });

  it.each([0, 0.1])('shortens every length in proportion at a pace of %d', (pace) => {
    const { cue } = schedule(EMPTY_TIMELINE, [roll(), banner()], 0, pace);
    expect(cue.slots.map(({ reveal, end }) => [reveal, end])).toEqual([
      [PACE.throw * pace, (PACE.throw + PACE.hold) * pace],
      [(PACE.throw + PACE.hold) * pace, (PACE.throw + PACE.hold + PACE.banner) * pace],
    ]);
  });

  it('gives marked dice time to light up, and less to a roll that throws nothing', () => {
    const [marked] = play([[roll({ dice: [{ ...die, mark: 'hit' }, die] })]]);
    const [called] = play([[roll({ dice: [{ ...die, motion: 'dragged' }] })]]);
    expect([marked.reveal, called.reveal]).toEqual([PACE.throw + PACE.mark, PACE.noThrow]);
  });

  it('reveals a card once it has turned', () => {
    expect(play([[card]])[0]).toMatchObject({ start: 0, reveal: PACE.turn, end: PACE.card });
  });

  it('does not hurry rolls that come one after another', () => {
    const cues = play(Array(30).fill([roll()]), 3300);
    expect(cues.map(({ start, reveal }) => reveal - start)).toEqual(Array(30).fill(PACE.throw));
  });

  it('gives each of twenty rolls at once more than a second', () => {
    const cues = play(Array(20).fill([roll()]));
    expect(Math.min(...cues.map(({ start, end }) => end - start))).toBeGreaterThan(1000);
  });

  it('shows any twenty entries in order within 30 s', () => {
    const beat = fc.constantFrom(roll(), roll({ group: 'a' }), roll({ group: 'b' }), banner(), card, note);
    const entries = fc.array(fc.array(beat, { minLength: 1, maxLength: 6 }), { minLength: 20, maxLength: 20 });
    fc.assert(
      fc.property(entries, (given) => {
        const cues = play(given);
        const slots = cues.flatMap((cue) => cue.slots);
        expect(slots).toHaveLength(given.flat().filter((each) => each !== note).length);
        expect(slots.every(({ start, end }) => end > start)).toBe(true);
        expect(Math.max(...cues.map(({ end }) => end))).toBeLessThan(30_000);
        for (const times of [cues.map(({ reveal }) => reveal), slots.map(({ start }) => start)]) {
          expect(times).toEqual(times.toSorted((a, b) => a - b));
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('never falls more than a minute behind a flood', () => {
    expect(play(Array(5000).fill([roll(), banner()])).at(-1).end).toBeLessThanOrEqual(60_000);
  });

  it('lets the answers to one ask share the stage, and nothing else', () => {
    const [first, second, other] = play([[roll({ group: 'a' })], [roll({ group: 'a' })], [roll({ group: 'b' })]], 500);
    expect(second).toMatchObject({ start: 500, reveal: 500 + PACE.throw });
    expect(second.start).toBeLessThan(first.end);
    expect(other.start).toBe(second.end);
  });

  it('reveals an entry of notes right after the entry before it', () => {
    expect(play([[note]])[0]).toEqual({ start: 0, reveal: 0, end: 0, slots: [] });
    expect(play([[roll()], [note]], 200)[1].reveal).toBe(PACE.throw);
  });
});

describe('the scheduler', () => {
  const moments = { doom: { label: 'Doom', explains: 'Doom is bad.' } };
  const explained = (scheduler, beat) => scheduler.cue([{ beat }], moments).slots[0]?.explains;

  it('explains a moment once an evening', () => {
    const scheduler = new Scheduler();
    const doom = banner({ moment: 'doom' });
    expect([explained(scheduler, doom), explained(scheduler, doom)]).toEqual(['Doom is bad.', undefined]);
    explained(scheduler, { ...note, moment: 'session-start' });
    expect(explained(scheduler, doom)).toBe('Doom is bad.');
    scheduler.clear();
    expect(explained(scheduler, doom)).toBe('Doom is bad.');
  });

  it('times a secret by its stand-in, and points each audience at its own beats', () => {
    const told = [{ beat: card, only: [] }, { beat: roll(), only: [], standIn: note }, { beat: banner() }];
    const cue = new Scheduler().cue(told, {});
    expect(cuesOf(cue, told)(EVERYONE, false).slots).toEqual([{ beat: 1, start: 0, reveal: 0, end: PACE.banner }]);
    expect(cuesOf(cue, told)(GM, false).slots).toEqual([{ beat: 2, start: 0, reveal: 0, end: PACE.banner }]);
  });

  it('gives no slot to a cover that an insider does not get', () => {
    const told = inSecret([{ beat: roll() }, { beat: card, only: [], standIn: banner() }], 'Ada', () => ['ada']);
    const cue = new Scheduler().cue(told, {});
    expect(cuesOf(cue, told)(EVERYONE, false).slots).toEqual([{ beat: 0, start: 0, reveal: 0, end: PACE.banner }]);
    expect(cuesOf(cue, told)(GM, false).slots).toEqual([]);
  });

  it('keeps the sender waiting 3 s at most', () => {
    const told = [{ beat: card }, { beat: roll() }];
    const cue = new Scheduler().cue(told, {});
    expect(cuesOf(cue, told)(GM, false).reveal).toBe(PACE.card + PACE.throw);
    expect(cuesOf(cue, told)(GM, true).reveal).toBe(3000);
  });
});
