import type { Paragraph, PhrasingContent, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';

// A transcript is built as a tree, and the library that writes it keeps users' words from being read as Markdown.

const OPTIONS = { bullet: '-' as const, extensions: [gfmToMarkdown()] };

/** What is false or empty is left out. */
export type Words = PhrasingContent | string | false | undefined;

const phrasing = (words: Words[]): PhrasingContent[] =>
  words.flatMap((each) => (!each ? [] : typeof each === 'string' ? { type: 'text', value: each } : each));

export const bold = (text: string): PhrasingContent => ({ type: 'strong', children: phrasing([text]) });
export const italic = (text: string): PhrasingContent => ({ type: 'emphasis', children: phrasing([text]) });
export const code = (value: string): PhrasingContent => ({ type: 'inlineCode', value });

export const paragraph = (...words: Words[]): Paragraph => ({ type: 'paragraph', children: phrasing(words) });
export const heading = (depth: 1 | 2, text: string): RootContent => ({
  type: 'heading',
  depth,
  children: phrasing([text]),
});
export const quote = (...children: Paragraph[]): RootContent => ({ type: 'blockquote', children });

export const list = (items: Paragraph[]): RootContent => ({
  type: 'list',
  spread: false,
  children: items.map((item) => ({ type: 'listItem', children: [item] })),
});

/** Text of several lines, which keeps its line breaks. */
export function paragraphsOf(text: string): Paragraph[] {
  return text
    .split(/\n\s*\n/)
    .filter((block) => block.trim())
    .map((block) => {
      const lines = block.trim().split('\n');
      return paragraph(...lines.flatMap((line, at): Words[] => [at > 0 && { type: 'break' }, line.trim()]));
    });
}

/** It ends in a blank line, so that pieces can follow each other. */
export const written = (children: RootContent[]): string => `${toMarkdown({ type: 'root', children }, OPTIONS)}\n`;
