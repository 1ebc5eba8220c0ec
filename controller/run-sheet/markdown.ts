import type { Token } from 'markdown-it';
import { clean, isLongerThan } from '../../engine/text.ts';
import { RUN_SHEET_LIMITS as LIMITS } from '../../wire/run-sheet.ts';
import { tooLarge } from '../body.ts';
import { Problem } from '../problem.ts';
import { inSlices } from '../slices.ts';
import { doesNotFit } from './editing.ts';
import type { NewScene } from './new-scenes.ts';

/** It takes up the lines from the one up to the other. */
interface Heading {
  level: number;
  /** As it was written, with its emphasis and links. */
  source: string;
  from: number;
  to: number;
}

const UNTITLED = 'Notes';
const LINES_A_SLICE = 200;
/** A list or a code block of more lines than this is parsed in parts, to bound the work of a slice. */
const LONGEST_BLOCK = 1000;
const MOST_LINES = 50_000;

const parser = async () => new (await import('markdown-it')).default('commonmark', { html: false });
type Parser = Awaited<ReturnType<typeof parser>>;

/** Parses some lines at a time. The last block of each lot may go on, so the next lot starts with it. */
function* headingsIn(lines: string[], markdown: Parser): Generator<Heading[]> {
  let from = 0;
  let count = LINES_A_SLICE;
  while (from < lines.length) {
    const tokens: Token[] = [];
    markdown.block.parse(lines.slice(from, from + count).join('\n'), markdown, {}, tokens);
    const isLast = from + count >= lines.length || count > LONGEST_BLOCK;
    const settled = isLast ? count : (tokens.findLast(({ level, map }) => level === 0 && map)?.map?.[0] ?? count);
    yield tokens.flatMap(({ type, level, map, tag }, at) =>
      type === 'heading_open' && level === 0 && map && map[0] < settled
        ? { level: Number(tag.slice(1)), source: tokens[at + 1]?.content ?? '', from: from + map[0], to: from + map[1] }
        : [],
    );
    from += settled;
    count = settled === 0 ? count * 2 : LINES_A_SLICE;
  }
}

/** The highest level parts the scenes. One heading that stands above all the others is the title of the whole. */
function sceneHeadings(headings: Heading[]): Heading[] {
  const highest = (some: Heading[]): number => some.reduce((least, { level }) => Math.min(least, level), Infinity);
  const [first, ...others] = headings;
  const hasTitle = first !== undefined && first.level < highest(others);
  const level = highest(hasTitle ? others : headings);
  return headings.filter((heading) => heading.level <= level);
}

function titleOf({ source }: Heading, markdown: Parser): string {
  const [inline] = markdown.parseInline(source.slice(0, LIMITS.title * 10), {});
  return clean((inline?.children ?? []).map(({ type, content }) => (type.endsWith('break') ? ' ' : content)).join(''));
}

const textOf = (lines: string[]): string =>
  lines
    .join('\n')
    .replace(/^\s*\n/, '')
    .trimEnd();

/** A heading that is too long for a title, or has a link, also stays in the notes. */
function sceneOf(heading: Heading, lines: string[], markdown: Parser): NewScene {
  const whole = titleOf(heading, markdown);
  const isCut = isLongerThan(LIMITS.title, whole);
  const title = isCut ? `${[...whole].slice(0, LIMITS.title - 1).join('')}…` : whole;
  const isWhole = !isCut && !heading.source.includes('](') && heading.source.length <= LIMITS.title * 10;
  return { title, notes: textOf(isWhole ? lines : [heading.source, ...lines]), steps: [] };
}

/** The properties that note-taking programs put at the top are no heading, though a line of dashes ends them. */
function withoutFrontMatter(lines: string[]): string[] {
  const end = lines[0]?.trim() === '---' && /^[\w-]+:/.test(lines[1] ?? '') ? lines.indexOf('---', 1) : -1;
  return end < 0 ? lines : lines.map((line, at) => (at <= end ? '' : line));
}

/** Scenes by the headings. What stands before the first is a scene too, so that nothing is lost. */
export async function scenesInMarkdown(text: string): Promise<NewScene[]> {
  const markdown = await parser();
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw tooLarge('notes are taken up to 50,000 lines at a time');
  const found: Heading[] = [];
  for await (const some of inSlices(headingsIn(withoutFrontMatter(lines), markdown))) found.push(...some);
  const headings = sceneHeadings(found);
  if (headings.length > LIMITS.scenes + 1)
    throw doesNotFit(
      `These notes have ${headings.length} headings, and a run sheet holds at most ${LIMITS.scenes} scenes.`,
    );

  const opening = textOf(lines.slice(0, headings[0]?.from));
  const scenes: NewScene[] = opening ? [{ title: UNTITLED, notes: opening, steps: [] }] : [];
  for await (const [at, heading] of inSlices(headings.entries()))
    scenes.push(sceneOf(heading, lines.slice(heading.to, headings[at + 1]?.from), markdown));

  // A title with nothing under it would be a scene with nothing in it, so it goes into the first scene's notes.
  const [title, first] = scenes;
  if (title && first && !opening && !title.notes && headings[0]?.level !== headings[1]?.level)
    scenes.splice(0, 2, { ...first, notes: textOf([`# ${headings[0]?.source}`, '', first.notes]) });

  if (scenes.length === 0) throw new Problem(400, 'no-notes', 'There is no text to make scenes of.');
  const long = scenes.find(({ notes }) => isLongerThan(LIMITS.notes, notes));
  if (!long) return scenes;
  const most = LIMITS.notes.toLocaleString('en');
  throw doesNotFit(
    `“${long.title}” has more than the ${most} characters that a scene’s notes may have. Part it with another heading.`,
  );
}
