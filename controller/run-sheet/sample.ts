import type { MoveArgs } from '../../engine/screen/move.ts';
import type { Scene, StepAction } from '../../wire/run-sheet.ts';
import { type NewScene, withIds } from './new-scenes.ts';

const step = (name: string, args: MoveArgs = {}, reveal?: true): StepAction => ({
  kind: 'move',
  move: { name, args },
  ...(reveal && { reveal }),
});

const paragraphs = (...each: string[]): string => each.join('\n\n');

/** It names no character, so that any party can play it. */
const LOW_WATER: NewScene[] = [
  {
    title: 'The Causeway',
    notes: paragraphs(
      '**Low Water**, a sample episode of about an hour. Seat a party, and press **Next** whenever the story is ready for the step.',
      '**The truth.** Forty years ago Edith Marrow slept through the fog bell, and six wedding guests drowned on the causeway. She has rung it every night since, and that keeps them in the sea. She died on Tuesday.',
      '> The road runs out across a mile of shining mud. At its end stands one house, with one lamp. Behind you, very softly, the water has begun to close.',
      'Ask each player what they owe Edith. Whoever fails the roll is pulled out of the mud with a wedding glove in their fist.',
    ),
    steps: [
      step('location', { name: 'The Causeway, at dusk' }),
      step('handout', {
        title: 'A letter from Edith',
        text: 'Come on Friday, and cross before dark.\n\nMy arms are giving out, and somebody must learn the bell. If I do not answer the door, the key is under the boot scraper. If anyone else answers it, go home.\n\nE. Marrow',
      }),
      step('handout'),
      step('clock', { name: 'The Tide', of: 4 }),
      step('ask', { who: ['all'], vs: 2, label: 'Keep to the road in the fog' }),
    ],
  },
  {
    title: 'The Ferry House',
    notes: paragraphs(
      '> The door is on the latch. The table is laid for seven, and six of the chairs are wet.',
      'Let them search. Each of these is found by whoever looks for it:',
      '- **The dresser** holds the bell book. Give them the handout.\n- **The bell rope** hangs in the stairwell. It has been bitten through.\n- **Edith** sits upstairs by the window, three days dead, with the bell’s clapper in her lap. Someone has combed her hair.',
      'The Bride is in the house already, hidden. Give her no more than a drip on the stairs. Fill the Tide again if they dawdle.',
    ),
    steps: [
      step('location', { name: 'The Ferry House' }),
      step('foe', { name: 'The Bride', rating: 4, hidden: true }),
      step('handout', {
        title: 'The bell book',
        text: 'Sunday. Rang. They stopped at the third post.\nMonday. Rang, but poorly. They stopped at the gate.\nTuesday. She only wants to hear somebody say sorry. Her name was Alice Venn. I have never been able to say it.',
        to: ['table'],
      }),
      step('ask', { who: ['all'], defend: true, mental: true, vs: 3, label: 'Edith’s eyes are full of sand' }),
      step('clock', { name: 'The Tide', change: 1, existing: true }),
    ],
  },
  {
    title: 'The Bell Loft',
    notes: paragraphs(
      '> Downstairs, chairs scrape back from the table. Then the stairs begin to creak, two by two.',
      'The Guests want only to drag someone down to supper. The Bride waits until a hand touches the bell.',
      'There are three ways out:',
      '- **Hang the clapper and ring.** It takes one roll against 4, while the others hold the stairs. The dead go back, for tonight.\n- **Say sorry, and use her name.** It takes no roll. Ask the speaker what they are really sorry for.\n- **Fight** until the tide turns.',
    ),
    steps: [
      step('location', { name: 'The Bell Loft' }),
      step('clock', { name: 'The Tide', change: 2, existing: true }),
      step('foe', { name: 'Wedding Guest', rating: 2, count: 2 }, true),
      step('ask', { who: ['all'], defend: true, vs: 2, label: 'Cold hands on the stairs' }),
      step('clock', { name: 'The Tide', change: 1, existing: true }),
      step('reveal', { who: ['The Bride'] }),
    ],
  },
  {
    title: 'Low Water',
    notes: paragraphs(
      '> The sea draws off like a sheet from a bed. There are footprints on the causeway, going away.',
      'If they said her name, there are seven sets, and one is Edith’s. If they did not, there are six, and they stop at the third post. Ask who stays to ring the bell.',
      'Skip the step that removes the foes if you have removed any yourself.',
    ),
    steps: [
      step('remove', { who: ['The Bride', 'Wedding Guest 1', 'Wedding Guest 2'] }),
      step('clock', { name: 'The Tide', remove: true }),
      step('location', { name: 'The Causeway, at dawn' }),
    ],
  },
];

const SAMPLES = new Map([['house', LOW_WATER]]);

export const hasSample = (game: string): boolean => SAMPLES.has(game);

/** A fresh copy of the game's sample episode, or no scenes if it has none. */
export const sampleFor = (game: string): Scene[] => SAMPLES.get(game)?.map(withIds) ?? [];
