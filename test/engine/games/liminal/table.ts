import { liminal } from '../../../../engine/games/liminal/index.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { given } from '../../../support/given.ts';
import { offersOf } from '../../../support/offers.ts';

/** Ada and Ben at a table where players may enter dice, after these commands from the GM. */
export const withAda = (...lines) =>
  given(
    liminal,
    { settings: { playersEnterDice: true } },
    'add Ada str=12 dex=9 ctrl=14 hp=4',
    'add Ben str=10 dex=10 ctrl=10 hp=5',
    ...lines,
  );

export const sheetOf = (table, name = 'Ada') => table.state.characters.find((each) => each.name === name);
export const carried = (table, name = 'Ada') => sheetOf(table, name).items.map((item) => item.name);

/** What waits for someone, in order: a save by its cause, anything else by its kind. */
export function waiting(table, name = 'Ada') {
  const { id } = [...table.state.characters, ...table.state.foes].find((each) => each.name === name);
  return table.state.prompts.filter(({ subject }) => subject === id).map((prompt) => prompt.save?.cause ?? prompt.kind);
}

export const sidesIn = ({ rolls }) => rolls.map(({ dice }) => dice.map(({ sides }) => sides));
export const cardIn = ({ beats }) => beats.find(({ kind }) => kind === 'card');

/** Commands that fill so many of Ada's slots. */
export const filling = (slots) => Array.from({ length: slots }, (_, at) => `take "Brick ${at + 1}" as=Ada`);

/** Sends the first form on someone's page whose command starts so, with these picks. */
export function pressed(table, who, start, picks = {}) {
  const offer = offersOf(table.view(who)).find(({ command }) => command?.startsWith(start));
  return table.as(who, compose(offer, picks));
}
