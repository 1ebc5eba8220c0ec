import { seeded } from '../../engine/dice/random.ts';
import { clock } from '../../engine/kit/commands/clocks.ts';
import { handout } from '../../engine/kit/commands/handouts.ts';
import { location } from '../../engine/kit/commands/location.ts';
import { offer } from '../../engine/parts/offer.ts';
import { GM } from '../../engine/play/audience.ts';
import type { Table } from '../../engine/play/game.ts';
import { play } from '../../engine/play/play.ts';
import { compose } from '../../engine/screen/compose.ts';
import type { Move } from '../../engine/screen/move.ts';
import type { Field, Offer } from '../../engine/screen/offers.ts';
import type { Panel } from '../../engine/screen/view.ts';
import { viewOf } from '../../engine/view/view.ts';
import type { MoveKind, StepForms } from '../../wire/step-forms.ts';

/** The page lists the foes, since it knows those that the sheet has yet to add. */
const WHICH_FOES: Field = { kind: 'choice', id: 'who', label: 'Foes', several: true, options: [] };

/** In play, these are buttons on something that is there already. */
const LATER: Partial<Record<MoveKind, Offer[]>> = {
  location: [offer(location, { id: 'clear-location', label: 'Clear the location' })],
  handout: [offer(handout, { id: 'take-down', label: 'Take it down' })],
  foes: [
    { id: 'reveal-foes', label: 'Reveal foes', move: { name: 'reveal', args: {} }, fields: [WHICH_FOES] },
    { id: 'remove-foes', label: 'Remove foes', move: { name: 'remove', args: {} }, fields: [WHICH_FOES] },
  ],
  clock: [
    offer(clock, { id: 'show-clock', label: 'Show a secret clock', args: { show: true }, fields: ['name'] }),
    offer(clock, { id: 'remove-clock', label: 'Remove a clock', args: { remove: true }, fields: ['name'] }),
  ],
};

function kindOf({ id, place }: Panel, { move: { name } }: Offer): MoveKind | undefined {
  if (name === 'location' || name === 'clock') return name;
  if (place === 'handouts') return 'handout';
  if (place === 'party' || name === 'session' || name === 'restart') return undefined;
  if (place === 'foes') return 'foes';
  return id === 'ask' ? 'roll' : 'other';
}

function after(table: Table, move: Move, seq: number): Table {
  const played = play(table, { move, caller: GM, seq, random: seeded(seq) });
  return played.ok && played.kind === 'entry' ? { ...table, state: played.state } : table;
}

function foesWait(table: Table, offers: Offer[]): boolean {
  const own = offers.find(({ fields }) => fields?.some(({ id, kind }) => id === 'name' && kind === 'text'));
  const made = own && compose(own, { name: 'Stand-in' });
  if (!made || 'missing' in made) return false;
  return viewOf(after(table, made.move, 2), GM).foes.some(({ onStream }) => !onStream);
}

/** The forms come from a new table with the ready party, so that they are the same whatever is happening at the live one. */
export function stepForms({ game, rules }: Table): StepForms {
  const table = after({ game, rules, state: game.start() }, { name: 'party', args: {} }, 1);
  const offers: StepForms['offers'] = { location: [], handout: [], foes: [], roll: [], clock: [], other: [] };
  for (const panel of viewOf(table, GM).panels) {
    for (const each of panel.offers) {
      const kind = kindOf(panel, each);
      // Real dice are thrown at the table, and cannot be prepared.
      const fields = each.fields?.filter(({ id }) => id !== 'dice');
      const label = each.label.replace(/…$/, '');
      if (kind) offers[kind].push({ ...each, id: `${panel.id} ${each.id}`, label, fields, extra: false });
    }
  }
  for (const [kind, later] of Object.entries(LATER)) offers[kind as MoveKind].push(...later);
  return { offers, standIns: table.state.characters.map(({ id }) => id), foesWait: foesWait(table, offers.foes) };
}
