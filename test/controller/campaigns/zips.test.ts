import { hash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { zipOf } from '../../../controller/campaigns/files/zipping.ts';
import { campaignsOf, filesIn, quietFolder } from '../../support/backups.ts';
import { startController } from '../../support/controller.ts';
import { dress, dressOf, fetched, unzip, zip } from '../../support/media.ts';
import { emptyTable, seatedTable } from '../../support/table.ts';

describe('an export with media', () => {
  let c, ids, exported, files, art;
  beforeAll(async () => {
    c = await startController();
    await c.command('add Stevin');
    ids = await dress(c);
    exported = await fetched(c, '/export');
    files = await unzip(exported.bytes);
    art = `media/${ids.art}.webp`;
  });
  afterAll(() => c.stop());

  const renamed = (name) => Object.fromEntries(Object.entries(files).map(([path, bytes]) => [name(path), bytes]));
  const replacing = (bytes, from, to) => Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');

  /** The zip with other bytes as the foe's art, under their right id. */
  function withArt(bytes) {
    const id = hash('sha256', bytes);
    return zip({
      ...files,
      'campaign.json': replacing(files['campaign.json'], ids.art, id),
      [`media/${id}.webp`]: bytes,
    });
  }

  it('is a zip of the usual file and its media', () => {
    expect(exported.headers.get('content-type')).toBe('application/zip');
    expect(exported.headers.get('content-disposition')).toMatch(/\.zip"/);
    expect(JSON.parse(files['campaign.json'])).toMatchObject({
      kind: 'doomcast-campaign',
      theme: { title: 'Hollow Nights' },
    });
    expect(Object.keys(files)).toHaveLength(6);
  });

  it.each([
    ['as it is', () => exported.bytes],
    [
      'packed again on a Mac',
      () =>
        zip({
          ...renamed((path) => `__MACOSX/Show/${path.replace(/[^/]+$/, '._$&')}`),
          'Show/.DS_Store': 'x',
          ...renamed((path) => `Show/${path}`),
        }),
    ],
    ['packed again by PowerShell', async () => replacing(await zip(files), 'media/', 'media\\')],
    ['with its JSON renamed', () => zip(renamed((path) => path.replace('campaign.json', 'Épisode 3.JSON')))],
  ])('comes back whole in another folder, %s', async (_, pack) => {
    const other = await emptyTable();
    await other.api('POST', '/import', await pack());
    expect(await dressOf(other, ids)).toEqual(await dressOf(c, ids));
    expect((await fetched(other, `/media/${ids.art}`, null)).status).toBe(404);
  });

  it.each([
    ['cut short', () => exported.bytes.subarray(0, -100), 'damaged or cut short'],
    ['spoilt in its JSON', async () => replacing(await zip(files, { compress: false }), 'Ada', 'Eve'), 'damaged'],
    ['without a file', () => zip(renamed((path) => path.replace(ids.art, 'x'))), 'missing from this zip'],
    ['with a file swapped', () => zip({ ...files, [art]: files[`media/${ids.logo}.webp`] }), 'changed or damaged'],
    ['with a page as a picture', () => withArt(Buffer.from('<script>alert(1)</script>')), 'another kind'],
    [
      'with a sound as a picture',
      () => withArt(Buffer.concat([files[`media/${ids.sound}.wav`], Buffer.alloc(2)])),
      'not a picture',
    ],
    ['with half a picture', () => withArt(files[art].subarray(0, -9)), 'picture is damaged'],
    ['with a file that unpacks to too much', () => zip({ ...files, [art]: Buffer.alloc(11 * 2 ** 20) }), '10 MiB'],
    [
      'with a name that leads out',
      async () => replacing(await zip({ ...files, 'zz/evil': 'x' }), 'zz/evil', '../evil'),
      '../evil',
    ],
    ['of two campaigns', () => zip({ ...files, 'other.json': '{}' }), 'both campaign.json and other.json'],
    ['of something else', () => zip({ 'notes.txt': 'x' }), 'no campaign'],
  ])('is refused, and leaves nothing, when it is %s', async (_, pack, cause) => {
    const other = await emptyTable();
    const { status, body } = await other.request('POST', '/import', await pack());
    expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
    expect(await campaignsOf(other)).toHaveLength(1);
    expect(filesIn(await quietFolder(other)).filter((name) => /media|import|evil/.test(name))).toEqual([]);
  });

  it.each([
    ['too much', 2 ** 29, '413 Too large: an import is at most 256 MiB.'],
    ['less than it does', 100, '400 This zip is damaged or cut short. Save or download it again.'],
  ])('is refused when it says that it unpacks to %s', async (_, size, refusal) => {
    const bomb = await zip({ 'campaign.json': ' '.repeat(2 ** 20) });
    bomb.writeUInt32LE(size, bomb.indexOf('PK\x01\x02') + 24);
    const { status, body } = await c.request('POST', '/import', bomb);
    expect(`${status} ${body.error.message}`).toBe(refusal);
  });

  it('opens from its JSON alone, and the GM is told what is missing', async () => {
    const other = await emptyTable();
    const page = await other.listen({ key: other.gmKey });
    await page.next('view');
    expect((await other.api('POST', '/import', files['campaign.json'])).missingMedia).toBe(5);
    expect((await page.next('notice')).text).toContain('without 5 pictures, sounds or fonts');
    expect(await other.api('GET', '/theme')).toMatchObject({ title: 'Hollow Nights', logo: null });
  });
});

it('exports the cast and the theme in the plain file when there is no media', async () => {
  const { c } = await seatedTable();
  await c.api('PATCH', '/cast/Stevin', { player: 'Ada' });
  await c.api('PATCH', '/theme', { title: 'Hollow Nights' });
  const other = await emptyTable();
  await other.api('POST', '/import', await c.api('GET', '/export'));
  expect(await dressOf(other, [])).toEqual(await dressOf(c, []));
});

it('still exports a campaign that has lost a file from the disk', async () => {
  const { c } = await seatedTable();
  const { logo } = await dress(c);
  rmSync(join(c.dataDir, 'media', `${logo}.webp`));
  const other = await emptyTable();
  await other.api('POST', '/import', (await fetched(c, '/export')).bytes);
  expect(await other.api('GET', '/theme')).toEqual({ ...(await c.api('GET', '/theme')), logo: null });
});

it('breaks a zip off if one of its files goes while it is being made', async () => {
  const { c } = await seatedTable();
  const { logo } = await dress(c);
  const pieces = zipOf('campaign.json', ['{}'], new Map([[logo, 'picture']]), c.live.store.media);
  rmSync(join(c.dataDir, 'media', `${logo}.webp`));
  await expect(buffer(pieces)).rejects.toThrow('was removed');
});
