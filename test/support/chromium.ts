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
export const launchChromium = (args = [], executablePath = findChromium()) =>
  chromium.launch({ executablePath, args: ['--disable-gpu-compositing', '--disable-quic', ...args] });

/** The same engine without the browser's windows and toolbars, which opens a page for about half the work. */
const findHeadlessShell = () => which.sync('chromium-headless-shell', { nothrow: true });

const running = new Map();

/** One browser for each set of flags, which lasts as long as this process. A test closes the contexts that it opens. */
export function sharedChromium(args = []) {
  const key = args.join(' ');
  if (!running.has(key)) {
    running.set(key, launchChromium(args, process.env.CHROMIUM || findHeadlessShell() || findChromium()));
  }
  return running.get(key);
}
