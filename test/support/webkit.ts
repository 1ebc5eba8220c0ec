import { spawn } from 'node:child_process';
import { once } from 'node:events';
import getPort from 'get-port';
import { expect, onTestFinished } from 'vitest';
import which from 'which';
import { removeFolder, tempFolder } from './controller.ts';

export const hasWebKit = ['WebKitWebDriver', 'xvfb-run'].every((name) => which.sync(name, { nothrow: true }));

/** WebKitGTK, which shares Safari's engine, on a screen of its own and driven over WebDriver. Elements are found by XPath. */
export async function startWebKit() {
  const [port, home] = [await getPort(), tempFolder()];
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  onTestFinished(async () => {
    process.kill(-driver.pid);
    await once(driver, 'exit');
    removeFolder(home);
  });

  async function post(path, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  await expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/status`)).ok).toBe(true);
  const { sessionId } = await post('/session', { capabilities: { alwaysMatch: { timeouts: { implicit: 60_000 } } } });
  const session = (path, body) => post(`/session/${sessionId}${path}`, body);
  const element = async (value) => Object.values(await session('/element', { using: 'xpath', value }))[0];
  return {
    goto: (url) => session('/url', { url }),
    reload: () => session('/refresh'),
    evaluate: (script) => session('/execute/sync', { script: `return ${script}`, args: [] }),
    click: async (xpath) => session(`/element/${await element(xpath)}/click`),
  };
}
