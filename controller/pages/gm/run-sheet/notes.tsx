import MarkdownIt from 'markdown-it';
import { useMemo } from 'preact/hooks';

/** A tag stays text, a picture is only named, and a link leads only to the web. */
const markdown = new MarkdownIt({ html: false, breaks: true });
const { escapeHtml } = markdown.utils;
markdown.validateLink = (href) => /^https?:\/\//i.test(href);
Object.assign(markdown.renderer.rules, {
  image: (tokens, at) => `[${escapeHtml(tokens[at]?.content || 'A picture')}]`,
  link_open: (tokens, at) =>
    `<a target="_blank" rel="noreferrer" href="${escapeHtml(String(tokens[at]?.attrGet('href')))}">`,
  // The notes' own headings are no part of the page's outline.
  heading_open: () => '<p class="notes-heading">',
  heading_close: () => '</p>',
  // A column's alignment would be an inline style, which the page's policy forbids.
  th_open: () => '<th>',
  td_open: () => '<td>',
} satisfies typeof markdown.renderer.rules);

export function Notes({ text }: { text: string }) {
  const html = useMemo(() => markdown.render(text), [text]);
  return <div class="notes" dangerouslySetInnerHTML={{ __html: html }} />;
}
