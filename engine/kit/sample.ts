import { pickOne, type Random } from '../dice/random.ts';
import { parse } from '../language/parse.ts';
import { GM } from '../play/audience.ts';
import type { Table } from '../play/game.ts';
import { compose } from '../screen/compose.ts';
import type { Arg, Move } from '../screen/move.ts';
import type { FormValues, Offer, Option } from '../screen/offers.ts';
import { viewOf } from '../view/view.ts';

const valueIn = ({ text, value = null }: Option): Arg | null => text ?? value;

/** A choice that starts with nothing picked is made at random. */
function guesses({ fields = [] }: Offer, random: Random): FormValues {
  const open = fields.filter((field) => field.kind === 'choice').filter((field) => !field.initial && !field.optional);
  return Object.fromEntries(open.map(({ id, options }) => [id, [valueIn(pickOne(options, random))]]));
}

/** The next thing that a table playing by itself sends, as the GM. */
export function sampleMove(table: Table, random: Random): Move {
  const next = nextOf(table, random);
  // LEGACY
  const parsed = typeof next === 'string' ? parse(table, next, GM) : { move: next };
  if (!('move' in parsed)) throw new Error(parsed.error.message);
  return parsed.move;
}

function nextOf(table: Table, random: Random): Move | string {
  const { game, state, rules } = table;
  if (!state.characters.length) return { name: 'party', args: {} };
  const prompt = viewOf(table, GM).prompts.find(({ offers }) => offers.length);
  if (!prompt) return game.sample.next(state, rules, random);
  const answers = prompt.offers
    .filter(({ extra }) => !extra)
    .map((offer) => compose(offer, guesses(offer, random)))
    .flatMap((answer): (Move | string)[] => ('text' in answer ? [answer.text] : 'move' in answer ? [answer.move] : []));
  // The big button twice as often as each of the others.
  return answers.length
    ? pickOne([...answers.slice(0, 1), ...answers], random)
    : { name: 'dismiss', args: { prompt: prompt.id } };
}
