import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Timecode from 'timecode-boss';
import { expect, test } from 'vitest';
import { anEvening, stopTheClock } from '../controller/markers/evening.ts';

/** Where Debian's openshot-qt puts it. */
const IMPORTER = '/usr/lib/python3/dist-packages/openshot_qt/classes/importers/edl.py';
const READER = fileURLToPath(new URL('../support/openshot-edl.py', import.meta.url));
const MARKERS = 1001;
const APART = 36;

stopTheClock();

test.skipIf(!existsSync(IMPORTER))(
  'OpenShot reads a thousand markers over ten hours, at every frame rate',
  async () => {
    const { table, play } = await anEvening();
    await play('session start');
    for (let count = 0; count < MARKERS; count++) await play('marker 幽霊 | again', APART);
    const file = join(table.dataDir, 'markers.edl');

    for (const fps of [23.976, 24, 25, 29.97, 30, 50, 59.94, 60]) {
      writeFileSync(file, await table.api('GET', `/recaps/latest/markers.edl?fps=${fps}&offset=2`));
      const clips = JSON.parse(execFileSync('/usr/bin/python3', ['-X', 'utf8', READER, IMPORTER, file]));
      const rate = Number.isInteger(fps) ? fps : Math.round(fps) / 1.001;
      const frameOf = (timecode) =>
        new Timecode(timecode, fps).frameCount() - new Timecode('01:00:00:00', fps).frameCount();
      const frames = Array.from({ length: MARKERS }, (_, at) => Math.round((at * APART + 2) * rate));
      expect(clips.map((clip) => frameOf(clip['001'].V.timeline_position))).toEqual(frames);
      expect(clips.map((clip) => frameOf(clip['001'].V.timeline_position_end) - 1)).toEqual(frames);
      expect(clips[0]).toMatchObject({
        title: expect.stringMatching(/Session 1$/),
        fcm: fps === 29.97 || fps === 59.94 ? 'DROP FRAME' : 'NON-DROP FRAME',
      });
    }
  },
);
