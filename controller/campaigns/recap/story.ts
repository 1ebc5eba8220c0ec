import { STORY } from '../../../engine/kit/story.ts';
import type { Moment, StoryPart } from '../../../engine/play/game.ts';
import type { Beat, RollBeat } from '../../../engine/screen/beats.ts';
import { listed, sentence } from '../../../engine/text.ts';
import { WORDING_LIMITS } from '../../../wire/full-screen.ts';
import type { StoryLine } from '../../../wire/recap.ts';
import { headlineOf } from './headline.ts';
import type { Party } from './party.ts';
import type { PublicEntry } from './sessions.ts';

const MOST_LINES = 5;
/** A line tells of this many, and counts the rest. Nobody who fell is left out, at a table of the usual size. */
const MOST_TOLD = { usual: 2, fallen: 6 };
const MOST_NAMED = 2;
const MOST_CARDS = 3;
const MOST_SUMMARISED = 4;

/** What befell one character, foe or the whole table, under one heading. */
interface Thread {
  part: StoryPart;
  /** The latest beat of it, and that beat's place in the game session. */
  beat: Beat;
  order: number;
  /** How often they did each thing. */
  deeds: Map<string, number>;
  /** The titles of the last few cards that they were dealt. */
  cards: string[];
  /** A foe's name, if its entrance or its card has given it. */
  foe?: string;
}

const keyOf = (character: string | undefined, { heading }: StoryPart): string => `${character} ${heading}`;
const times = (count: number): string => ['', '', ' twice'][count] ?? ` ${count} times`;
const countIn = ({ deeds }: Thread): number => [...deeds.values()].reduce((sum, count) => sum + count, 0);

/** The story of a game session: who fell, who was tempted, the turning roll, and whatever else its game holds dear. */
export class Story {
  private readonly threads = new Map<string, Thread>();
  private turning?: Thread & { weight: number };
  private order = 0;

  constructor(
    private readonly moments: Record<string, Moment>,
    private readonly party: Party,
  ) {}

  add({ beats, changes }: PublicEntry): void {
    for (const { id, revived } of changes?.characters ?? []) if (revived) this.threads.delete(keyOf(id, STORY.fallen));
    for (const beat of beats) {
      this.order++;
      if (beat.kind === 'roll') this.weigh(beat, beats);
      for (const [moment, count] of Object.entries(beat.counts ?? { [beat.moment ?? '']: 1 })) {
        const part = this.moments[moment]?.story;
        if (part) this.follow(part, beat, count);
      }
    }
  }

  lines(): StoryLine[] {
    const threads = this.ranked();
    const parts = new Map(threads.map(({ part }) => [part.heading, part]));
    return [...parts.values()].slice(0, MOST_LINES).map(({ heading, tone }) => {
      // Foes of one name may come more than once in an evening.
      const under = threads.filter(({ part }) => part.heading === heading);
      const all = [...new Map(under.map((thread) => [this.tell(thread), thread])).values()];
      const told = all.slice(0, heading === STORY.fallen.heading ? MOST_TOLD.fallen : MOST_TOLD.usual);
      const others = all.slice(told.length).map(({ beat }) => this.party.withId(beat.subject)?.name);
      const named = others.length <= MOST_NAMED && others.every((name) => name !== undefined);
      const rest = others.length ? [sentence(named ? `Also ${listed(others)}` : `And ${others.length} more`)] : [];
      const who = told.flatMap((thread) => {
        const id = thread.beat.subject;
        return id ? { id, name: this.nameIn(thread), foe: !this.party.withId(id) } : [];
      });
      return { heading, text: [...told.map((thread) => this.tell(thread)), ...rest].join(' '), tone, who };
    });
  }

  /** The greatest things that fit on the screen before the next show, in the order that they happened. */
  summary(): string {
    const threads = this.ranked().filter((thread) => thread !== this.turning);
    const isFirst = (thread: Thread): boolean =>
      thread.part === STORY.fallen || thread === threads.find(({ part }) => part.heading === thread.part.heading);
    const told = threads.filter(isFirst).slice(0, MOST_SUMMARISED);
    const text = (): string =>
      [...told]
        .sort((one, other) => one.order - other.order)
        .map((thread) => this.tell(thread))
        .join(' ');
    while (text().length > WORDING_LIMITS.lastTime) told.pop();
    return text();
  }

  private follow(part: StoryPart, beat: Beat, count: number): void {
    const { subject } = beat;
    // A foe has one thread, so its defeat takes the place of its entrance.
    const key = this.party.withId(subject) ? keyOf(subject, part) : (subject ?? `${part.heading} ${beat.text}`);
    const earlier = this.threads.get(key);
    const isFoe = subject !== undefined && !this.party.withId(subject);
    if (isFoe && part !== STORY.met && part !== STORY.beaten) return;
    const deeds = (!isFoe && earlier?.deeds) || new Map<string, number>();
    const deed = part.does ?? '';
    deeds.set(deed, Math.max(0, (deeds.get(deed) ?? 0) + count));
    const dealt = !isFoe && beat.kind === 'card' ? [beat.title] : [];
    const cards = [...new Set([...(earlier?.cards ?? []), ...dealt])].slice(-MOST_CARDS);
    const names = beat.kind === 'card' || (beat.kind === 'banner' && part === STORY.met);
    const foe = names ? beat.title : earlier?.foe;
    // A correction changes the count, and is not itself told.
    this.threads.set(key, count < 0 && earlier ? earlier : { part, beat, order: this.order, deeds, cards, foe });
  }

  /** The turning roll is the one with the gravest consequence and then the closest, or else the latest. */
  private weigh(roll: RollBeat, entry: Beat[]): void {
    const { outcome, target, total, slow, effect, dice, subject } = roll;
    if (!outcome || !dice.length || effect === 'tempt' || !this.party.withId(subject)) return;
    const ranks = entry
      .slice(entry.indexOf(roll))
      .flatMap(({ moment }) => this.moments[moment ?? '']?.story?.rank ?? []);
    const weight = 10 - Math.min(10, ...ranks) + (slow ? 5 : 0) + 1 / (2 + Math.abs(total - (target ?? total)));
    if (weight < (this.turning?.weight ?? 0)) return;
    this.turning = {
      part: STORY.turningRoll,
      beat: roll,
      order: this.order,
      deeds: new Map([['', 1]]),
      cards: [],
      weight,
    };
  }

  private ranked(): Thread[] {
    return [...this.threads.values(), ...(this.turning ? [this.turning] : [])]
      .filter((thread) => countIn(thread) > 0)
      .sort(
        (one, other) => one.part.rank - other.part.rank || countIn(other) - countIn(one) || other.order - one.order,
      );
  }

  private nameIn({ beat, foe }: Thread): string | undefined {
    return this.party.withId(beat.subject)?.name ?? foe;
  }

  private tell(thread: Thread): string {
    const { part, beat, deeds, cards } = thread;
    if (beat.kind === 'card' && !beat.subject) return sentence(this.moments[beat.moment ?? '']?.label ?? beat.title);
    // A banner's text may go on to the blow that did it.
    if (!part.does) return sentence(beat.kind === 'banner' ? beat.title : headlineOf(beat));
    if (part === STORY.met && beat.kind !== 'card') return beat.text;
    const done = [...deeds].flatMap(([deed, count]) => (count ? `${deed}${times(count)}` : []));
    return sentence(`${this.nameIn(thread)} ${listed(done)}${cards.length ? `: ${listed(cards)}` : ''}`);
  }
}
