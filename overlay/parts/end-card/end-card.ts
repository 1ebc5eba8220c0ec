import type { TableView } from '../../../wire/messages.ts';
import type { RecapCard, StoryLine } from '../../../wire/recap.ts';
import type { Portrait } from '../../looks/portrait.ts';
import { type Block, column, group, portrait, row, text } from '../../moments/blocks.ts';
import { addCentred } from '../../moments/page.ts';
import { portraitOf } from '../../moments/setup.ts';
import { atTheTable, billingOf, castIn, fitting } from '../full-screens/cast.ts';
import { logo, type Screen, titleOf } from '../full-screens/frame.ts';
import { numbers, numbersInWords } from './numbers.ts';

type Told = StoryLine & { portraits: Portrait[] };

const MOST_PORTRAITS = 3;

/** Whoever has left the table since then has only an emblem. */
function portraitsOf({ who }: StoryLine, view: TableView): Portrait[] {
  return who.slice(0, MOST_PORTRAITS).map(({ id, name = id, foe }) => {
    const plate = [...view.characters, ...view.foes].find((each) => each.id === id && each.onStream);
    return plate ? portraitOf(plate, view) : { name, foe };
  });
}

/** Its portraits overlap, with the first in front, so that every line's words start in one column. */
function storyLine({ heading, text: words, tone, portraits }: Told, width: number, tall: number): Block {
  const pictures = portraits.map((who, at) => portrait(tall * (1 - at * 0.12), who));
  const room = tall * 1.25;
  const parts = pictures.map((block, at) => ({
    block,
    x: (room - block.width) * (1 - at / Math.max(1, pictures.length - 1)),
    y: (tall - block.height) / 2,
  }));
  const sign = parts.length ? group(parts.reverse(), { width: room }) : logo(tall, 1.25);
  const wide = width - room - 24;
  const lines = [
    text(heading, wide, {
      size: 14 + tall * 0.2,
      face: 'display',
      tone: tone === 'ink' ? 'accent' : tone,
      align: 'start',
    }),
    text(words, wide, { size: 12 + tall * 0.15, lines: tall > 140 ? 4 : 3, cut: tall < 100, align: 'start' }),
  ];
  return row([sign, column(lines, 2, 'start', wide)], 24);
}

/** The evening's story, and then its numbers. */
export function endCard(card: RecapCard, view: TableView): Screen {
  const name = titleOf(view);
  const story = card.story.map((line) => ({ ...line, portraits: portraitsOf(line, view) }));
  const cast = story.length ? [] : atTheTable(view).map((plate) => billingOf(plate, view));
  return {
    shows: [name, card, story, cast],
    dense: true,
    words: () => [
      name,
      card.title,
      ...story.map(({ heading, text }) => `${heading}: ${text}`),
      ...numbersInWords(card),
    ],

    direct(scene, page) {
      const { small, upright } = page;
      const crowded = card.spreads.length > 4 || card.chart.lines.length > 8;
      const counted = !small && numbers(card, upright ? page.width - 80 : crowded ? 920 : 780);
      const taken = {
        width: counted && !upright ? counted.width + 70 : 0,
        height: counted && upright ? counted.height + 30 : 0,
      };
      const width = page.width - taken.width - (small ? 32 : 100);
      const sign = logo(small ? 60 : 130, 1.25);
      const wide = width - sign.width - 24;
      const titles = [
        text(name, wide, { size: small ? 36 : 76, face: 'display', lines: 1, cut: true, align: 'start' }),
        text(card.title, wide, { size: small ? 24 : 36, tone: 'muted', lines: 1, cut: true, align: 'start' }),
      ];
      const heading = row([sign, column(titles, 0, 'start', wide)], 24);
      const gap = small ? 8 : 30;
      const height = page.height - taken.height - heading.height - gap - (small ? 32 : 70);
      const tellings = [200, 170, 145, 120, 100, 80].map((tall) =>
        column(
          story.slice(0, small ? 3 : undefined).map((line) => storyLine(line, width, tall)),
          tall * 0.14,
          'start',
        ),
      );
      const told = cast.length && !small ? castIn(cast, { width, height }) : fitting(tellings, height);
      const first = column([heading, told], gap);
      addCentred(scene, upright ? column([first, counted], 30) : row([first, counted], 70), page);
      scene.from([heading], { alpha: 0 }, 0.2);
      const lines = told.parts?.map(({ block }) => block) ?? [];
      for (const [place, line] of lines.entries()) scene.from([line], { alpha: 0, x: -24 }, 0.6 + place * 0.55);
      scene.from([counted], { alpha: 0, duration: 0.9 }, 0.9 + lines.length * 0.55);
    },
  };
}
