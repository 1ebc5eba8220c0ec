// Films the real overlay for the README. Needs ffmpeg. Run `npm run build`, then `npx tsx scripts/picture-overlay.ts`.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { removeFolder, tempFolder } from '../test/support/controller.ts';
import { image, onSet, type Table } from './picture-taking.ts';

const FRAME_MS = 60;
const scene = [
  'party',
  'add Odile rating=2',
  'set Tacha doom=1',
  'set Stevin doom=3',
  'set Odile doom=6 physical=4',
  'wound Odile 3',
  'roll as=Odile dice=1,1,1,1',
  'foe "The Nanny" rating=4',
  (table: Table) => table.api('PATCH', '/cast/Odile', { lastWords: 'Tell them I found the way out.' }),
];

const frames = tempFolder();
let filmed = 0;

await onSet({ game: 'house', seed: 1, scene }, async ({ send, wait, save }) => {
  async function film(milliseconds: number): Promise<void> {
    for (let gone = 0; gone < milliseconds; gone += FRAME_MS) {
      await wait(FRAME_MS);
      await save(join(frames, `${filmed++}.jpg`));
    }
  }

  await film(300);
  await film((await send('roll as=Stevin vs 3 "forces the cellar door"', [4, 1, 3])).end + 200);
  await save(image('overlay.jpg'));
  await film((await send('call as=Stevin')).end - 1200);
  await film((await send('reveal Nanny')).end - 1200);
  await send('death Odile');
  await film(1200);
  await film((await send('roll as=Odile', [2, 1, 3, 1])).end - 1500);
});

const input = ['-framerate', String(1000 / FRAME_MS), '-i', join(frames, '%d.jpg')];
const webp = ['-vf', 'scale=880:-1:flags=lanczos', '-c:v', 'libwebp_anim', '-q:v', '90', '-loop', '0'];
execFileSync('ffmpeg', ['-v', 'error', '-y', ...input, ...webp, image('overlay.webp')]);
removeFolder(frames);
