import { describe, expect, it, onTestFinished } from 'vitest';
import { CAMPAIGN_MEDIA_LIMITS } from '../../../wire/limits.ts';
import { fetched, picture, upload, wav } from '../../support/media.ts';
import { handoutStep } from '../../support/stored-episode.ts';
import { emptyTable, refusal, seatedTable } from '../../support/table.ts';

const FULL = refusal(413, 'too-much-media');

/** The benchmark fills the real limits. */
function lower(limits) {
  const real = { ...CAMPAIGN_MEDIA_LIMITS };
  Object.assign(CAMPAIGN_MEDIA_LIMITS, limits);
  onTestFinished(() => Object.assign(CAMPAIGN_MEDIA_LIMITS, real));
}

/** A table whose cast, theme, log and run sheet each use one file, and a fifth that nothing uses. */
async function withFourFiles() {
  const { c, stevin } = await seatedTable();
  const [portrait, letter, map, spare] = await Promise.all(
    ['red', 'green', 'blue', 'gold'].map(async (colour) => upload(c, await picture(colour))),
  );
  const sound = await upload(c, wav());
  await c.api('PATCH', '/cast/Tacha', { portrait });
  await c.api('PATCH', '/theme', { sounds: { dice: sound } });
  await c.command(`handout "A letter" picture=${letter}`);
  await c.api('PUT', '/run-sheet/scenes/hall', { steps: [handoutStep('map', { title: 'A map', picture: map })] });
  const sizes = await Promise.all([portrait, letter, map, sound].map((id) => fetched(c, `/media/${id}`)));
  return { c, stevin, portrait, letter, map, spare, bytes: sizes.reduce((sum, { bytes }) => sum + bytes.length, 0) };
}

/** A theme's file or a run sheet's, saved at another table, with a sound that is new here. */
async function savedElsewhere(path) {
  const other = await emptyTable();
  const sound = await upload(other, wav(9));
  await other.api('PATCH', '/theme', { sounds: { dice: sound }, logo: await upload(other, await picture('pink')) });
  await other.api('PUT', '/run-sheet/scenes/attic', { steps: [{ id: 'creak', kind: 'sound', sound, name: 'Creak' }] });
  return (await fetched(other, path)).bytes;
}

describe.each(['bytes', 'files'])('a campaign with all the %s of media that it may have', (limit) => {
  async function full() {
    const table = await withFourFiles();
    lower(limit === 'bytes' ? { bytes: table.bytes } : { files: 4 });
    return table;
  }

  it('refuses another file at every way in, and changes nothing', async () => {
    const [theme, sheet] = [await savedElsewhere('/theme/file'), await savedElsewhere('/run-sheet/file')];
    const { c, stevin, spare } = await full();
    const own = await upload(c, await picture('white'), stevin);
    const before = (await fetched(c, '/export')).bytes.length;
    const { id: _, ...action } = handoutStep('more', { title: 'More', picture: spare });
    const answers = [
      await c.request('PATCH', '/cast/Stevin', { portrait: own }, stevin),
      await c.request('PATCH', '/theme', { logo: spare }),
      await c.request('PUT', '/theme/file', theme),
      await c.attempt(`handout "More" picture=${spare}`),
      await c.attempt(`amend 3 picture=${spare}`),
      await c.request('PUT', '/run-sheet/steps/more', { scene: 'hall', action }),
      await c.request('PUT', '/run-sheet/file?mode=add', sheet),
    ];
    expect(answers).toMatchObject(answers.map(() => FULL));
    expect((await fetched(c, '/export')).bytes).toHaveLength(before);
  });

  it('counts a file once, and an undone handout still, and may swap one file for another', async () => {
    const { c, portrait, letter, spare } = await full();
    await c.command('undo');
    expect(await c.request('PATCH', '/theme', { logo: spare })).toMatchObject(FULL);
    await c.api('PATCH', '/theme', { logo: letter });
    await c.api('POST', '/run-sheet/steps/map/play');
    await c.command(`handout "A likeness" picture=${portrait}`);
    await c.api('PATCH', '/theme', { logo: spare, sounds: null });
    expect(await c.api('GET', '/theme')).toMatchObject({ logo: spare });
  });
});

it('imports a campaign that is past the limit, which may then shrink but not grow', async () => {
  const { c, spare } = await withFourFiles();
  lower({ files: 2 });
  await c.api('POST', '/import', (await fetched(c, '/export')).bytes);
  await c.api('PATCH', '/theme', { title: 'Hollow Nights', sounds: null });
  const { body } = await c.request('PATCH', '/theme', { logo: spare });
  expect(body.error.message).toMatch(/^A campaign may use 2 pictures, sounds and fonts, and this would make 4\./);
});
