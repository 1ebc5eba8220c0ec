import type { Game } from '../../engine/game.ts';
import type { Beat } from '../../engine/screen/beats.ts';
import { calledSo } from '../../engine/text.ts';
import type { GameSession, RecapCard } from '../../wire/recap.ts';
import { chaptersOf } from './chapters.ts';
import { luckOf, spreadsOf, thrownIn } from './dice.ts';
import type { Aired } from './sessions.ts';

export interface Recap {
  card: RecapCard;
  chapters: string;
  startedAt: number;
  milliseconds: number;
  /** The headings of each character's `counts`. */
  counted: string[];
  characters: { name: string; rolls: number; counts: number[]; luck: number | null }[];
}

type Line = RecapCard['chart']['lines'][number];

/** The end card is sent to every screen, and a chart is only so wide. */
const STEPS_ACROSS = 200;

/** Each character's line: the gauge's value at each change. One who comes back under a new id keeps theirs. */
function linesOf(aired: readonly Aired[], gauge: string, shareAt: (at: number) => number): Map<string, Line> {
  const lines = new Map<string, Line>();
  for (const { at, changes } of aired) {
    for (const { id, name, values } of changes?.characters ?? []) {
      const line = lines.get(id) ?? calledSo([...lines.values()], name) ?? { name, points: [] };
      const { points } = line;
      const value = values[gauge];
      const share = Math.round(shareAt(at) * STEPS_ACROSS) / STEPS_ACROSS;
      if (typeof value === 'number') {
        if (points.length > 1 && points.at(-1)?.[0] === share) points.pop();
        points.push([share, value]);
      }
      line.name = name;
      lines.set(id, line);
    }
  }
  return lines;
}

function factsOf({ counted, characters }: Pick<Recap, 'counted' | 'characters'>, rolls: number): RecapCard['facts'] {
  const byLuck = characters.filter(({ luck }) => luck !== null).sort((a, b) => (b.luck ?? 0) - (a.luck ?? 0));
  const [luckiest, cursed] = [byLuck[0], byLuck.at(-1)];
  const fortunes =
    luckiest && cursed && luckiest.luck !== cursed.luck
      ? [
          { label: 'Luckiest', value: luckiest.name },
          { label: 'Most cursed', value: cursed.name },
        ]
      : [];
  const totals = counted.map((label, at) => ({
    label,
    value: String(characters.reduce((sum, { counts }) => sum + (counts[at] ?? 0), 0)),
  }));
  return [...fortunes, ...totals, { label: 'Rolls', value: String(rolls) }];
}

export function recapOf(game: Game, { title, startedAt }: GameSession, aired: readonly Aired[]): Recap {
  const milliseconds = Math.max(0, (aired.at(-1)?.at ?? startedAt) - startedAt);
  const shareAt = (at: number): number => Math.min(1, Math.max(0, (at - startedAt) / (milliseconds || 1)));
  const lines = linesOf(aired, game.gauge.value, shareAt);
  const beats = aired.flatMap((entry) => entry.beats);
  const rolls = beats.filter((beat) => beat.kind === 'roll').filter((roll) => thrownIn(roll).length);

  const headingOf = ({ moment }: Beat): string | undefined => game.moments[moment ?? '']?.counted;
  const counted = [...new Set(Object.values(game.moments).flatMap((moment) => moment.counted ?? []))];
  const party = [...new Set(lines.values())];
  const characters = party.map((line) => {
    const isTheirs = ({ subject }: Beat): boolean => lines.get(subject ?? '') === line;
    const own = rolls.filter(isTheirs);
    const counts = counted.map(
      (heading) => beats.filter((beat) => isTheirs(beat) && headingOf(beat) === heading).length,
    );
    return { name: line.name, rolls: own.length, counts, luck: luckOf(own) };
  });

  const chart = { label: game.gauge.label, lines: party.filter(({ points }) => points.length) };
  return {
    card: { title, chart, facts: factsOf({ counted, characters }, rolls.length), spreads: spreadsOf(rolls) },
    chapters: chaptersOf(title, aired, game),
    startedAt,
    milliseconds,
    counted,
    characters,
  };
}
