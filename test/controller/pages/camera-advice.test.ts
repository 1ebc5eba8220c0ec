import { expect, test } from 'vitest';
import { placesFor } from '../../../controller/pages/gm/cameras/map-places.ts';
import { seatedByName } from '../../../controller/pages/gm/cameras/seats.ts';
import { warningsOf } from '../../../controller/pages/gm/canvas/warnings.ts';
import { DEFAULT_LAYOUT } from '../../../wire/show.ts';

test('a source seats whomever it is named after, once, and the rest sit in order', () => {
  const party = ['Father Okafor', 'Juno Park', 'The Kid', 'Wes'].map((name) => ({ id: name, name }));
  const sources = ['The guest', 'cam_SAM', 'Keeper', 'Okafor’s cam', 'okafor 2', 'Spare'].map((source) => ({ source }));
  const cameras = seatedByName(sources, party, { Wes: { player: 'Sam Reed' } }, []);
  expect(cameras.map(({ seat }) => seat)).toEqual(['Juno Park', 'Wes', 'gm', 'Father Okafor', 'The Kid', null]);
});

test('the warnings say what has no room, and what a dragged part lies on', () => {
  const box = { x: 0, y: 0, width: 0.2, height: 0.2 };
  const layout = { ...DEFAULT_LAYOUT.layout, vote: { place: 'left', size: 1, box }, chat: { place: 'off', size: 1 } };
  const report = { parts: { doom: box }, crowded: ['foes', 'chat', 'vote'] };
  expect(warningsOf({ ...DEFAULT_LAYOUT, layout }, report).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^There is no room for Foes, even folded/),
    expect.stringMatching(/^Vote lies on Doom board/),
  ]);
});

test('parts leave the middle of a map, and come back when it goes, unless the GM has placed them', () => {
  const beside = placesFor(DEFAULT_LAYOUT.layout, true);
  expect([beside.dice.place, beside.vote.place]).toEqual(['top', 'top-right']);
  expect(placesFor(beside, false)).toEqual(DEFAULT_LAYOUT.layout);
  const own = { ...DEFAULT_LAYOUT.layout, dice: { place: 'top', size: 1.5 } };
  expect([placesFor(own, true), placesFor(own, false)]).toEqual([own, own]);
});
