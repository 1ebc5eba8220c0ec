import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { reference } from '../../scripts/reference.ts';

const MANUAL = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md') && name !== 'README.md')
  .map((name) => name.replaceAll(sep, '/'));
const PAGES = ['README.md', 'CHANGELOG.md', 'docs/README.md', ...MANUAL.map((page) => `docs/${page}`)];

const read = (page) => readFileSync(page, 'utf8');

/** The anchors that GitHub makes of a page's headings. */
function anchors(page) {
  const prose = read(page).replace(/^```.*?^```/gms, '');
  return [...prose.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchors(target).includes(anchor));
}

test('the command reference is current (npm run reference writes it)', () => {
  expect(read('docs/reference/commands.md')).toBe(reference());
});

test.each(PAGES)('every link and picture in %s leads to a file, and to a heading if it names one', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test("the manual's front page lists every page", () => {
  expect(MANUAL.filter((page) => !read('docs/README.md').includes(`(${page})`))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(MANUAL.filter((page) => !read('README.md').includes(`(docs/${page})`))).toEqual([]);
});
