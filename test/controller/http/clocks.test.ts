import { expect, onTestFinished, test } from 'vitest';
import { startController } from '../../support/controller.ts';

test('clocks outlast undo, a restart and an export, and a secret one reaches nobody on the way', async () => {
  const controller = await startController({ pace: 0 });
  onTestFinished(() => controller.stop());
  await controller.command('add Tacha');
  const { key } = await controller.seat('Tacha');
  const screens = [];
  for (const hello of [{}, { key }, { key: controller.gmKey, hideSecrets: true }]) {
    screens.push(await controller.listen(hello));
    await screens.at(-1).next('view');
  }
  const made = await controller.command('clock Xyzzy of=4 secret');
  for (const line of ['clock Xyzzy +2', 'undo', 'redo', 'clock Dawn +1', 'clock Dawn +1', 'undo'])
    await controller.command(line);
  // Without the entry that made it, the later tick would make a public clock.
  expect((await controller.attempt(`undo ${made.seq}`)).status).toBe(409);
  const last = await controller.command('location Room 13');
  for (const screen of screens) {
    await screen.next('entry', ({ entry }) => entry.seq === last.seq);
    expect(JSON.stringify(screen.messages)).not.toMatch(/xyzzy/i);
  }
  expect(JSON.stringify([await controller.log(key), await controller.table(key)])).not.toMatch(/xyzzy/i);

  await controller.restart();
  await controller.api('POST', '/import', await controller.api('GET', '/export'));
  const dawn = { name: 'Dawn', filled: 1, of: 6 };
  expect(await controller.table(null)).toMatchObject({ location: 'Room 13', clocks: [dawn] });
  expect((await controller.table()).clocks).toMatchObject([{ name: 'Xyzzy', filled: 2, of: 4, secret: true }, dawn]);
});
