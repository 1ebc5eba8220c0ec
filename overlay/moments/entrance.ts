import type { Plate } from '../../engine/screen/view.ts';
import { BLACK, mix } from '../draw/colour.ts';
import { widthOf } from '../draw/fonts.ts';
import { colours, mood } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { seededRandom } from '../draw/random.ts';
import { type Block, column, group, portrait, row, text } from './blocks.ts';
import { addCentred, addVeil, fillPage, type Page, wholePage } from './page.ts';
import type { Scene } from './scene.ts';
import { type MomentSetup, portraitOf, wordsOf } from './setup.ts';

const MOST_PORTRAITS = 5;
/** The jaws have closed, and the name strikes, this many seconds in. */
const STRIKE = 0.55;

/** The beat's subject, and the other foes that its text names. "Rat King" does not name Rat. */
function arrivals({ beat, after }: MomentSetup): Plate[] {
  const shown = after.foes.filter(({ onStream }) => onStream);
  const named = new Set(shown.filter(({ id }) => id === beat.subject));
  let rest = beat.kind === 'banner' ? beat.text : '';
  for (const foe of shown.sort((one, other) => other.name.length - one.name.length)) {
    if (rest.includes(foe.name)) named.add(foe);
    rest = rest.replace(foe.name, '');
  }
  return [...named].slice(0, MOST_PORTRAITS);
}

/** The first stands in front, and the rest loom behind it on both sides. */
function pack(setup: MomentSetup, height: number, width: number): Block {
  const foes = arrivals(setup).map((foe) => portraitOf(foe, setup.after));
  const [first = { name: wordsOf(setup.beat).title, foe: true }, ...others] = foes;
  const leader = portrait(others.length ? height * 0.84 : height, first);
  const step = Math.min(leader.width * 0.72, (width - leader.width) / Math.max(1, others.length));
  const left = Math.floor(others.length / 2) * step;
  const behind = others.map((who, at) => {
    const rank = Math.floor(at / 2) + 1;
    const block = portrait(leader.height * (1 - rank * 0.16), who);
    const x = at % 2 ? left - rank * step : left + leader.width - block.width + rank * step;
    return { block, x, y: (leader.height - block.height) * 0.7 };
  });
  return group([...behind.reverse(), { block: leader, x: left, y: 0 }]);
}

/** A row of fangs along the top of the page, or along its foot. */
function jaw({ width }: Page, depth: number, lower: boolean): Block {
  const draw = (pen: Pen): void => {
    const random = seededRandom(`jaw ${lower}`);
    const y = (reach: number): number => (lower ? depth - reach * depth : reach * depth);
    const outline = [-30, y(-0.15)];
    for (let x = -30; x < width + 30; ) {
      const wide = random(0.22, 0.5) * depth;
      const outward = Math.abs((x / width) * 2 - 1) ** 2;
      const [root, tip] = [0.14 + outward * 0.2, 0.3 + outward * 0.45 + random(0, 0.25)];
      outline.push(x, y(root), x + wide * 0.2, y((root + tip) * 0.55), x + wide * random(0.45, 0.7), y(tip));
      outline.push(x + wide * 0.85, y((root + tip) * 0.45));
      x += wide;
    }
    outline.push(width + 200, y(0.3), width + 200, y(-0.15));
    pen.shape(outline, { colour: colours.bad, stroke: 4, alpha: 0.45 });
    pen.shape(outline, { colour: BLACK });
  };
  return { width, height: depth, draw };
}

function drawLair(pen: Pen, page: Page): void {
  const { width, height, upright } = page;
  const [x, y] = upright ? [width / 2, height * 0.4] : [width * 0.34, height / 2];
  fillPage(pen, page, { colour: mix(BLACK, colours.bad, 0.07), alpha: 0.93 });
  pen.glow(x, y, width * (upright ? 1 : 0.62), height * (upright ? 0.55 : 0.85), {
    colour: mix(BLACK, colours.bad, 0.5),
    alpha: 0.85,
  });
}

/** Jaws close on the picture, and the monster looms between them. */
export function entrance(scene: Scene, setup: MomentSetup): void {
  const page = wholePage();
  const { small, upright, scale } = page;
  const { kicker, title, body } = wordsOf(setup.beat);
  const size = (full: number): number => full * (small ? 0.55 : 1);
  const tall = upright
    ? Math.min(page.height * 0.42, page.width * 0.8)
    : Math.min(page.height * 0.68, page.width * (small ? 0.32 : 0.4));
  const art = pack(setup, tall, page.width * (upright ? 0.9 : small ? 0.36 : 0.48));
  const width = upright ? page.width - size(120) : Math.min(1000, page.width - art.width - (small ? 80 : 240));
  const align = upright ? 'centre' : 'start';
  // A banner's aside leads up to the name, and a card's body follows it.
  const [above, below] = setup.beat.kind === 'card' ? [kicker, body] : [body];
  const lead = text(above?.toUpperCase(), width, { size: size(42), face: 'bold', tone: 'bad', align });
  const short = widthOf(title, { size: size(120), face: 'display' }) <= width;
  const name = text(title, width, { size: size(190), face: 'display', lines: short ? 1 : below ? 2 : 3, align });
  const told = text([below, setup.explains].filter(Boolean).join('\n'), width, { size: size(40), lines: 6, align });
  const words = column([lead, name, told], size(16), align);

  const veil = addVeil(scene, page, (pen) => drawLair(pen, page));
  const depth = Math.min(page.height * (small ? 0.14 : 0.22), 300);
  const [upper, lower] = [jaw(page, depth, false), jaw(page, depth, true)];
  scene.add(upper, { x: 0, y: 0, scale });
  scene.add(lower, { x: 0, y: (page.height - depth) * scale, scale });
  addCentred(scene, upright ? column([art, words], size(44)) : row([art, words], size(80)), page);

  const ease = mood.calm ? 'power1.out' : 'power4.in';
  scene.from([veil], { alpha: 0, duration: 0.45 }, 0);
  scene.from([upper], { y: -depth * 1.1, duration: STRIKE, ease }, 0);
  scene.from([lower], { y: depth * 1.1, duration: STRIKE, ease }, 0);
  scene.from([art], { alpha: 0, duration: 0.8, ease: 'power1.in' }, 0.15);
  scene.from([art], { scale: 0.84, duration: 3, ease: 'power2.out' }, 0.15);
  scene.from([lead], { alpha: 0 }, 0.3);
  scene.from([name], mood.calm ? { alpha: 0 } : { alpha: 0, scale: 1.5, duration: 0.18, ease }, STRIKE - 0.18);
  if (!mood.calm) scene.to([name, upper, lower], { keyframes: { x: [0, -14, 11, -7, 4, 0] }, duration: 0.4 }, STRIKE);
  scene.from([told], { alpha: 0 }, 0.8);
}
