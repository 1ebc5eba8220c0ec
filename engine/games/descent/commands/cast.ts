import { givenOf, mustSetSomething } from '../../../kit/correcting.ts';
import { record } from '../../../kit/showing.ts';
import { LIMITS } from '../../../limits.ts';
import { flag } from '../../../parts/flags.ts';
import { one } from '../../../parts/names.ts';
import { whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { newName, text } from '../../../parts/texts.ts';
import { isFoe, newCharacter, rename } from '../../../play/cast.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { fold, listed, namesOf, nearest } from '../../../text.ts';
import type { MonsterCard } from '../cards/schema.ts';
import { cardCalled } from '../cards/set.ts';
import { anyone, command, type DescentTurn } from '../kit.ts';
import { isAlive, poolsOf } from '../rules/body.ts';
import { announce, dealMonsters, dealtHuman, freeRoles, MOST_HUMANS, type Role, rolesOf } from '../rules/deal.ts';
import { correctingHp } from '../rules/harm.ts';
import { mustBeOpen, proclaim, tellHouse } from '../rules/telling.ts';
import { type Human, start } from '../state.ts';
import { HUMAN_NUMBERS, inWords, MONSTER_NUMBERS, setHuman, setMonster } from './numbers.ts';

const spellingsOf = ({ name, called }: Role): string[] => [
  called,
  name,
  ...name.split(' ').filter((part) => part.length > 3),
];

function roleCalled(turn: DescentTurn, typed: string): Role | undefined {
  const roles = rolesOf(turn);
  const role = roles.find((each) => spellingsOf(each).map(fold).includes(fold(typed)));
  const meant = !role && nearest(typed, roles.flatMap(spellingsOf), 1);
  if (meant) notUnderstood('unknown-card', `No Human's card is called ${typed}. Did you mean ${meant}?`);
  return role;
}

const knownRole = (turn: DescentTurn, typed: string): Role =>
  roleCalled(turn, typed) ?? notUnderstood('unknown-card', `The Humans are ${namesOf(rolesOf(turn))}.`);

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
  turn.note(`${name} comes to the House${as}.`, { subject: human.id });
  return human;
}

const add = command({
  name: 'add',
  about: "Seat a Human with that Human's card. Any other name takes the card named, or the first that is free.",
  who: 'gm',
  parts: {
    name: required(newName(), 'Which Human? Write it like: add Ichabod'),
    card: text(LIMITS.nameLength),
    ...HUMAN_NUMBERS,
  },
  run(turn, { name, card, ...numbers }) {
    const role = card ? knownRole(turn, card) : (roleCalled(turn, name) ?? freeRoles(turn)[0]);
    const human = seat(turn, name, role);
    setHuman(human, numbers);
    // A newcomer's HP is where each pool begins, and no wound.
    for (const pool of poolsOf(human)) pool.max = pool.hp || pool.max;
  },
});

const join = command({
  name: 'join',
  about: "From a seat with no character: take a Human's card that is free.",
  who: 'anyone',
  parts: { card: required(newName(), 'As which Human? Write it like: join Ichabod') },
  run(turn, { card }) {
    if (turn.caller.role === 'seat' && turn.acting) notNow('seated', `You are playing ${turn.acting.name} already.`);
    const role = knownRole(turn, card);
    seat(turn, role.called, role);
  },
});

const party = command({
  name: 'party',
  about: 'Seat the three Humans at an empty table.',
  who: 'gm',
  parts: {},
  run(turn) {
    if (turn.state.characters.length) notNow('table-not-empty', 'The ready party needs an empty table.');
    for (const role of rolesOf(turn).slice(0, MOST_HUMANS)) seat(turn, role.called, role);
  },
});

const restart = command({
  name: 'restart',
  about: 'Deal a new game from the loaded cards. The same players keep their seats, with fresh Humans.',
  who: 'gm',
  parts: {},
  run(turn) {
    const { state } = turn;
    const { characters, session } = state;
    mustBeOpen(turn, 'A new game cannot be dealt');
    for (const human of characters) {
      const role = rolesOf(turn).find(({ name }) => name === human.role) ?? freeRoles(turn)[0];
      if (!role) return notNow('role-taken', `These cards have no Human left for ${human.name}. Remove one first.`);
      Object.assign(human, dealtHuman(role));
    }
    Object.assign(state, start(), { characters, session });
    proclaim(turn, 'A new descent', 'The front door is open again.', {});
  },
});

const IMPROVISED: Omit<MonsterCard, 'room'> = {
  text: 'Something that was not there a moment ago.',
  defeat: 'It lies still.',
  torso: 30,
  dodge: 2,
  stamina: 3,
  pools: {},
  attack: { name: 'Its attack', text: 'It lashes out.', damage: '1d8+2' },
};

/** Part of a card's name, or a slip in it, would otherwise start a fight with a monster of the same name and no card. */
function refuseNearCard(typed: string, names: string[]): void {
  const wordsIn = (name: string): string[] =>
    name
      .split(' ')
      .map(fold)
      .filter((part) => part.length > 3);
  const parts = wordsIn(typed);
  const [holder, another] = names.filter((name) => parts.length && parts.every((part) => wordsIn(name).includes(part)));
  const meant = nearest(typed, names) ?? (another ? undefined : holder);
  if (meant) notUnderstood('unknown-card', `Did you mean ${meant}? For a monster of your own, add its torso=N.`);
}

const { pool: _, ...FOE_NUMBERS } = MONSTER_NUMBERS;

const foe = command({
  name: 'foe',
  about:
    'Start a fight with a monster from the cards, or with one of your own. A hidden one waits until you reveal it.',
  who: 'gm',
  parts: {
    name: required(newName('Foe'), 'Which monster? Write it like: foe Werewolf'),
    ...FOE_NUMBERS,
    count: whole({ min: 1, max: LIMITS.foes }),
    hidden: flag(),
  },
  run(turn, { name: typed, count = 1, hidden, hp, torso = hp, ...numbers }) {
    if (torso === 0) notUnderstood('bad-number', 'A new monster needs a Torso of 1 or more.');
    const { monsters } = turn.rules.content.cards;
    const [name, card] = cardCalled(monsters, typed) ?? [typed, IMPROVISED];
    if (card === IMPROVISED && !torso) refuseNearCard(typed, Object.keys(monsters));
    const sized = torso ? { ...card, torso, torsoForTwo: torso } : card;
    const unseen = hidden || turn.secret;
    // The slain are cleared away for a new fight, and not for a monster that nobody may notice.
    if (!unseen && !turn.state.fight) turn.state.foes = turn.state.foes.filter(isAlive);
    const dealt = dealMonsters(turn, name, sized, count, unseen ? 'hidden' : 'revealed');
    for (const monster of dealt) setMonster(monster, { ...numbers, torso, pool: undefined, hp: undefined });
    const title = count > 1 ? `${name} × ${count}` : namesOf(dealt);
    if (dealt[0]?.seen === 'revealed') announce(turn, title, dealt[0]);
    else tellHouse(turn, `${title} lies in wait.`);
  },
});

const SETTABLE = { name: text(LIMITS.nameLength), ...HUMAN_NUMBERS, ...MONSTER_NUMBERS };

const set = command({
  name: 'set',
  about: 'Correct any number of a Human or a monster. A monster\'s other pools are set like: pool="Claws" hp=4',
  who: 'gm',
  parts: { who: required(one(anyone), 'Set whose numbers?'), ...SETTABLE },
  run(turn, { who, ...parts }) {
    const given = givenOf(SETTABLE, parts);
    mustSetSomething(who, given, 'torso=10');
    record(turn, who, `${who.name} now has ${listed(given.map(([key, value]) => inWords(who, key, value)))}.`);
    if (parts.name !== undefined) rename(turn.state, who, parts.name);
    if (isFoe(who)) setMonster(who, parts);
    else correctingHp(turn, who, () => setHuman(who, parts));
  },
});

export const CAST_COMMANDS = [add, join, party, restart, foe, set];
