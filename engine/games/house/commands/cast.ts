import { givenOf, mustSetSomething, nowHas, refuseStray } from '../../../kit/correcting.ts';
import { record } from '../../../kit/showing.ts';
import { LIMITS } from '../../../limits.ts';
import { oneOf } from '../../../parts/choices.ts';
import { flag, isYes } from '../../../parts/flags.ts';
import { one } from '../../../parts/names.ts';
import { whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { newName, text } from '../../../parts/texts.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { isFoe, newCharacter, newFoes, rename } from '../../../play/cast.ts';
import { asStored } from '../../../play/json.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { calledSo, listed, namesOf } from '../../../text.ts';
import { anyone, command, type HouseTurn } from '../kit.ts';
import { READY } from '../presets.ts';
import { woundName } from '../rules/character.ts';
import { convertedRating, KINDS, UNKNOWN_RATING } from '../rules/conversion.ts';
import { isBroken } from '../rules/foes.ts';
import { mayHaveSlept } from '../rules/house.ts';
import type { Character } from '../state.ts';
import {
  ANY_NUMBERS,
  ARMOR_AND_BOONS,
  FOE_STATE,
  NEW_NUMBERS,
  type Numbers,
  setArmorAndBoons,
  setNumbers,
  TOUGHNESS,
} from './numbers.ts';

const name = required(newName(), 'What are they called? Write it like: add Odile rating=3');

function enter(turn: HouseTurn, name: string, numbers: Numbers, preset?: (typeof READY)[number]): void {
  const blank = {
    rating: UNKNOWN_RATING,
    ratings: {},
    specialties: [],
    armor: 0,
    edges: {},
    healsByMagic: false,
    doom: 0,
    wounds: [],
    falls: [],
    slept: false,
  };
  const character = { ...newCharacter(turn, name), ...blank, status: 'ok' as const, acted: false, latest: null };
  if (preset) {
    character.sheet = asStored(preset.sheet);
    setNumbers(turn, character, preset.numbers);
  }
  setNumbers(turn, character, numbers);
  turn.state.characters.push(character);
  const hurt = character.wounds.length
    ? `, with ${listed(character.wounds.map((wound) => `a ${woundName(wound)}`))}`
    : '';
  turn.note(`${name} enters the house, at Rating ${character.rating}${hurt}.`, { subject: character.id });
}

const add = command({
  name: 'add',
  about:
    'A new character. Any other name=N is a specialty. With "ready", Tacha, Arduk or Stevin as the guide has them.',
  who: 'gm',
  parts: { name, ready: flag(), ...NEW_NUMBERS },
  run(turn, { name, ready, ...numbers }) {
    const preset = ready ? calledSo(READY, name) : undefined;
    if (ready && !preset) notUnderstood('unknown-character', `The ready characters are ${namesOf(READY)}.`);
    enter(turn, preset?.name ?? name, numbers, preset);
  },
});

const convert = command({
  name: 'convert',
  about: 'A new character from another game: their level, out of the highest there is (20, 4, 6, 100, or any other).',
  who: 'gm',
  parts: {
    name,
    level: whole({ min: 1, max: 100_000 }),
    of: whole({ min: 1, max: 100_000 }),
    kind: oneOf(KINDS),
    ...NEW_NUMBERS,
  },
  run(turn, { name, level, of = 20, kind = 'hero', ...numbers }) {
    if (level && level > of)
      notUnderstood('bad-number', `Level ${level} is above the highest, ${of}. Say what the highest is, as in of=100.`);
    const rating = numbers.rating ?? convertedRating(level, of, kind);
    turn.odds(() => ({ odds: [], note: `Rating ${rating}` }));
    enter(turn, name, { ...numbers, rating });
  },
});

const foe = command({
  name: 'foe',
  about:
    'An opponent, or several, numbered. It falls at wounds of toughness (3) times its Rating. A hidden one is your secret.',
  who: 'gm',
  parts: {
    name: required(newName('Foe'), 'What is it called? Write it like: foe Crawler rating=2'),
    rating: whole({ min: 1, max: 99 }),
    count: whole({ min: 1, max: LIMITS.foes }),
    ...TOUGHNESS,
    ...ARMOR_AND_BOONS,
    hidden: flag(),
  },
  run(turn, { name, rating = UNKNOWN_RATING, count = 1, toughness = 3, hidden, ...numbers }) {
    const added = newFoes(turn, name, count, hidden || turn.secret ? 'hidden' : 'named');
    for (const each of added) {
      const foe = { ...each, rating, toughness, armor: 0, edges: {}, wounds: [], mending: 0, defeated: false };
      setArmorAndBoons(foe, numbers);
      turn.state.foes.push(foe);
    }
    const text = `${count > 3 ? `${count} of ${name}` : namesOf(added)} ${count > 1 ? 'are' : 'is'} in the house.`;
    turn.show({ kind: 'note', text }, hidden ? GM_ONLY : undefined);
  },
});

const { specialties: _, ...SETTABLE } = { name: text(LIMITS.nameLength), ...ANY_NUMBERS, ...FOE_STATE };

const isShared = (key: string): boolean => key === 'name' || key === 'rating' || key in ARMOR_AND_BOONS;

/** A wound that is erased, and not healed, comes off this game session's recap. */
function correct(turn: HouseTurn, character: Character, numbers: Numbers, text: string): void {
  const counted = (): number =>
    character.wounds.filter(({ countedIn }) => countedIn === turn.state.session.number).length;
  const [before, { status }] = [counted(), character];
  setNumbers(turn, character, numbers);
  const change = counted() - before;
  turn.note(text, { subject: character.id, counts: change ? { wound: change } : undefined });
  if (character.status === 'unconscious' && status !== 'unconscious') mayHaveSlept(turn, [character]);
}

const set = command({
  name: 'set',
  about:
    "Correct any of a character's numbers, or a foe's rating, toughness, armor, Boons, wounds and defeated. A specialty of 0 is dropped.",
  who: 'gm',
  parts: { who: required(one(anyone), 'Set whose numbers?'), ...SETTABLE, specialties: ANY_NUMBERS.specialties },
  run(turn, args) {
    const { who, name, toughness, wounds, defeated, ...numbers } = args;
    const given = [...givenOf(SETTABLE, args), ...numbers.specialties];
    mustSetSomething(who, given, 'rating=3');
    const advice = isFoe(who) ? '' : 'Wounds are set as physical=3,2 or mental=none.';
    refuseStray(who, given, (key) => !isShared(key) && key in FOE_STATE !== isFoe(who), advice);
    const text = nowHas(who.name, given);
    if (name !== undefined) rename(turn.state, who, name);
    if (!isFoe(who)) return correct(turn, who, numbers, text);
    record(turn, who, text);
    setArmorAndBoons(who, numbers);
    who.rating = numbers.rating ?? who.rating;
    who.toughness = toughness ?? who.toughness;
    who.wounds = wounds?.filter(Boolean) ?? who.wounds;
    if (defeated) who.defeated = isYes(defeated);
    else if (wounds || toughness || numbers.rating) who.defeated = isBroken(who);
  },
});

export const CAST_COMMANDS = [add, convert, foe, set];
