import { expect, onTestFinished, test } from 'vitest';
import { startController } from '../../support/controller.ts';

async function played(game, ...texts) {
  const table = await startController({ game, pace: 0, seed: 1 });
  onTestFinished(() => table.stop());
  for (const text of texts) await table.command(text);
  const recap = await table.api('GET', '/recaps/latest');
  const story = Object.fromEntries(recap.card.story.map(({ heading, text }) => [heading, text]));
  return { table, recap, story };
}

test('the story tells who fell, who was tempted, the turning roll and the monster, without what is secret or undone', async () => {
  const { table, recap, story } = await played(
    'house',
    ...['add Ada rating=2', 'add Bo rating=2', 'session start', 'foe Nanny', 'reveal Nanny', 'foe Lodger hidden'],
    ...['roll vs 2 as=Ada dice=2,2,3', 'call as=Ada', 'roll vs 2 as=Ada dice=2,2,3', 'call as=Ada'],
    ...['roll vs 2 as=Ada dice=2,2,3', 'accept as=Ada', 'roll vs 2 as=Bo dice=2,2,3', 'call as=Bo', 'undo', 'undo'],
    'roll vs 2 as=Bo secret call dice=1,1,1',
    ...['wound Bo 5', 'wound Bo 5', 'roll as=Bo dice=1,1,1,1', 'death Bo', 'roll as=Bo dice=2,1,1,1'],
  );
  expect(Object.entries(story).slice(0, 4)).toEqual([
    ['The fallen', 'Bo dies.'],
    ['Tempted', 'Ada calls upon the house twice and refuses the house.'],
    ['The turning roll', expect.stringMatching(/^Bo rolls .*fights for their life.*failure\.$/)],
    ['Out of the dark', 'Nanny appears.'],
  ]);
  expect(recap.card.story[3].who).toMatchObject([{ name: 'Nanny', foe: true }]);
  expect(recap.summary).toMatch(/^Nanny appears\. Ada calls .* Bo dies\.$/);
  expect(JSON.stringify(recap)).not.toContain('Lodger');
  expect(await table.api('GET', '/recaps/latest/page')).toMatch(/Bo dies\..*Luckiest/s);
});

test("a foe's defeat takes the place of its entrance", async () => {
  const { story } = await played('house', 'foe Rat rating=1', 'reveal Rat', 'wound Rat 9');
  expect(story).toEqual({ Overcome: 'Rat is defeated.' });
});

test.each([
  ['arkham', ['add Rita', 'injure Rita "Injured Arm"'], { Injured: 'Rita is injured: Injured Arm.' }],
  ['liminal', ['add Ada', 'fallout 12 Ada'], { 'Changed forever': expect.stringMatching(/^Ada gains a fallout: /) }],
  ['descent', ['party', 'foe Dracula'], { 'Out of the dark': 'Dracula appears.' }],
])('%s has a story of its own', async (game, texts, told) => {
  expect((await played(game, ...texts)).story).toMatchObject(told);
});

test('foes that arrive together make one entrance, a hidden one makes none, and it outlasts an export', async () => {
  const { table } = await played('arkham', 'add Rita', 'foe Ghoul hidden', 'foe Cultist count=3');
  const file = await table.api('GET', '/export');
  const entrances = file.entries.flatMap(({ told }) => told).filter(({ beat }) => beat.effect === 'entrance');
  expect(entrances).toMatchObject([{ beat: { title: 'Cultist × 3', subject: expect.any(String) } }]);
  expect((await table.request('POST', '/import', file)).status).toBe(200);
});

test('someone who is brought back is not among the fallen, unless that is undone', async () => {
  const dying = ['wound Ada 9', 'wound Ada 9', 'roll as=Ada dice=1,1,1,1', 'death Ada', 'roll as=Ada dice=2,1,1,1'];
  const { table, story } = await played('house', 'add Ada', ...dying, 'set Ada status=ok');
  expect(story['The fallen']).toBeUndefined();
  await table.command('undo');
  expect((await table.api('GET', '/recaps/latest')).summary).toContain('Ada dies.');
});

test('an ally who is revealed gets no monster’s entrance, even beside one', async () => {
  const { table } = await played('arkham', 'foe Ghoul hidden', 'foe Nurse ally hidden');
  expect(
    (await table.command('reveal Ghoul Nurse')).beats.map(({ title, aside, effect }) => [title, aside, effect]),
  ).toEqual([
    ['Ghoul', 'Out of the dark', 'entrance'],
    ['Nurse', 'An ally', undefined],
  ]);
  expect((await table.api('GET', '/recaps/latest')).summary).toBe('Ghoul appears.');
});
