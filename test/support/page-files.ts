import { readFile } from 'node:fs/promises';
import { button } from './pages.ts';

/** Presses a button, and picks a file in the window that opens. */
export async function pickFile(page, buttonName, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, buttonName).click()]);
  await chooser.setFiles({ name, buffer, mimeType: name.endsWith('.jpg') ? 'image/jpeg' : '' });
}

export async function dropFile(target, name, buffer) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...buffer]],
  );
  for (const type of ['dragover', 'drop']) await target.dispatchEvent(type, { dataTransfer });
}

/** Presses a button, and gives the file that the browser saves. */
export async function savedBy(page, buttonName) {
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, buttonName).click()]);
  return { name: saved.suggestedFilename(), buffer: await readFile(await saved.path()) };
}
