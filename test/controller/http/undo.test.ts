import { describe, expect, it } from 'vitest';
import { doomOf, emptyTable, refusal, seatedTable } from '../../support/table.ts';

const sheetOf = (c, name) => c.live.campaign.table.state.characters.find((each) => each.name === name)?.sheet;
const playedBy = (c) => c.live.gmStatus.seats.map(({ name, character }) => (character ? name : `nobody (${name})`));

async function send(c, ...commands) {
  for (const command of commands) await c.command(...[command].flat());
}

describe('an undo or a redo that expects an entry', () => {
  const refused = async (c, text) => {
    const answer = await c.attempt(text);
    expect(answer).toMatchObject(refusal(409, 'entry-changed'));
    return answer.body.error.message;
  };

  it('takes it, past plain dice and notes', async () => {
    const { c, stevin } = await seatedTable();
    await send(c, 'doom Stevin +1', 'roll 2d6', ['sheet note=Cellar', stevin]);
    expect(c.live.gmStatus.nextSeq).toEqual({ undo: 3, redo: null });
    expect(await c.command('undo expect=3')).toMatchObject({ undoes: 3 });
    expect(await c.command('redo expect=3')).toMatchObject({ redoes: 3 });
  });

  it('is refused, and names what has come since', async () => {
    const { c } = await seatedTable({ pace: 0 });
    await c.command('doom Stevin +1');
    const { summary } = await c.command('doom Tacha +2');
    expect(await refused(c, 'undo expect=3')).toBe(`Nothing was undone. This has come since: ${summary}`);
    await c.command('undo expect=4');
    expect(await refused(c, 'undo expect=4')).toBe(`Nothing was undone. This has been undone since: ${summary}`);
    await c.command('redo expect=4');
    expect(await refused(c, 'redo expect=4')).toBe(`Nothing was redone. This has been redone already: ${summary}`);
    expect([await doomOf(c, 'Stevin'), await doomOf(c, 'Tacha')]).toEqual([1, 2]);
  });

  it('does not give away a roll that is in the air', async () => {
    const { c } = await seatedTable({ pace: 100 });
    await send(c, 'ask Stevin vs 3', 'roll as=Stevin dice=6,6,1');
    expect(await refused(c, 'undo expect=3')).toMatch(/come since: Stevin’s roll, still in the air\.$/);
  });

  it('does not give away a secret to a page that hides them', async () => {
    const { c } = await seatedTable({ pace: 0 });
    await c.command('foe Lodger hidden');
    const messageFor = (caller) => c.live.run({ caller }, { text: 'undo expect=2' }).error.message;
    expect(messageFor({ role: 'gm' })).toContain('Lodger');
    expect(messageFor({ role: 'gm', hideSecrets: true })).not.toContain('Lodger');
    expect(messageFor({ role: 'gm', chat: true })).not.toContain('Lodger');
  });

  it('is not what a bare number means', async () => {
    const { c } = await seatedTable();
    expect(await c.command('undo 1')).toMatchObject({ undoes: 1, corrected: [] });
  });
});

describe('what is written on a sheet', () => {
  const WRITING = ['sheet note=Cellar', 'sheet gear=Rope', 'sheet colour=teal', 'sheet use=Flares max=3'];
  const WRITTEN = {
    notes: ['Cellar'],
    gear: ['Rope'],
    material: 'jade',
    colour: 'teal',
    numerals: 'natural',
    uses: [{ name: 'Flares', left: 3, max: 3 }],
  };
  const write = (c, key, more = '') => send(c, ...WRITING.map((text) => [text.replace('sheet', `sheet${more}`), key]));

  it.each(['', ' secret'])('is passed over and kept by undo%s', async (more) => {
    const { c, stevin } = await seatedTable();
    await c.command('doom Stevin +1');
    await write(c, stevin, more);
    expect(await c.command('undo')).toMatchObject({ undoes: 3 });
    expect([await doomOf(c, 'Stevin'), sheetOf(c, 'Stevin')]).toEqual([0, WRITTEN]);
  });

  it('leaves the redo, and stays private', async () => {
    const { c, stevin, tacha } = await seatedTable();
    await send(c, 'doom Stevin +1', 'undo');
    await write(c, stevin);
    await c.restart();
    await c.command('redo');
    expect([await doomOf(c, 'Stevin'), sheetOf(c, 'Stevin')]).toEqual([1, WRITTEN]);
    for (const key of [tacha, null]) {
      expect(JSON.stringify([await c.table(key), await c.log(key)])).not.toMatch(/Cellar|Rope|Flares/);
    }
  });

  it('gets a spent use back, since that is play', async () => {
    const { c, stevin } = await seatedTable();
    await write(c, stevin);
    await send(c, ['sheet use=Flares', stevin], ['sheet note="" was=Cellar', stevin], 'undo');
    expect(sheetOf(c, 'Stevin')).toEqual({ ...WRITTEN, notes: [] });
    await c.command('redo');
    expect(sheetOf(c, 'Stevin').uses[0].left).toBe(2);
  });

  it('outlasts the removal and the creation of its character, an export and a backup', async () => {
    const { c, stevin } = await seatedTable();
    await send(c, 'remove Stevin', 'undo');
    await write(c, stevin);
    await send(c, 'redo', 'undo', 'undo', 'undo');
    expect(sheetOf(c, 'Stevin')).toBeUndefined();
    const { id } = await c.api('POST', '/backups');
    await c.api('POST', '/import', await c.api('GET', '/export'));
    await c.command('redo');
    expect(sheetOf(c, 'Stevin')).toEqual(WRITTEN);
    await c.api('POST', `/backups/${id}/restore`);
    await c.command('redo');
    expect(sheetOf(c, 'Stevin')).toEqual(WRITTEN);
  });

  it('is kept in a history that has it as steps', async () => {
    const { c, tacha } = await seatedTable();
    await c.command('sheet note=Cellar', tacha);
    const file = await c.api('GET', '/export');
    const written = { ...structuredClone(file.states[2]), step: 3, seq: 3 };
    file.states[2].state.characters[1].sheet.notes = [];
    const entries = file.entries.map(({ move, ...entry }) => entry);
    await c.api('POST', '/import', { ...file, entries, step: 3, states: [...file.states, written] });
    expect(await c.command('undo')).toMatchObject({ undoes: 2 });
    await c.restart();
    expect(await c.command('redo')).toMatchObject({ redoes: 2 });
    expect([sheetOf(c, 'Tacha').notes, c.live.gmStatus.redo]).toEqual([['Cellar'], null]);
  });

  it('is changed on the line that was pressed, when two say the same', async () => {
    const { c, stevin } = await seatedTable();
    await send(c, ...['Rope', 'Lamp', 'Rope'].map((gear) => [`sheet gear=${gear}`, stevin]));
    const { sheet } = (await c.table(stevin)).characters[0];
    const { rows } = sheet.find(({ id }) => id === 'gear').widgets[0];
    await c.command(rows[2].offers.find(({ id }) => id === 'strike').move, stevin);
    expect(sheetOf(c, 'Stevin').gear).toEqual(['Rope', 'Lamp']);
  });
});

describe('a seat', () => {
  async function seated(game, ...commands) {
    const c = await emptyTable({ game });
    await send(c, ...commands);
    return { c, key: (await c.seat('Ada')).key };
  }

  it.each([
    ['dies', 'set Ada str=0'],
    ['is removed', 'remove Ada'],
  ])('goes back to a character who %s, and forward to the next', async (_, end) => {
    const { c, key } = await seated('liminal', 'add Ada');
    await send(c, end, ['create Bea', key], 'undo');
    await c.restart();
    await c.command('undo');
    expect(playedBy(c)).toEqual(['Ada']);
    await c.api('POST', '/import', await c.api('GET', '/export'));
    await c.api('POST', `/backups/${(await c.api('POST', '/backups')).id}/restore`);
    await send(c, 'redo', 'redo');
    expect(playedBy(c)).toEqual(['Bea']);
  });

  it('gives an associate back, with what was written meanwhile', async () => {
    const { c, key } = await seated('liminal', 'add Ada', 'hire Sam', 'set Ada str=0');
    await send(c, ['become Sam', key], ['sheet note=Cellar', key], 'undo');
    expect([playedBy(c), sheetOf(c, 'Sam').notes]).toEqual([['Ada'], ['Cellar']]);
    await c.command('redo');
    expect([playedBy(c), sheetOf(c, 'Sam').notes]).toEqual([['Sam'], ['Cellar']]);
  });

  it('follows when taking over an associate is taken back alone, and that is undone and redone', async () => {
    const { c, key } = await seated('liminal', 'add Ada', 'hire Sam', 'set Ada str=0');
    await send(c, ['become Sam', key], 'location Cellar');
    const played = [];
    for (const text of ['undo 4', 'undo', 'redo']) {
      await c.command(text);
      played.push(...playedBy(c));
    }
    expect(played).toEqual(['Ada', 'Sam', 'Ada']);
  });

  it('goes back from a character that the GM gave it, unless another seat has the first by now', async () => {
    const { c } = await seated('house', 'add Ada', 'add Bea');
    await c.seat('Ada', { character: 'Bea' });
    await c.command('undo');
    expect(playedBy(c)).toEqual(['Ada']);
    await c.command('redo');
    await c.seat('Ada');
    await c.command('undo');
    expect(playedBy(c)).toEqual(['nobody (Bea)', 'Ada']);
  });

  it('has its own name again when its pick is undone, and leaves the card to another', async () => {
    const c = await emptyTable({ game: 'descent' });
    const [sam, kit] = [await c.api('POST', '/seats', { name: 'Sam' }), await c.api('POST', '/seats', { name: 'Kit' })];
    await send(c, ['join Ichabod', sam.key], 'undo', 'redo');
    expect(playedBy(c)).toEqual(['Ichabod', 'nobody (Kit)']);
    await send(c, 'undo', ['join Ichabod', kit.key]);
    expect(playedBy(c)).toEqual(['nobody (Sam)', 'Ichabod']);
  });
});
