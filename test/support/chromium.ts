import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import which from 'which';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
  `${process.env['PROGRAMFILES(X86)']}\\Microsoft\\Edge\\Application\\msedge.exe`,
];

export function findChromium() {
  const found = [
    process.env.CHROMIUM,
    ...ON_PATH.map((name) => which.sync(name, { nothrow: true })),
    ...INSTALLED,
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium. Run "npx playwright-core install chromium", or install Chrome, or set CHROMIUM to its path.',
  );
}

/** Compositing is in software, as in OBS without browser acceleration. */
const launch = (executablePath, args) =>
  chromium.launch({ executablePath, args: ['--disable-gpu-compositing', '--disable-quic', ...args] });

/** The whole browser, for the benchmarks and the manual's pictures. */
export const launchChromium = (args = []) => launch(findChromium(), args);

/**
 * Tests prefer the headless shell: the same engine without windows and toolbars, which opens a page for a third of
 * the work. Playwright's own download includes one, and uses it when it is given no path.
 */
function findForTests() {
  const named = process.env.CHROMIUM || which.sync('chromium-headless-shell', { nothrow: true });
  if (named) return named;
  return existsSync(chromium.executablePath()) ? undefined : findChromium();
}

const running = new Map();

/** One browser for each set of flags, which lasts as long as this process. A test closes the pages that it opens. */
export function sharedChromium(args = []) {
  const key = args.join(' ');
  if (!running.has(key)) running.set(key, launch(findForTests(), args));
  return running.get(key);
}
