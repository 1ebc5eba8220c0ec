import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isAlive } from '../engine/games/descent/body/pools.ts';
import { cardSet, OUR_CARDS } from '../engine/games/descent/cards/set.ts';
import { descent } from '../engine/games/descent/index.ts';
import type { State } from '../engine/games/descent/state.ts';
import { rulesOf } from '../engine/play/rules.ts';
import { wholeGame } from './descent/whole-game.ts';

const { values } = parseArgs({ options: { games: { type: 'string', default: '1000' }, cards: { type: 'string' } } });
const seeds = Array.from({ length: Number(values.games) }, (_, at) => at + 1);
const cards = values.cards
  ? cardSet.parse(JSON.parse(new TextDecoder().decode(readFileSync(values.cards))))
  : OUR_CARDS;
const rules = rulesOf(descent, { content: { cards } });
const three = Object.keys(cards.humans).slice(0, 3);

function lastState(humans: string[], seed: number): State {
  let state = descent.start();
  for (const { table } of wholeGame(rules, humans, seed)) state = table.state;
  return state;
}

function report(label: string, humansFor: (seed: number) => string[]): void {
  const endings = seeds.map((seed) => lastState(humansFor(seed), seed));
  const share = (counts: (state: State) => boolean): string =>
    `${((100 * endings.filter(counts).length) / endings.length).toFixed(1)}%`;
  const figures = [
    share(({ ending }) => ending === 'escaped'),
    share(({ characters }) => characters.every(isAlive)),
    share(({ map }) => map === 'blood-moon'),
    share(({ room, ending }) => room === 'escape' || ending === 'escaped'),
  ];
  console.log(`| ${label} | ${endings.length} | ${figures.join(' | ')} |`);
}

const pairFor = (seed: number): string[] => (three.length > 2 ? three.filter((_, at) => at !== seed % 3) : three);

console.log('| Humans | Games | Someone escapes | All escape | See the blood moon | Reach the last fight |');
console.log('|---|---|---|---|---|---|');
if (three.length > 2) report('Three', () => three);
report('Two', pairFor);
