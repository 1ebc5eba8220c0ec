import type { StartingSoon } from '../../../wire/full-screen.ts';
import type { TableView } from '../../../wire/messages.ts';
import { drawPaper } from '../../draw/background.ts';
import { column, onGround, row, rule, text } from '../../moments/blocks.ts';
import { addCentred } from '../../moments/page.ts';
import { atTheTable, billingInWords, billingOf, castIn, gmIn, unhurt } from './cast.ts';
import { logo, type Screen, title, titleOf } from './frame.ts';

const SOON = 'Starting soon';

export function startingSoon({ episode, lastTime, startsAt }: StartingSoon, view: TableView): Screen {
  const name = titleOf(view);
  const living = atTheTable(view).filter(({ condition }) => condition !== 'gone');
  const cast = [...gmIn(view), ...living.map((plate) => unhurt(billingOf(plate, view)))];
  return {
    shows: [name, episode, lastTime, cast, startsAt === null],
    keepsGround: true,
    countdown: startsAt === null ? undefined : { until: startsAt, before: 'Starting in', after: 'Any moment now' },
    words: (time) => [
      name,
      `${SOON}. ${time}`.trim(),
      episode,
      lastTime && `Last time: ${lastTime}`,
      ...cast.map(billingInWords),
    ],

    direct(scene, page, clock) {
      const { small, upright, width, height } = page;
      const size = (full: number): number => full * (small ? 0.5 : 1);
      const beside = !upright && !small && lastTime !== '';
      const [left, right] = beside ? [width * 0.5, width * 0.34] : [width - size(160), width - size(240)];
      const when =
        startsAt === null
          ? text(SOON, left, { size: size(60), face: 'display', tone: 'accent' })
          : clock(size(112), right);
      const sign = logo(size(upright ? 320 : beside ? 270 : 200));
      const heading = column(
        [title(name, left, size(124)), text(episode, left, { size: size(42), tone: 'muted', lines: 2 })],
        4,
      );
      const told = [
        text('Last time', right, { size: 48, face: 'display' }),
        text(lastTime, right, { size: 38, lines: 6 }),
      ];
      const story = !small && lastTime !== '' && onGround(column(told, 10, 'centre', right), 40, drawPaper);
      const top = beside
        ? row([column([sign, heading], 14, 'centre', left), column([when, story], 28)], 60)
        : column([sign, heading, when, story], size(upright ? 36 : 12));
      const line = !small && cast.length > 0 && rule(width * 0.6);
      const players = line && castIn(cast, { width: width - 120, height: height - top.height - 150 });
      addCentred(scene, column([top, line, players], 26), page);
      scene.from([sign, heading, when, story, line], { alpha: 0, duration: 0.9, stagger: 0.14 }, 0.2);
      scene.from([players], { alpha: 0, y: 18, stagger: 0.3 / cast.length }, 0.8);
    },
  };
}
