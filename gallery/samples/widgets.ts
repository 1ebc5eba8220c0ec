import type { Tone } from '../../engine/screen/theme.ts';
import type { Chip, Figure, Limb, Meter, Pool, Room, Widget } from '../../engine/screen/widgets.ts';
import { LONG_NAME, LONG_TEXT } from './sample.ts';

type State = 'empty' | 'usual' | 'full' | 'long';
export type States<Kind = Widget> = Record<State, Kind>;
type OfKind<Kind> = Extract<Widget, { kind: Kind }>;

/** Makes each state of a widget from what differs from the usual one. */
const states = <Kind extends Widget>(usual: Kind, others: Omit<States<Partial<Kind>>, 'usual'>): States<Kind> => ({
  empty: { ...usual, ...others.empty },
  usual,
  full: { ...usual, ...others.full },
  long: { ...usual, label: LONG_NAME, ...others.long },
});

const TONES: Record<Tone, Chip> = {
  ink: { text: 'Ink', tone: 'ink' },
  muted: { text: 'Muted', tone: 'muted' },
  good: { text: 'Good', tone: 'good' },
  bad: { text: 'Bad', tone: 'bad' },
  mind: { text: 'Mind', tone: 'mind' },
  doom: { text: 'Doom', tone: 'doom' },
};

const wounds = (shape: Chip['shape'], ...ratings: number[]): Chip[] =>
  ratings.map((rating) => ({ text: String(rating), shape }));

export const METERS: Record<Meter['look'], States<Meter>> = {
  cells: states<Meter>(
    { kind: 'meter', look: 'cells', id: 'body', label: 'Body', tone: 'bad', value: 4, max: 10, tick: 3, chips: [] },
    {
      empty: { value: 0 },
      full: { value: 10, chips: wounds('square', 10, 7, 4, 2) },
      long: { value: 31, max: 60, chips: wounds('round', 9, 8, 7, 6, 5, 4, 3, 2, 1) },
    },
  ),
  bar: states<Meter>(
    { kind: 'meter', look: 'bar', id: 'hp', label: 'HP', tone: 'good', value: 4, max: 6, caption: '4 of 6' },
    {
      empty: { value: 0, caption: '0 of 6' },
      full: { value: 6, caption: '6 of 6' },
      long: { value: 640, max: 999, caption: '640 of 999, and falling fast' },
    },
  ),
  windows: states<Meter>(
    { kind: 'meter', look: 'windows', id: 'acts', label: 'The house is watching', value: 4, max: 11 },
    { empty: { value: 0 }, full: { value: 11 }, long: { value: 17, max: 30 } },
  ),
};

const LIMBS: Record<Limb, string> = {
  torso: 'Torso',
  'left-arm': 'Left arm',
  'right-arm': 'Right arm',
  'left-leg': 'Left leg',
  'right-leg': 'Right leg',
};

const limbs = (max: number, ...values: number[]): Figure['limbs'] =>
  Object.entries(LIMBS).map(([limb, label], at) => ({ limb: limb as Limb, label, value: values[at] ?? max, max }));

const pool = (count: number, state: Pool['dice'][number]): Pool['dice'] => Array(count).fill(state);

const ROOMS: Room[] = [
  { id: 'attic', name: 'Attic', column: 1, row: 0, state: 'locked' },
  { id: 'kitchen', name: 'Kitchen', column: 0, row: 1, state: 'done', found: 'Brass key' },
  { id: 'hall', name: 'Great Hall', column: 1, row: 1, state: 'open', here: true },
  { id: 'study', name: 'Study', column: 2, row: 1, state: 'done' },
];

const NINE_ROOMS = Array.from({ length: 9 }, (_, at): Room => {
  const place = { column: at % 3, row: Math.floor(at / 3), here: at === 8 };
  return { id: `room-${at}`, name: `Room ${at + 1}`, state: 'done', found: 'A candle', ...place };
});

export const WIDGETS: { [Kind in Widget['kind']]: States<OfKind<Kind>> } = {
  tally: states<OfKind<'tally'>>(
    { kind: 'tally', id: 'doom', label: 'Doom', tone: 'doom', value: 3 },
    { empty: { value: 0 }, full: { value: 14 }, long: { value: 99 } },
  ),
  meter: METERS.cells,
  pool: states<Pool>(
    { kind: 'pool', id: 'pool', label: 'Pool', dice: [...pool(3, 'ready'), 'horror', 'spent', 'struck'] },
    {
      empty: { dice: pool(6, 'spent') },
      full: { dice: pool(6, 'ready') },
      long: { dice: [...pool(8, 'ready'), ...pool(4, 'horror')] },
    },
  ),
  chips: states<OfKind<'chips'>>(
    {
      kind: 'chips',
      id: 'talents',
      label: 'Talents',
      chips: [{ text: 'Cleave' }, { text: 'Rally', dim: true, hint: 'Locked for 24 hours' }],
    },
    {
      empty: { chips: [] },
      full: { chips: [...Object.values(TONES), ...wounds('square', 3), ...wounds('round', 5)] },
      long: { chips: [{ text: LONG_NAME, hint: LONG_TEXT }] },
    },
  ),
  list: states<OfKind<'list'>>(
    { kind: 'list', id: 'found', label: 'Found', rows: [{ text: 'A brass key', detail: 'Cellar' }, { text: 'Rope' }] },
    {
      empty: { rows: [] },
      full: { rows: [...Object.values(TONES), ...NINE_ROOMS.slice(0, 4).map(({ name }) => ({ text: name }))] },
      long: { rows: [{ text: LONG_NAME, detail: LONG_TEXT }] },
    },
  ),
  card: states<OfKind<'card'>>(
    { kind: 'card', id: 'round', label: 'Round 2', body: 'The investigators act.' },
    { empty: { body: '' }, full: { tone: 'doom', body: LONG_TEXT }, long: { body: `${LONG_TEXT} ${LONG_TEXT}` } },
  ),
  figure: states<Figure>(
    { kind: 'figure', id: 'health', label: 'Health', tone: 'good', limbs: limbs(6, 5, 0, 6, 2, 4) },
    { empty: { limbs: limbs(6, 0, 0, 0, 0, 0) }, full: { limbs: limbs(6) }, long: { limbs: limbs(99, 74, 20) } },
  ),
  map: states<OfKind<'map'>>(
    { kind: 'map', id: 'map', label: 'The manor', side: 'day', rooms: ROOMS },
    {
      empty: { rooms: [] },
      full: { side: 'night', rooms: NINE_ROOMS },
      long: { rooms: ROOMS.map((room) => ({ ...room, name: LONG_NAME })) },
    },
  ),
};
