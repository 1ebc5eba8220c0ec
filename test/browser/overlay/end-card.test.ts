import { expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../../engine/dice/random.ts';
import { sampleMove } from '../../../engine/kit/sample.ts';
import { startController } from '../../support/controller.ts';
import { openOverlay, RECORD_WRITING, standInFor, unreadable } from '../../support/overlay-page.ts';
import { die, roll } from '../../support/overlay-samples.ts';

const WIDE = { width: 1920, height: 1080 };
const numbered = (count, make) => Array.from({ length: count }, (_, place) => make(place + 1));
const textsOn = async (overlay) => (await overlay.writing()).map(({ text }) => text);

test.each([
  ['house', ['DOOM', 'Wounds', 'Calls upon the house', 'd6', 'House Die']],
  ['arkham', ['HORROR', 'Injuries', 'Uses of insight', 'd6', 'Horror dice']],
  ['liminal', ['DREAD', 'Wounds', 'Mutations', 'd6']],
  ['descent', ['WOUNDS', 'Hits taken', 'Limbs lost', 'd8']],
])('the end card of %s holds the whole recap, and can be read', async (game, own) => {
  const table = await startController({ pace: 0, seed: 2, game });
  onTestFinished(() => table.stop());
  for (const text of ['party', 'session start']) await table.command(text);
  const random = seeded(5);
  for (let step = 0; step < 120; step++) await table.command(sampleMove(table.live.campaign.table, random));
  const plain = ['d4', 'd10', 'd12', 'd20', 'd100', 'd1000'];
  for (const name of plain) await table.command(`roll 3${name}`);
  await expect.poll(() => table.live.stage.revealedSeq).toBe(table.live.campaign.seq);
  await table.api('PUT', '/recaps/latest/card');

  const overlay = await openOverlay(`${table.url}/overlay`, { viewport: WIDE, prepare: RECORD_WRITING });
  const names = (await table.table()).characters.map(({ name }) => name);
  expect(await textsOn(overlay)).toEqual(
    expect.arrayContaining([
      ...own,
      ...names,
      ...plain,
      'The turning roll',
      'Luckiest',
      'Most cursed',
      'Rolls',
      'A fair die',
    ]),
  );
  expect(unreadable(await overlay.writing(), WIDE)).toEqual([]);
});

const FULLEST = {
  title: 'Session 12',
  story: numbered(5, (number) => ({
    heading: `Thread ${number}`,
    text: 'Bartholomew Featherstonehaugh calls upon the house 4 times and refuses the house twice. '.repeat(2),
    tone: 'doom',
    who: numbered(number - 1, (place) => ({ id: `gone${place}`, name: 'Bartholomew', foe: false })),
  })),
  chart: { label: 'Doom', lines: numbered(15, (doom) => ({ name: `Hero ${doom}`, points: [[0, doom]] })) },
  facts: numbered(9, (number) => ({ label: `Fact ${number}`, value: 'Bartholomew Featherstonehaugh' })),
  spreads: numbered(12, (sides) => ({
    name: `d${sides}`,
    sides,
    thrown: sides,
    mean: (sides + 1) / 2,
    bars: numbered(sides, (face) => ({ label: String(face), count: 1, fair: 1 })),
  })),
};

test.each([WIDE, { width: 1080, height: 1920 }])(
  'at %o the fullest card counts what it leaves out, and has the room of the plates until a roll needs them',
  async (viewport) => {
    const standIn = await standInFor();
    const overlay = await openOverlay(`${standIn.url}/overlay`, { viewport, prepare: RECORD_WRITING });
    const plates = await textsOn(overlay);
    standIn.direct({ endCard: FULLEST });
    await overlay.says('Notices').toContain('d3 ×3: 1, 1, 1');
    await overlay.reaches('[data-state=idle]');
    const texts = await textsOn(overlay);
    expect(texts.filter((text) => /^Hero|more$|Tacha/.test(text))).toEqual([
      '+3 more',
      ...numbered(12, (place) => `Hero ${16 - place}`),
      '+2 more',
    ]);
    expect(unreadable(await overlay.writing(), viewport)).toEqual([]);

    const slots = [{ beat: 0, start: 0, reveal: 0, end: 3_600_000 }];
    standIn.play([roll([die(4)])], {}, { cue: { ...slots[0], slots } });
    await expect.poll(() => textsOn(overlay)).toContain('Tacha');
    await expect.poll(() => textsOn(overlay)).not.toContain('Session 12');
    standIn.reset();
    await expect.poll(() => textsOn(overlay)).toEqual(plates);
  },
);
