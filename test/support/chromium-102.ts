import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import which from 'which';

/** Debian's own Python, since only that finds Debian's Qt. */
const PYTHON = '/usr/bin/python3';
const VIEWER = fileURLToPath(new URL('chromium-102.py', import.meta.url));

export const hasChromium102 =
  Boolean(which.sync('xvfb-run', { nothrow: true })) &&
  spawnSync(PYTHON, ['-c', 'import PyQt6.QtWebEngineWidgets']).status === 0;

/** Opens a page in Debian 12's Qt WebEngine, which is one version behind the Chromium in OBS 28 to 30. */
export function openInChromium102(url) {
  const viewer = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x720x24', PYTHON, VIEWER, url], {
    env: {
      ...process.env,
      QTWEBENGINE_CHROMIUM_FLAGS: '--no-sandbox --disable-gpu --autoplay-policy=no-user-gesture-required',
    },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const closed = once(viewer, 'close');
  onTestFinished(async () => {
    viewer.stdin.end();
    await closed;
  });
  const errors = [];
  let answer;
  createInterface(viewer.stdout).on('line', (line) => {
    const message = JSON.parse(line);
    if ('error' in message) errors.push(message.error);
    else answer(message.value);
  });
  const evaluate = (script) =>
    new Promise((resolve) => {
      answer = resolve;
      viewer.stdin.write(`${JSON.stringify(script)}\n`);
    });
  return { evaluate, errors };
}
