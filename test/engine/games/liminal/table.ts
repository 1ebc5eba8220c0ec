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
  const id = idOf(table, name);
  return table.state.prompts.filter(({ subject }) => subject === id).map((prompt) => prompt.save?.cause ?? prompt.kind);
}

export const sidesIn = ({ rolls }) => rolls.map(({ dice }) => dice.map(({ sides }) => sides));
export const cardIn = ({ beats }) => beats.find(({ kind }) => kind === 'card');

/** Commands that fill so many of Ada's slots. */
export const filling = (slots) => Array.from({ length: slots }, (_, at) => `take "Brick ${at + 1}" as=Ada`);

export const idOf = ({ state }, name) => [...state.characters, ...state.foes].find((each) => each.name === name).id;

/** Sends the first form for this command, or with this id, on someone's page, with these picks. `as` names whom the GM's form is for. */
export function pressed(table, who, command, picks = {}, as = undefined) {
  const fits = ({ id, move }) => [id, move.name].includes(command) && (!as || move.args.as === idOf(table, as));
  return table.as(who, compose(offersOf(table.view(who)).find(fits), picks));
}
