import type { ViewContext } from '../play/game.ts';
import type { Character, Foe, TableState } from '../play/state.ts';
import { quote } from '../screen/compose.ts';
import { labelField, SECRET_FIELD, typed } from '../screen/fields.ts';
import type { Field, Offer } from '../screen/offers.ts';
import type { Panel } from '../screen/view.ts';
import type { Widget } from '../screen/widgets.ts';

const REAL_DICE: Field = typed('dice', 'Real dice', { raw: true, optional: true, extra: true, placeholder: '4,1,6' });

export const PLAIN_DICE: Offer = {
  id: 'plain-dice',
  label: 'Other dice',
  verb: 'Roll',
  command: 'roll',
  extra: true,
  fields: [
    typed('expression', 'Dice', { part: undefined, raw: true, initial: 'd20', placeholder: '2d6+1' }),
    labelField('How long the candle lasts', { extra: true }),
    SECRET_FIELD,
  ],
};

export const mayEnterDice = ({ audience, rules }: ViewContext): boolean =>
  audience.role === 'gm' || rules.settings.playersEnterDice;

/** An offer that shows odds rolls dice, so real ones may be entered instead. */
export const withRealDice = (offer: Offer): Offer =>
  offer.odds || offer === PLAIN_DICE ? { ...offer, fields: [...(offer.fields ?? []), REAL_DICE] } : offer;

/** Adds a part right after the command's name, where no label or text can swallow it. */
export function withPart(offer: Offer, part: string): Offer {
  const { command } = offer;
  const end = command.includes(' ') ? command.indexOf(' ') : command.length;
  return { ...offer, command: `${command.slice(0, end)} ${part}${command.slice(end)}` };
}

/** The same widget with each of its offers changed, or taken away. */
export function mapOffers<W extends Widget>(widget: W, change: (offer: Offer) => Offer | undefined): W {
  const edited = <T extends { edit?: Offer }>(part: T): T => (part.edit ? { ...part, edit: change(part.edit) } : part);
  if ('rows' in widget) {
    const rows = widget.rows.map((row) => ({ ...row, offers: row.offers?.flatMap((offer) => change(offer) ?? []) }));
    return { ...edited(widget), rows };
  }
  const chips = 'chips' in widget ? widget.chips : undefined;
  return chips?.some(({ edit }) => edit) ? { ...edited(widget), chips: chips.map(edited) } : edited(widget);
}

export const isCorrection = ({ command }: Offer): boolean => command.startsWith('set ');

const removal = (name: string): Offer => ({
  id: 'remove',
  label: 'Remove',
  command: `remove ${quote(name)}`,
  confirm: `Take ${name} off the table?`,
  extra: true,
});

export const characterOffers = ({ name, away }: Character): Offer[] => [
  away
    ? { id: 'back', label: 'Back', command: `back ${quote(name)}` }
    : { id: 'away', label: 'Away', command: `away ${quote(name)}`, extra: true },
  removal(name),
];

/** Once a foe has fallen, clearing it away is the one thing left to do. */
export const foeOffers = ({ name, seen }: Foe, fallen: boolean): Offer[] => [
  seen === 'revealed'
    ? { id: 'conceal', label: 'Take off stream', command: `conceal ${quote(name)}`, extra: true }
    : { id: 'reveal', label: 'Reveal', command: `reveal ${quote(name)}`, extra: fallen },
  { ...removal(name), extra: !fallen },
];

/** As many of the longest names as fit in a command. */
const MOST_REVEALED = 10;

export function tablePanels({ state: { characters, foes, session } }: { state: TableState }): Panel[] {
  const edge: Offer = session.open
    ? {
        id: 'session-end',
        label: `End session ${session.number}`,
        command: 'session end',
        confirm: 'End this game session?',
      }
    : { id: 'session-start', label: `Start session ${session.number + 1}`, command: 'session start' };
  const table: Panel = { id: 'table', title: 'The table', widgets: [], offers: [edge, withRealDice(PLAIN_DICE)] };
  const unseen = foes.filter(({ seen }) => seen === 'named').slice(0, MOST_REVEALED);
  if (unseen.length > 1) {
    const names = unseen.map(({ name }) => quote(name));
    table.offers.push({ id: 'reveal', label: `Reveal ${names.length} foes`, command: `reveal ${names.join(' ')}` });
  }
  const party: Offer = { id: 'party', label: 'Seat the ready party', command: 'party' };
  return characters.length
    ? [table]
    : [{ id: 'ready-party', title: 'Ready party', place: 'party', widgets: [], offers: [party] }, table];
}
