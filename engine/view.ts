import { type Audience, maySee } from './audience.ts';
import type { Sitting } from './game.ts';
import type { Panel, Plate, PromptView, View } from './screen/view.ts';
import { mapOffers, tablePanels, withPart, withRealDice } from './view/offers.ts';
import { characterPlate, foePlate, mayEnterDice } from './view/plates.ts';

/** For a seat whose character is out of play for good, unless the game has more to say. */
function farewell(characters: Plate[], audience: Audience): Panel[] {
  const own = characters.find(({ id, condition }) => condition === 'gone' && maySee(audience, [id]));
  if (!own) return [];
  const body = 'Keep this page open: the GM can give your seat another character, or bring this one back.';
  const card = { kind: 'card', id: 'farewell', label: '', body } as const;
  return [{ id: 'farewell', title: `${own.name} is out of play`, widgets: [card], offers: [] }];
}

/**
 * The table as one audience may see it. A game describes; what may not be seen is taken out here.
 * A seat sees the others as the stream does, so their plates are taken from the public view, if that has been made.
 */
export function viewOf({ game, state, rules }: Sitting, audience: Audience, open?: View): View {
  const sight = { state, rules, audience };
  const gm = audience.role === 'gm';
  const shared = (id: string, plates: Plate[] = []): Plate | undefined =>
    maySee(audience, [id]) ? undefined : plates.find((plate) => plate.id === id);
  const characters = state.characters.map(
    (one) => shared(one.id, open?.characters) ?? characterPlate(game, one, sight),
  );
  const foes = state.foes
    .filter(({ seen }) => gm || seen !== 'hidden')
    .map((foe) => shared(foe.id, open?.foes) ?? foePlate(game, foe, sight));

  const prompts: PromptView[] = [];
  for (const prompt of state.prompts) {
    const { id, subject, secret } = prompt;
    const plate = [...characters, ...foes].find((each) => each.id === subject);
    const own = maySee(audience, [subject]);
    if (!plate || (!own && (secret || plate.waiting))) continue;
    const { waiting, offers, ...parts } = game.view.prompt(prompt, sight);
    if (!secret) plate.waiting ??= { text: waiting, tone: parts.tone ?? 'ink' };
    if (!own) continue;
    prompts.push({
      ...parts,
      id,
      subject,
      secret,
      name: plate.name,
      offers: offers.map((offer) => withPart(mayEnterDice(sight) ? withRealDice(offer) : offer, `prompt=${id}`)),
      dismiss: gm ? { id: 'dismiss', label: 'Dismiss', command: `dismiss prompt=${id}` } : undefined,
    });
  }

  const { board, panels, ...table } = game.view.table(sight);
  return {
    game: game.id,
    ...table,
    characters,
    foes,
    prompts,
    board: gm ? board : board.map((widget) => mapOffers(widget, () => undefined)),
    panels: gm ? [...panels, ...tablePanels(state)] : panels.length ? panels : farewell(characters, audience),
  };
}
