import { mustBeOpen, rowList } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { newName, offer, required, text } from '../../../parts/index.ts';
import { type Character, newCharacter, notNow, notUnderstood, type PanelContent } from '../../../play/index.ts';
import { clean, fold, namesOf, nearest, sentence } from '../../../text.ts';
import { HUMAN_NUMBERS, setHuman } from '../body/corrections.ts';
import { poolsOf } from '../body/pools.ts';
import type { HumanCard } from '../cards/schema.ts';
import { proclaim } from '../narration/narrate.ts';
import { type Human, LIMBS, type Pool, start, TORSO } from '../state.ts';
import { HUMAN_STATS, SCORES, scoreName } from '../stats.ts';
import { command, type DescentTable, type DescentTurn } from '../types.ts';

export const MOST_HUMANS = 3;

/** A Human's card, with its names and its place in the set. */
interface Role {
  name: string;
  called: string;
  rank: number;
  card: HumanCard;
}

const rolesOf = ({ rules }: DescentTable): Role[] =>
  Object.entries(rules.content.cards.humans).map(([name, card], rank) => ({
    name: clean(name),
    called: card.called ?? clean(name),
    rank,
    card,
  }));

const freeRoles = (table: DescentTable): Role[] =>
  rolesOf(table).filter(({ name }) => !table.state.characters.some(({ role }) => role === name));

/** The roles that a newcomer may take. */
const openRoles = (table: DescentTable): Role[] =>
  table.state.characters.length < MOST_HUMANS ? freeRoles(table) : [];

export const fullPool = (name: string, hp: number): Pool => ({ name, hp, max: hp });

function dealtHuman({ name, rank, card }: Role): Omit<Human, keyof Character> {
  return {
    role: name,
    rank,
    text: card.text,
    ...HUMAN_STATS.starting(card),
    harms: [],
    torso: fullPool(TORSO, card.torso),
    limbs: LIMBS.map((limb) => fullPool(limb, limb.endsWith('arm') ? card.arm : card.leg)),
    specials: Object.entries(card.specials).map(([name, card]) => ({ name: clean(name), card, charged: true })),
  };
}

const spellingsOf = ({ name, called }: Role): string[] => [
  called,
  name,
  ...name.split(' ').filter((part) => part.length > 3),
];

function roleCalled(turn: DescentTurn, typed: string): Role | undefined {
  const roles = rolesOf(turn);
  const role = roles.find((each) => spellingsOf(each).map(fold).includes(fold(typed)));
  const meant = !role && nearest(typed, roles.flatMap(spellingsOf), 1);
  if (meant) notUnderstood('unknown-card', `${sentence(`No Human's card is called ${typed}`)} Did you mean ${meant}?`);
  return role;
}

const knownRole = (turn: DescentTurn, typed: string): Role =>
  roleCalled(turn, typed) ?? notUnderstood('unknown-card', sentence(`The Humans are ${namesOf(rolesOf(turn))}`));

function seat(turn: DescentTurn, typed: string, role: Role | undefined): Human {
  const { characters } = turn.state;
  const rival = characters.find((human) => human.role === role?.name);
  if (rival) notNow('role-taken', `${rival.role} is at the table already. Only one player takes each card.`);
  if (characters.length >= MOST_HUMANS)
    notNow('too-many-humans', `The House takes at most ${MOST_HUMANS} Humans. Remove one first.`);
  if (!role) return notNow('role-taken', "Every Human's card is taken.");
  const name = spellingsOf(role).find((spelling) => fold(spelling) === fold(typed)) ?? typed;
  const human = { ...newCharacter(turn, name), ...dealtHuman(role) };
  characters.push(human);
  const as = spellingsOf(role).includes(name) ? '' : `, as ${role.name}`;
  turn.note(sentence(`${name} comes to the House${as}`), { subject: human.id });
  return human;
}

export const add = command({
  name: 'add',
  about: "Seat a Human with that Human's card. Any other name takes the card named, or the first that is free.",
  who: 'gm',
  parts: {
    name: required(newName(), 'Which Human?', 'Write it like: add Ichabod'),
    card: text(LIMITS.nameLength),
    ...HUMAN_NUMBERS,
  },
  run(turn, { name, card, ...numbers }) {
    const role = card ? knownRole(turn, card) : (roleCalled(turn, name) ?? freeRoles(turn)[0]);
    const human = seat(turn, name, role);
    setHuman(human, numbers);
    // The HP that a newcomer is given is each pool's maximum, so it counts as no wound.
    for (const pool of poolsOf(human)) Object.assign(pool, { max: pool.hp || pool.max, raisedFrom: undefined });
  },
});

export const join = command({
  name: 'join',
  about: "From a seat with no character: take a Human's card that is free.",
  who: 'anyone',
  parts: { card: required(newName(), 'As which Human?', 'Write it like: join Ichabod') },
  run(turn, { card }) {
    if (turn.caller.role === 'seat' && turn.acting) notNow('seated', `You are playing ${turn.acting.name} already.`);
    const role = knownRole(turn, card);
    seat(turn, role.called, role);
  },
});

export const party = command({
  name: 'party',
  about: 'Seat the three Humans at an empty table.',
  who: 'gm',
  run(turn) {
    if (turn.state.characters.length) notNow('table-not-empty', 'The ready party needs an empty table.');
    for (const role of rolesOf(turn).slice(0, MOST_HUMANS)) seat(turn, role.called, role);
  },
});

export const restart = command({
  name: 'restart',
  about: 'Deal a new game from the loaded cards. The same players keep their seats, with fresh Humans.',
  who: 'gm',
  run(turn) {
    const { state } = turn;
    const { characters, session } = state;
    mustBeOpen(turn, 'A new game cannot be dealt');
    for (const human of characters) {
      const role = rolesOf(turn).find(({ name }) => name === human.role) ?? freeRoles(turn)[0];
      if (!role) return notNow('role-taken', `These cards leave ${human.name} no Human to play. Remove one first.`);
      Object.assign(human, dealtHuman(role));
    }
    const { location, clocks, secretClocks, handout, journals } = state;
    Object.assign(state, start(), { characters, session, location, clocks, secretClocks, handout, journals });
    proclaim(turn, 'A new descent', 'The front door is open again.', {});
  },
});

export function addHumanPanel(table: DescentTable): PanelContent[] {
  const offers = openRoles(table).map(({ name, called }) =>
    offer(add, { id: name, label: name, args: { name: called } }),
  );
  return offers.length ? [{ id: 'humans', title: 'A Human', place: 'party', offers }] : [];
}

/** For a seat that has no character yet. */
export function joinPanel(table: DescentTable): PanelContent[] {
  const rows = openRoles(table).map(({ name, called, card }) => ({
    text: name,
    detail: `${card.text} ${SCORES.map((score) => `${scoreName(score)} ${card[score]}`).join(', ')}.`,
    offers: [offer(join, { label: `Play ${called}`, args: { card: name } })],
  }));
  if (!rows.length) return [];
  return [{ id: 'roles', title: 'Who will you be?', widgets: rowList('roles', '', rows) }];
}
