import { FOE_COUNT, some, whoField } from '../../../kit/legacy-forms.ts';
import {
  bareNumber,
  choice,
  FOE_HIDDEN,
  firstOf,
  labelField,
  nameField,
  nameOptions,
  number,
  SECRET_FIELD,
} from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import type { Ballot, Panel } from '../../../screen/view.ts';
import type { ListRow } from '../../../screen/widgets.ts';
import { calledSo } from '../../../text.ts';
import type { Table } from '../kit.ts';
import { READY } from '../presets.ts';
import { isPresent, isUp, restable } from '../rules/character.ts';
import { actAt, idOfAct, revealing, SLEEPERS } from '../rules/house.ts';
import { AVOIDABLE_DANGER_FIELD, DANGER_FIELD, numberFields } from './character-offers.ts';
import { armourField, BOON_TOGGLES, edgeFields, ratingRow } from './fields.ts';

const SECRET_IN_SIGHT: Field = { ...SECRET_FIELD, extra: false };

function adding({ state: { characters } }: Table): Panel[] {
  const unseated = READY.filter(({ name }) => !calledSo(characters, name));
  const scales = [20, 4, 6, 100].map((top) => ({
    label: top === 100 ? 'Percentile skills' : `1 to ${top}`,
    text: `of=${top}`,
  }));
  const kinds = [
    { label: 'Heroic', text: 'kind=hero' },
    { label: 'An ordinary human', text: 'kind=human', hint: 'At most Rating 4' },
    { label: 'A superhero', text: 'kind=superhero', hint: 'At least Rating 5' },
  ];
  const level = number('level', 'Level, tier or average skill', [1, 100], null, { optional: true });
  const party = some<Offer>(
    {
      id: 'add',
      label: 'New character',
      verb: 'Add',
      command: 'add',
      fields: [nameField('Odile'), ratingRow('rating', 3), ...numberFields()],
    },
    {
      id: 'convert',
      label: 'From another game',
      verb: 'Convert',
      command: 'convert',
      odds: true,
      fields: [
        nameField('Odile'),
        firstOf('of', 'Its levels run', scales),
        level,
        firstOf('kind', 'They are', kinds),
        ...numberFields(),
      ],
    },
    unseated.length > 0 && {
      id: 'ready',
      label: 'A ready character',
      verb: 'Add',
      command: 'add ready',
      fields: [firstOf('name', 'Who', nameOptions(unseated))],
    },
  );
  const foe: Field[] = [
    nameField('Crawler'),
    ratingRow('rating', 3),
    FOE_COUNT,
    FOE_HIDDEN,
    number('toughness', 'Falls at this many times its Rating', [1, 99], 3, { extra: true }),
    armourField(0, { extra: true }),
    ...edgeFields(),
  ];
  return [
    { id: 'add', title: 'Add a character', place: 'party', widgets: [], offers: party },
    {
      id: 'foe',
      title: 'Add a foe',
      place: 'foes',
      widgets: [],
      offers: [{ id: 'foe', label: 'New foe', verb: 'Add', command: 'foe', fields: foe }],
    },
  ];
}

function asking({ state: { characters } }: Table): Panel[] {
  const party = characters.filter(isPresent);
  if (!party.length) return [];
  const who = whoField(party);
  const fields = [who, ratingRow('vs', 3), ...BOON_TOGGLES, SECRET_IN_SIGHT, labelField('Force the cellar door')];
  const ask = (id: string, label: string, command: string): Offer => ({
    id,
    label,
    command,
    verb: 'Ask',
    odds: true,
    fields,
  });
  const offers = [
    ask('action', 'Action', 'ask'),
    ask('body', 'Defend body', 'ask defend'),
    ask('mind', 'Defend mind', 'ask defend mental'),
    {
      ...ask('avoid', 'Avoid danger', 'ask defend'),
      fields: [who, AVOIDABLE_DANGER_FIELD, ...BOON_TOGGLES, SECRET_IN_SIGHT],
    },
    {
      id: 'danger',
      label: 'Danger',
      verb: 'Ask for damage',
      command: 'harm',
      fields: [who, DANGER_FIELD, SECRET_IN_SIGHT],
    },
  ];
  return [{ id: 'ask', title: 'Ask for a roll', look: 'form', widgets: [], offers }];
}

function theHouse(table: Table): Panel[] {
  const { untoldActs, nextAct, owed } = table.state;
  const next = actAt(table, nextAct);
  const upcoming = [next, actAt(table, nextAct + 1), actAt(table, nextAct + 2)];
  const choices = [...new Set([...untoldActs.slice(0, 1), ...upcoming].map(({ text }) => text))].slice(0, 3);
  const ballot: Ballot = {
    question: 'What does the house do?',
    options: choices.map((text) => ({ label: text, command: revealing(text) })),
  };
  const rows: ListRow[] = [
    ...owed.map(
      (name, at): ListRow => ({
        text: `${name} spent a Doom: do something terrible.`,
        tone: 'doom',
        offers: [{ id: 'done', label: 'Done', command: `terrible ${at + 1}` }],
      }),
    ),
    ...untoldActs.map(
      ({ number, text }): ListRow => ({
        text: `${number}. ${text}`,
        tone: 'doom',
        offers: [
          { id: 'reveal', label: 'Reveal', command: `act reveal id=${idOfAct(text)}` },
          { id: 'told', label: 'Told aloud', command: `act told id=${idOfAct(text)}` },
        ],
      }),
    ),
    {
      text: `${next.number}. ${next.text}`,
      detail: 'Next',
      offers: [
        { id: 'act', label: 'Act now', command: 'act' },
        { id: 'skip', label: 'Skip', command: 'act skip' },
      ],
    },
  ];
  return [
    {
      id: 'acts',
      title: "The house's acts",
      secret: true,
      widgets: [{ kind: 'list', id: 'acts', label: '', rows }],
      offers: [],
      ballot: choices.length > 1 ? ballot : undefined,
    },
  ];
}

function sleepers({ state: { characters } }: Table): Panel[] {
  const options = nameOptions(characters.filter((character) => character.slept && isPresent(character)));
  if (!options.length) return [];
  const who = choice('who', 'Who', options, { several: true, initial: options.map(({ text = '' }) => text) });
  const attack: Offer = {
    id: 'attack',
    label: 'Attack them…',
    verb: 'Ask for the defence',
    command: 'ask defend mental',
    odds: true,
    fields: [who, ratingRow('vs', 3), labelField('A dream of the cellar'), SECRET_IN_SIGHT],
  };
  const row: ListRow = { text: SLEEPERS, tone: 'doom' };
  return [
    {
      id: 'sleepers',
      title: 'Did anyone sleep?',
      widgets: [{ kind: 'list', id: 'sleepers', label: '', rows: [row] }],
      offers: [attack, { id: 'done', label: 'Done', command: 'sleepers' }],
    },
  ];
}

function time({ state: { round, hour, characters } }: Table): Panel[] {
  const fight: Offer[] = round
    ? [
        { id: 'round', label: 'Next round', command: 'round' },
        { id: 'round-end', label: 'End the fight', command: 'round end' },
      ]
    : [{ id: 'round', label: 'Start a fight', command: 'round' }];
  const hurt = characters.some((character) => isUp(character) && restable(character, hour).length);
  return [
    {
      id: 'time',
      title: `${round ? `Round ${round} · ` : ''}Day ${Math.floor(hour / 24) + 1}, hour ${hour % 24}`,
      widgets: [],
      offers: [
        ...fight,
        ...(hurt ? [{ id: 'rest', label: 'All rest', command: 'rest all' }] : []),
        { id: 'wait', label: 'Pass time', command: 'wait', fields: [bareNumber('Hours', [1, 999], 24)] },
      ],
    },
  ];
}

export const GM_PANELS = [adding, asking, sleepers, theHouse, time];
