import { describe, expect, it } from 'vitest';
import { PALETTES } from '../../../wire/palettes.ts';
import { NO_THEME } from '../../../wire/theme.ts';
import { dress, dressOf, fetched, unzip, zip } from '../../support/media.ts';
import { emptyTable, seatedTable } from '../../support/table.ts';

const themeOf = (c) => c.api('GET', '/theme');

describe('a theme', () => {
  it('changes key by key, reaches screens filled in, and outlasts a restart', async () => {
    const c = await emptyTable();
    expect(await themeOf(c)).toEqual(NO_THEME);
    const screen = await c.listen();
    await screen.next('view');
    await c.api('PATCH', '/theme', {
      look: 'woodcut',
      title: ' Hollow\tNights ',
      colors: { accent: '#ff6a2b', bad: '#ff0000' },
    });
    await screen.next('refresh');
    await c.api('PATCH', '/theme', { colors: { bad: null, ink: '#ffffff' } });
    await c.restart();
    const colors = { accent: '#ff6a2b', ink: '#ffffff' };
    expect(await themeOf(c)).toEqual({ ...NO_THEME, look: 'woodcut', title: 'Hollow Nights', colors });
    expect((await c.table(null)).theme.colors).toEqual({ ...PALETTES.woodcut, ...colors });
    expect((await c.api('PATCH', '/theme', { look: null, title: '', colors: null })).theme).toEqual(NO_THEME);
  });

  it('takes a colour as people type it', async () => {
    const c = await emptyTable();
    for (const accent of ['#F60', 'FF6600', ' #ff6600\u00a0', '#ff6600ff', 'rgb(255, 102, 0)', 'hsl(24 100% 50%)']) {
      expect((await c.api('PATCH', '/theme', { colors: { accent } })).theme.colors).toEqual({ accent: '#ff6600' });
    }
    expect((await c.api('PATCH', '/theme', { colors: { accent: 'Teal' } })).theme.colors.accent).toBe('#008080');
  });

  it('refuses a change whole, and names the cause', async () => {
    const { c } = await seatedTable();
    const { logo, font, sound } = await dress(c);
    const before = await themeOf(c);
    for (const [change, cause] of [
      [{ colors: { accent: 'red; background: url(x)' } }, 'not a colour'],
      [{ colors: { accent: '#ff660080' } }, 'transparent'],
      [{ colors: { acent: '#f60' } }, 'acent'],
      [{ colours: {} }, 'colours'],
      [{ look: 'neon' }, 'woodcut'],
      [{ title: 'x'.repeat(61) }, 'at most 60'],
      [{ logo: font }, 'a picture is needed'],
      [{ logo: '0'.repeat(64) }, 'No picture has that id'],
      [{ fonts: { text: logo } }, 'a font is needed'],
      [{ sounds: { dice: logo } }, 'a sound is needed'],
      [{ sounds: { deth: sound } }, 'Did you mean death?'],
    ]) {
      const { status, body } = await c.request('PATCH', '/theme', { title: 'Changed', ...change });
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
    }
    expect(await themeOf(c)).toEqual(before);
  });

  it('starts a new campaign, with the GM, and is then that campaign’s own', async () => {
    const { c } = await seatedTable();
    await dress(c);
    await c.api('PATCH', '/cast/gm', { player: 'Max' });
    const [{ campaign }, before] = [await c.table(), await themeOf(c)];
    await c.api('POST', '/campaigns', { name: 'Season two', game: 'arkham' });
    expect([await themeOf(c), (await c.table()).cast]).toEqual([before, { gm: { player: 'Max' } }]);
    await c.api('PATCH', '/theme', { title: 'Season two' });
    await c.api('PATCH', `/campaigns/${campaign.id}`, { live: true });
    expect(await themeOf(c)).toEqual(before);
  });
});

describe('a theme’s file', () => {
  it('carries the theme to another table and game, and nothing of the cast', async () => {
    const { c } = await seatedTable();
    const { logo, font, sound } = await dress(c);
    const { bytes } = await fetched(c, '/theme/file');
    expect(Object.keys(await unzip(bytes))).toEqual([
      'theme.json',
      `media/${logo}.webp`,
      `media/${font}.woff2`,
      `media/${sound}.wav`,
    ]);
    const other = await emptyTable({ game: 'descent' });
    await other.api('PATCH', '/theme', { colors: { ink: '#fff' } });
    await other.api('PUT', '/theme/file', bytes);
    expect(await dressOf(other, [logo, font, sound])).toEqual({ ...(await dressOf(c, [logo, font, sound])), cast: {} });
  });

  it('is refused when it is something else, newer, or without its media', async () => {
    const { c } = await seatedTable();
    await dress(c);
    const theme = (await fetched(c, '/theme/file')).bytes;
    const json = String((await unzip(theme))['theme.json']);
    const other = await emptyTable();
    for (const [file, cause] of [
      [(await fetched(c, '/export')).bytes, 'not a theme'],
      [await zip({ 'theme.json': json.replace('"format": 1', '"format": 2') }), 'newer Doomcast'],
      [await zip({ 'theme.json': json }), 'missing from this zip'],
      [json, 'Load the zip'],
    ]) {
      expect((await other.request('PUT', '/theme/file', file)).body.error.message).toContain(cause);
    }
    expect(await themeOf(other)).toEqual(NO_THEME);
    expect((await other.request('POST', '/import', theme)).body.error.message).toContain('not a campaign');
  });
});
