import { describe, expect, it } from 'vitest';
import { DEFAULT_SHOW } from '../../../wire/show.ts';
import { emptyTable, refusal, seatedTable } from '../../support/table.ts';

describe('the show', () => {
  it('changes part by part, tells every screen, and outlasts a restart', async () => {
    const c = await emptyTable();
    const overlay = await c.listen({});
    await overlay.next('view');
    await c.api('PATCH', '/show', { layout: { dice: { size: 1.5 } }, volume: 0.2, breakMinutes: 5 });
    const { show, now } = await overlay.next('show');
    expect(show.layout).toEqual({ ...DEFAULT_SHOW.layout, dice: { ...DEFAULT_SHOW.layout.dice, size: 1.5 } });
    expect(Math.round((show.breakUntil - now) / 60_000)).toBe(5);
    await c.restart();
    expect(await c.table(null)).toMatchObject({ seq: 0, show });
    expect((await c.api('PATCH', '/show', { breakMinutes: null })).show).toEqual({ ...show, breakUntil: null });
  });

  it.each([{ volume: 2 }, { layout: { dice: { place: 'up' } } }, { layout: { die: {} } }, { vote: null }])(
    'refuses %j whole',
    async (patch) => {
      const c = await emptyTable();
      expect(await c.request('PATCH', '/show', { calm: true, ...patch })).toMatchObject(refusal(400, 'invalid'));
      expect(c.live.show).toEqual(DEFAULT_SHOW);
    },
  );

  it('is paused by any player, who is not named, and resumed by the GM', async () => {
    const { c, stevin } = await seatedTable();
    const gm = await c.listen({ key: c.gmKey });
    await gm.next('view');
    await c.api('POST', '/pause', undefined, stevin);
    expect((await gm.next('show')).show).toEqual({ ...DEFAULT_SHOW, paused: true });
    await c.api('DELETE', '/pause');
    expect([(await gm.next('show')).show.paused, (await c.log()).length]).toEqual([false, 2]);
  });

  it('rehearses a roll that leaves no trace', async () => {
    const c = await emptyTable();
    const overlay = await c.listen({});
    await overlay.next('view');
    await c.api('POST', '/rehearsal');
    const { entry, cue } = await overlay.next('rehearsal');
    expect([entry.rolls.length, cue.slots.length, await c.log()]).toEqual([1, 1, []]);
  });
});

describe("the table's rules", () => {
  it('are changed setting by setting, for this campaign alone', async () => {
    const { c, stevin } = await seatedTable();
    expect((await c.attempt('roll 2d6 dice=1,2', stevin)).status).toBe(403);
    const wrong = await c.request('PATCH', '/settings', { playersEnterDice: 'yes' });
    expect([wrong.status, wrong.body.error.message]).toEqual([
      400,
      'Players may enter real dice: This needs true or false.',
    ]);
    expect((await c.request('PATCH', '/settings', { nonsense: true })).status).toBe(400);
    await c.api('PATCH', '/settings', { playersEnterDice: true });
    await c.restart();
    expect((await c.command('roll 2d6 dice=1,2', stevin)).rolls[0].total).toBe(3);
    await c.api('POST', '/campaigns', { name: 'Next', game: 'house' });
    const { settings } = await c.api('GET', '/rules');
    expect(settings.find(({ id }) => id === 'playersEnterDice').value).toBe(false);
  });

  it('take content as JSON or as lines, refuse it whole, and give ours back', async () => {
    const c = await emptyTable();
    const lines = async () => (await c.api('GET', '/rules')).content.find(({ editor }) => editor.kind === 'lines');
    const ours = await lines();
    const path = `/content/${ours.id}`;
    const saved = '\ufeffA door opens.\r\n\r\n  The café is cold. \r\n';
    await c.request('PUT', path, saved, c.gmKey, { 'content-type': 'text/plain' });
    const theirs = { ...ours, value: ['A door opens.', 'The café is cold.'], edited: true };
    expect(await lines()).toEqual(theirs);
    expect((await c.request('PUT', path, ['Fine.', 7])).body.error.message).toBe('Row 2: This needs some text.');
    expect(await lines()).toEqual(theirs);
    expect(
      await c.request('PUT', path, '', c.gmKey, { 'content-length': 2 ** 20 + 1, connection: 'close' }),
    ).toMatchObject(refusal(413, 'too-large'));
    await c.api('DELETE', path);
    expect(await lines()).toEqual(ours);
    expect(await c.request('PUT', '/content/constructor', [])).toMatchObject(refusal(404, 'unknown-content'));
  });
});
