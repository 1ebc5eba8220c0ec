import type { Field, Offer, Option } from '../../engine/screen/offers.ts';
import type { Panel, PromptView } from '../../engine/screen/view.ts';
import { FAILED_ROLL } from './beats.ts';
import { PARTY, plate } from './plates.ts';
import { LONG_NAME, LONG_TEXT, type Sample, type Samples } from './sample.ts';
import { METERS, WIDGETS } from './widgets.ts';

const options = (...labels: string[]): Option[] => labels.map((label) => ({ label, value: label }));
const NAMES = options(...PARTY.map(({ name }) => name));
const ITEMS = options(...Array.from({ length: 20 }, (_, at) => `Item ${at + 1}`));

/** A field of one kind, without the kind and the id that `formsWith` gives it. */
type Settings<Kind> = Omit<Extract<Field, { kind: Kind }>, 'kind' | 'id'>;

const FIELDS: { [Kind in Field['kind']]: Settings<Kind>[] } = {
  choice: [
    { label: 'Nothing picked', options: NAMES },
    { label: 'One picked', options: NAMES, initial: ['Arduk'] },
    {
      label: 'Several',
      several: true,
      options: [...NAMES, { label: 'All', value: 'all', alone: true }],
      initial: ['Tacha', 'Odile'],
    },
    { label: 'Many', options: ITEMS, optional: true },
    { label: LONG_NAME, options: [{ label: LONG_NAME, value: 'long', hint: LONG_TEXT }, ...NAMES], optional: true },
  ],
  number: [
    { label: 'Empty', min: 0, max: 10, initial: null },
    { label: 'Usual', min: -5, max: 5, initial: 2 },
    { label: 'At its most', min: 0, max: 999, initial: 999 },
    { label: 'A row', min: 0, max: 10, initial: 4, look: 'row' },
    { label: LONG_NAME, min: 0, max: 10, initial: null, optional: true },
  ],
  toggle: [{ label: 'Off' }, { label: 'On', initial: true }, { label: LONG_NAME }, { label: 'Extra', extra: true }],
  text: [
    { label: 'Empty', placeholder: 'A name' },
    { label: 'Dice', format: 'dice', initial: '2d6+1' },
    { label: 'Numbers', format: 'numbers', initial: '4,1,6' },
    { label: 'Pairs', format: 'pairs', initial: 'stealth 4, charm 2' },
    { label: LONG_NAME, initial: LONG_TEXT },
    { label: 'Several lines', long: 4000, initial: `${LONG_TEXT}\n\n${LONG_TEXT}` },
  ],
  picture: [{ label: 'Empty', optional: true }],
  pool: [
    { label: 'Empty', ordinary: 0, horror: 0 },
    { label: 'Usual', ordinary: 4, horror: 2, initial: 2 },
    { label: 'Full', ordinary: 8, horror: 4, initial: 12 },
  ],
};

const offer = (label: string, changes: Partial<Offer> = {}): Offer => ({
  id: label,
  label,
  move: { name: 'roll', args: {} },
  ...changes,
});

const prompt = (title: string, offers: Offer[], changes: Partial<PromptView> = {}): PromptView => ({
  id: title,
  subject: 'Stevin',
  name: 'Stevin',
  kicker: 'The GM asks',
  title,
  lines: [],
  offers,
  ...changes,
});

const panel = (title: string, offers: Offer[], changes: Partial<Panel> = {}): Panel => ({
  id: title,
  title,
  widgets: [],
  offers,
  ...changes,
});

/** A panel shows the form laid open. A prompt shows it as a player's next step, and as the GM's dialog. */
function formsWith(kind: string, settings: Omit<Field, 'kind' | 'id'>[]): Sample {
  const fields = settings.map((field, at) => ({ ...field, kind, id: `field${at}` }) as Field);
  const form = offer('Roll', { fields });
  return { panels: [panel('In a panel', [form], { look: 'form' })], prompts: [prompt('In a prompt', [form])] };
}

const AMOUNT: Field = { kind: 'number', id: 'amount', label: 'Amount', min: 0, max: 10, initial: 4 };
const EDIT = offer('Correct', { fields: [AMOUNT], verb: 'Save' });

const BUTTONS = [
  offer('One tap'),
  offer('With a form', { fields: [AMOUNT], note: 'A note says what it costs.' }),
  offer('Asks first', { confirm: 'Is that wise?', tone: 'bad' }),
  offer(LONG_NAME, { tone: 'doom' }),
  offer('In the menu', { extra: true }),
];

export const FORM_SAMPLES: Samples = {
  ...Object.fromEntries(
    Object.entries(FIELDS).map(([kind, settings]) => [`field: ${kind}`, formsWith(kind, settings)]),
  ),
  buttons: {
    characters: [plate('Stevin', { offers: BUTTONS, widgets: [{ ...METERS.bar.usual, edit: EDIT }] })],
    panels: [
      panel('Only buttons', BUTTONS),
      panel('A secret list', BUTTONS.slice(0, 1), { widgets: [WIDGETS.list.usual], secret: true }),
    ],
  },
  prompts: {
    prompts: [
      prompt('Call the house?', [offer('Call it', { tone: 'doom', note: '+1 Doom' }), offer('Let it fail')], {
        roll: FAILED_ROLL,
        tone: 'doom',
        lines: ['The House Die would make it a success.'],
        dismiss: offer('Dismiss'),
      }),
      prompt('Behind an earlier prompt', []),
      prompt(LONG_NAME, BUTTONS, { lines: [LONG_TEXT], secret: true }),
    ],
  },
};
