import { folded, some } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, nameField, nameOptions, number, toggle, typed } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Ballot, Panel } from '../../../screen/view.ts';
import type { ListRow, Widget } from '../../../screen/widgets.ts';
import { capitalised, plural } from '../../../text.ts';
import { attackInWords, factInWords, lossInWords, rollInWords, stakesInWords } from '../describe.ts';
import type { Table } from '../kit.ts';
import { RELICS, ROOMS } from '../rooms.ts';
import { hasSpecial, isAlive, partyOf } from '../rules/body.ts';
import { freeRoles, MOST_HUMANS } from '../rules/deal.ts';
import { hasBegun } from '../rules/explore.ts';
import { waitingFor } from '../rules/telling.ts';
import type { Monster, Scene, State } from '../state.ts';
import { ways } from './actions.ts';
import { correctMonster } from './monster.ts';

function ballotOf(state: State): Ballot | undefined {
  const choosing = waitingFor(state, 'choice');
  if (choosing && state.scene) {
    const { name, card } = state.scene;
    const options = card.options.map(({ label }, at) => ({ label, command: `choose prompt=${choosing.id} ${at + 1}` }));
    return { question: `${name}: what now?`, options };
  }
  const options = state.fight
    ? partyOf(state).map(({ name }) => ({ label: name, command: `target ${quote(name)}` }))
    : ways(state).flatMap(({ id, label, barred }) => (barred ? [] : { label, command: `go ${id}` }));
  const question = state.fight ? 'Whom does the monster go for?' : 'Which room next?';
  return options.length > 1 ? { question, options } : undefined;
}

function nextSteps(state: State): Offer[] {
  if (state.ending) return [{ id: 'restart', label: 'Deal a new game', command: 'restart', tone: 'doom' }];
  if (!state.room) return ways(state).map(({ id, label }) => ({ id, label, command: `go ${id}` }));
  const label = state.deck.length ? 'Draw the next card' : 'Finish the room';
  return state.scene || state.fight ? [] : [{ id: 'next', label, command: 'next', tone: 'doom' }];
}

function seldom({ state, rules }: Table): Offer[] {
  const party = nameOptions(partyOf(state));
  const things = [...Object.keys(rules.content.cards.items), ...RELICS].map((name) => ({
    label: capitalised(name),
    text: quote(name),
  }));
  const grant = [choice('item', 'What', things), firstOf('who', 'To', party)];
  const offers = some<Offer>(
    party.length > 1 && { id: 'random', label: 'Pick a random Human', command: 'random' },
    party.length > 0 && { id: 'grant', label: 'Hand out an item', command: 'grant', fields: grant },
    hasBegun(state) &&
      !state.ending && {
        id: 'restart',
        label: 'Start again',
        command: 'restart',
        confirm: 'Give up this game, and deal a new one?',
      },
  );
  return folded(offers);
}

function storyPanel(table: Table): Panel {
  const { state } = table;
  const place = state.room
    ? `The ${ROOMS[state.room].name}`
    : hasBegun(state) || state.triedCellar
      ? 'Between rooms'
      : 'The opening';
  return {
    id: 'story',
    place: 'top',
    title: `${state.ending ? 'The end' : place}${state.script.length ? ' · read aloud' : ''}`,
    widgets: state.script.map((body, at) => ({ kind: 'card', id: `script-${at}`, label: '', body })),
    offers: [...nextSteps(state), ...seldom(table)],
    ballot: ballotOf(state),
  };
}

function sceneRows({ card, chosen }: Scene): Widget {
  const rows = card.options.map(
    (option, at): ListRow => ({
      text: `${at + 1}. ${option.label}`,
      detail: `${rollInWords(option)} · ${stakesInWords(option)}`,
      tone: chosen === null || chosen === at ? 'ink' : 'muted',
    }),
  );
  return { kind: 'list', id: 'options', label: '', rows };
}

function monsterRows(state: State, monster: Monster): Widget {
  const { attack, special, limbs } = monster;
  const charge = !hasSpecial(monster) ? 'lost' : monster.charged ? 'charged' : 'spent';
  const losses = limbs.filter(({ hp }) => hp).map((limb) => `${limb.name} (${lossInWords(limb) || 'nothing'})`);
  const rows = some<ListRow>(
    {
      text: (['dodge', 'stamina', 'resistance'] as const).map((fact) => factInWords(state, monster, fact)).join(' · '),
    },
    { text: `Attack: ${attack.name}`, detail: attackInWords(monster, attack) },
    special && { text: `Special, ${charge}: ${special.name}`, detail: attackInWords(monster, special) },
    losses.length > 0 && { text: 'If disabled:', detail: losses.join(' · ') },
  );
  return { kind: 'list', id: monster.id, label: state.foes.length > 1 ? monster.name : '', rows };
}

function secretsPanel(state: State): Panel[] {
  const { scene, deck } = state;
  const monsters = state.foes.filter(isAlive);
  const left = {
    text: `${plural(deck.length, 'card')} to come:`,
    detail: deck.map(({ name }) => name).join(', '),
  };
  const widgets: Widget[] = [
    ...(scene ? [sceneRows(scene)] : []),
    ...monsters.map((monster) => monsterRows(state, monster)),
    ...(deck.length && !state.fight ? [{ kind: 'list', id: 'deck', label: '', rows: [left] } satisfies Widget] : []),
  ];
  const tell: Offer = { id: 'tell', label: 'Tell them what each option rolls', command: 'reveal options' };
  const offers = [
    ...(scene && !scene.open ? [tell] : []),
    ...monsters.map((monster) => ({ ...correctMonster(monster), extra: monsters.length > 1 })),
  ];
  return widgets.length ? [{ id: 'secrets', title: 'For your eyes', secret: true, widgets, offers }] : [];
}

function castPanels(table: Table): Panel[] {
  const roles = table.state.characters.length < MOST_HUMANS ? freeRoles(table) : [];
  const humans = roles.map(({ name, called }) => ({ id: name, label: name, command: `add ${quote(called)}` }));
  const cards = nameOptions(Object.keys(table.rules.content.cards.monsters).map((name) => ({ name })));
  const hidden = toggle('hidden', 'Hidden until you reveal it');
  const own = [
    nameField('Grave Rat'),
    number('torso', 'Torso', [1, 999], 30),
    number('dodge', 'Dodge', [0, 8], 2),
    typed('damage', 'Damage', { initial: '1d8+2' }),
    hidden,
  ];
  const monsters: Offer[] = [
    {
      id: 'card',
      label: 'From the cards',
      verb: 'Add',
      command: 'foe',
      fields: [choice('card', 'Monster', cards), hidden],
    },
    { id: 'own', label: 'One of your own', verb: 'Add', command: 'foe', fields: own },
  ];
  return some<Panel>(
    humans.length > 0 && { id: 'humans', title: 'A Human', place: 'party', widgets: [], offers: humans },
    { id: 'monsters', title: 'A monster', place: 'foes', widgets: [], offers: monsters },
  );
}

const playPanels = (table: Table): Panel[] => [storyPanel(table), ...secretsPanel(table.state)];

export const HOUSE_PANELS = [playPanels, castPanels];
