import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scenesInMarkdown } from '../../../controller/run-sheet/markdown.ts';
import { fetched, picture, unzip, upload, wav } from '../../support/media.ts';
import { aTable } from '../../support/obs/scene.ts';
import { fullSheet, manyScenes, moveStep, prepare, sheetFile, sheetOf, stepsOf } from '../../support/run-sheet.ts';

const at = (name) => moveStep('location', { name });
const outline = async (c) =>
  (await sheetOf(c)).scenes.map(({ id, steps }) => [id, ...steps.map((step) => step.id)].join(' '));
const refusal = async (c, method, path, body?) => (await c.request(method, `/run-sheet/${path}`, body)).body.error;

describe('editing', () => {
  test('moves scenes and steps, changes only what is given, and outlasts a restart', async () => {
    const c = await aTable();
    await prepare(c, { a: [at('Hall'), at('Stairs')], b: [at('Attic')], c: [] });
    await c.api('PUT', '/run-sheet/scenes/c', { before: 'a' });
    await c.api('PUT', '/run-sheet/steps/a1', { scene: 'b', before: 'b1' });
    await c.api('PUT', '/run-sheet/steps/new', { action: at('Well'), scene: 'b' });
    await c.api('PUT', '/run-sheet/steps/b1', { action: at('Roof') });
    await c.api('DELETE', '/run-sheet/steps/a2');
    await c.api('PUT', '/run-sheet/scenes/b', { notes: 'One\r\nTwo' });
    await c.restart();
    expect(await outline(c)).toEqual(['c', 'a', 'b a1 b1 new']);
    expect((await sheetOf(c)).scenes[2]).toMatchObject({
      title: 'Scene b',
      notes: 'One\nTwo',
      steps: [{}, { title: 'Roof' }, {}],
    });
  });

  test.each([
    [moveStep('locaton'), /Did you mean location/],
    [moveStep('undo'), /cannot be undo/],
    [moveStep('foe'), /What is it called/],
    [moveStep('foe', { name: 'Rat', count: 'many' }), /How many/],
    [moveStep('foe', { name: 'Rat', hiden: true }), /Did you mean hidden/],
    [moveStep('foe', { name: 'Rat', hidden: true }, { reveal: true }), /hidden and come on stream/],
    [moveStep('ask', { who: ['9-9'] }), /Give a name/],
    [at('x'.repeat(300)), /at most 80/],
    [moveStep('handout', { title: 'Map', picture: 'a'.repeat(64) }), /No picture has that id/],
    [{ kind: 'music' }, /move, sound or obs-scene/],
  ])('refuses %j', async (action, message) => {
    const c = await aTable();
    await prepare(c, { a: [] });
    expect((await refusal(c, 'PUT', 'steps/x', { action, scene: 'a' })).message).toMatch(message);
    expect(await outline(c)).toEqual(['a']);
  });

  test('a full sheet is saved and loaded, and takes no more', async () => {
    const c = await aTable();
    const file = sheetFile(fullSheet());
    await c.api('PUT', '/run-sheet/file?mode=replace', file);
    expect(JSON.stringify(await c.api('GET', '/run-sheet/file')) === JSON.stringify(file)).toBe(true);
    const [{ id: scene }] = (await sheetOf(c)).scenes;
    expect((await refusal(c, 'PUT', 'scenes/x', {})).message).toMatch(/at most 200 scenes/);
    expect((await refusal(c, 'POST', 'markdown?dryRun', '# One')).message).toMatch(/at most 200 scenes/);
    expect((await refusal(c, 'PUT', 'steps/x', { action: at('Well'), scene })).message).toMatch(/at most 2,000 steps/);
    const notes = 'x'.repeat(20_001);
    expect((await refusal(c, 'PUT', `scenes/${scene}`, { notes })).message).toMatch(/at most 20,000 characters/);

    await c.api('PUT', '/run-sheet/file?mode=replace', sheetFile(manyScenes(1, 200, 0)));
    const [{ id }] = (await sheetOf(c)).scenes;
    expect((await refusal(c, 'PUT', 'steps/x', { action: at('Well'), scene: id })).message).toMatch(
      /at most 200 steps/,
    );
  }, 30_000);
});

describe('a file', () => {
  test('takes its pictures and sounds to another computer', async () => {
    const [from, to] = [await aTable(), await aTable({ game: 'house' })];
    const [art, sound] = [await upload(from, await picture()), await upload(from, wav())];
    await prepare(from, { a: [moveStep('foe', { name: 'Rat' }, { art }), { kind: 'sound', sound, name: 'Bell' }] });
    const { bytes } = await fetched(from, '/run-sheet/file');
    const json = (await unzip(bytes))['run-sheet.json'];
    expect((await refusal(to, 'PUT', 'file?mode=replace', json)).code).toBe('missing-media');
    expect((await refusal(to, 'PUT', 'file', bytes)).code).toBe('sheet-not-empty');
    expect((await sheetOf(to)).scenes).toHaveLength(4);

    await to.api('PUT', '/run-sheet/file?mode=replace', bytes);
    await to.api('PUT', '/run-sheet/file?mode=add', bytes);
    expect(await stepsOf(to)).toMatchObject([{ art }, { sound }, { art }, { sound }]);
    expect((await fetched(to, `/media/${sound}`)).bytes).toEqual(wav());
  });

  test('with faults names each of them, and changes nothing', async () => {
    const c = await aTable();
    const before = await sheetOf(c);
    const scenes = [
      { title: 'One', note: 'Lost?' },
      { title: 'Two', steps: [at('Hall'), moveStep('locaton')] },
    ];
    const { faults } = await refusal(c, 'PUT', 'file?mode=replace', sheetFile(scenes));
    expect(faults).toMatchObject([
      { message: expect.stringMatching(/Scene 1.*note/) },
      { path: 'scenes[1].steps[1]', message: expect.stringMatching(/Scene 2, step 2/) },
    ]);
    expect((await refusal(c, 'PUT', 'file?mode=replace', { ...sheetFile([]), format: 2 })).message).toMatch(/newer/);
    expect((await refusal(c, 'PUT', 'file?mode=replace', await c.api('GET', '/export'))).message).toMatch(
      /not a run sheet/,
    );
    expect(await sheetOf(c)).toEqual(before);
  });

  test('of another game keeps the steps that fit, and lists the others in the notes', async () => {
    const c = await aTable({ game: 'descent' });
    const steps = [at('Hall'), moveStep('foe', { name: 'Rat', rating: 2 })];
    const loaded = await c.api('PUT', '/run-sheet/file', sheetFile([{ title: 'One', notes: 'Dark.', steps }]));
    expect(loaded).toMatchObject({ scenes: 1, steps: 1, leftOut: ['Foe: Rat (in “One”)'] });
    expect((await sheetOf(c)).scenes[0].notes).toBe('Dark.\n\nThese steps were for another game:\n\n- Foe: Rat');
  });
});

describe('notes in Markdown', () => {
  const scenesIn = async (text) => (await scenesInMarkdown(text)).map(({ title, notes }) => `${title}|${notes}`);

  test.each([
    ['# One\nA\n## Inside\nB\n# Two', ['One|A\n## Inside\nB', 'Two|']],
    ['One\n===\nA\n\nTwo\n===\nB', ['One|A', 'Two|B']],
    ['# One\n```\n# Code\n```\n> # Quoted\n# Two', ['One|```\n# Code\n```\n> # Quoted', 'Two|']],
    ['# Episode\n\n## One\nA\n## Two\nB', ['One|# Episode\n\nA', 'Two|B']],
    ['# Episode\nThe truth.\n## One\nA', ['Episode|The truth.', 'One|A']],
    ['Buy candles.\n\n## **One** &amp; `all` ##\nA', ['Notes|Buy candles.', 'One & all|A']],
    ['---\ntags: horror\n---\n# One\n# Two', ['Notes|---\ntags: horror\n---', 'One|', 'Two|']],
    ['# [One](map.png)\nA', ['One|[One](map.png)\nA']],
    ['No headings.', ['Notes|No headings.']],
  ])('%j', async (text, scenes) => {
    expect(await scenesIn(text)).toEqual(scenes);
  });

  test('lose no line, and are parted alike however long they are', async () => {
    const block = fc.constantFrom(
      'Text.',
      '- a\n\n  # in a list',
      `~~~\n${'# code\n\n'.repeat(150)}~~~`,
      '### Small',
      'a\n'.repeat(90).trim(),
    );
    const scene = fc.tuple(fc.boolean(), fc.array(block, { minLength: 1, maxLength: 4 }));
    await fc.assert(
      fc.asyncProperty(fc.array(scene, { minLength: 2, maxLength: 6 }), async (scenes) => {
        const text = scenes.map(([setext, blocks], at) =>
          [setext ? `S${at}\n---` : `## S${at}`, ...blocks].join('\n\n'),
        );
        expect(await scenesIn(text.join('\n\n'))).toEqual(
          scenes.map(([, blocks], at) => `S${at}|${blocks.join('\n\n')}`),
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('are shown first and then added, whatever their line ends and byte order mark', async () => {
    const c = await aTable();
    await prepare(c, { a: [] });
    const text = '\ufeff# Café\r\nA\r\nB\r\n# Two\r\n';
    const scenes = [
      { title: 'Café', notes: 'A\nB' },
      { title: 'Two', notes: '' },
    ];
    expect((await c.api('POST', '/run-sheet/markdown?dryRun', Buffer.from(text, 'utf16le'))).scenes).toEqual(scenes);
    expect(await outline(c)).toEqual(['a']);
    await c.api('POST', '/run-sheet/markdown', text);
    expect((await sheetOf(c)).scenes).toMatchObject([{ id: 'a' }, ...scenes]);
    expect((await refusal(c, 'POST', 'markdown', `# Long\n${'x'.repeat(20_001)}`)).message).toMatch(/“Long” has more/);
    expect((await refusal(c, 'POST', 'markdown', 'a\n'.repeat(50_001))).message).toMatch(/50,000 lines/);
  });
});
