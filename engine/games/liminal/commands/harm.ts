import { word, wordAsLabel } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { one } from '../../../parts/names.ts';
import { amount } from '../../../parts/numbers.ts';
import { type Part, required } from '../../../parts/part.ts';
import { doer } from '../../../play/cast.ts';
import { answering } from '../../../play/prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import { dotted, namesOf } from '../../../text.ts';
import { awakeActor, takeAction, unmaskAll } from '../rules/acting.ts';
import { isDeprived, isKnown, mustBeInPlay, upper } from '../rules/body.ts';
import { endOngoing } from '../rules/conditions.ts';
import { endDeprivation } from '../rules/deprivation.ts';
import { rollHarm } from '../rules/harm.ts';
import { tire } from '../rules/inventory.ts';
import { restBar, takeRest } from '../rules/recovery.ts';
import { announce } from '../rules/showing.ts';
import { passTime, SPANS, type Span } from '../rules/time.ts';
import { ABILITIES, type Ability, type Character, HOURS_A_DAY } from '../state.ts';
import { WARDEN } from '../tables.ts';
import { anyone, characters, command } from '../types.ts';
import { ability, anyOrAll, diceOf, HOW_MUCH, inPlay, party, REASON } from './parts.ts';

const victims = required(anyOrAll, 'Whom? Name them, or write all.');
const patients = required(party, 'Whom? Name them, or write all.');

/** A word that belongs to the other way of dealing harm. Typed as the whole label, it is refused as a slip. */
const mixedUpWith = (word: string): Part<string | undefined, string> => wordAsLabel(word, [word], { unlisted: true });

export const hurt = command({
  name: 'hurt',
  about: 'Damage, as a number or dice: through armour, then HP, then STR. With an ability, it comes straight off that.',
  who: 'gm',
  bareInChat: true,
  parts: { who: victims, ...HOW_MUCH, ability, label: REASON, mixedUp: mixedUpWith('stress') },
  run(turn, args) {
    const dice = diceOf(args) ?? notUnderstood('missing-part', 'How much? Write it like: hurt Ada 5, or hurt Ada d6.');
    if (args.mixedUp) notUnderstood('wrong-command', `This deals damage. For stress, write: stress Name ${dice}`);
    rollHarm(turn, inPlay(args.who), { kind: args.ability ?? 'damage', dice }, args.label);
  },
});

export const stress = command({
  name: 'stress',
  about: 'Stress, as a number, dice or a grade (glimpse, contact, exposure, catastrophe, doom): through HP, then CTRL.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: victims,
    ...HOW_MUCH,
    grade: word('grade', WARDEN.grades, { label: 'How bad' }),
    label: REASON,
    mixedUp: mixedUpWith('ctrl'),
  },
  run(turn, args) {
    const dice =
      diceOf(args, args.grade?.dice) ??
      notUnderstood('missing-part', `How much? Give a number, dice, or one of: ${namesOf(WARDEN.grades, 'or')}.`);
    if (args.mixedUp)
      notUnderstood('wrong-command', `Stress takes HP first. To take CTRL itself, write: hurt Name ${dice} ctrl`);
    rollHarm(turn, inPlay(args.who), { kind: 'stress', dice }, dotted(args.grade?.name, args.label));
  },
});

export const suffer = command({
  name: 'suffer',
  about: 'Answer the prompt to roll damage or stress against yourself.',
  who: 'anyone',
  bareInChat: true,
  parts: {},
  run(turn) {
    const { harm, label } = answering(turn, 'harm', 'damage or stress');
    rollHarm(turn, [doer(turn)], harm, label);
  },
});

export const rest = command({
  name: 'rest',
  about: 'A few quiet moments: HP comes back, and whoever has had aid gets up. The GM may name who rests.',
  who: 'anyone',
  bareInChat: true,
  parts: { who: party },
  run(turn, { who = [turn.actor()] }) {
    if (turn.caller.role !== 'gm') {
      if (who.some((each) => each !== turn.acting)) notYours('gm-only', 'Only the GM may have others rest.');
      awakeActor(turn);
      if (turn.state.round) notNow('in-a-fight', 'There is no rest in a fight, unless the Warden grants one.');
    }
    const [only, second] = inPlay(who);
    const bar = only && !second && only.critical !== 'stable' && restBar(only);
    if (bar) notNow('no-rest', `${only.name} ${bar}.`);
    for (const character of who) takeRest(turn, character);
  },
});

export const aid = command({
  name: 'aid',
  about: 'Tend someone who is dying of critical damage. After a rest they can stand.',
  who: 'anyone',
  bareInChat: true,
  parts: { who: required(one(characters, { label: 'To' }), 'Aid whom?') },
  run(turn, { who: patient }) {
    if (mustBeInPlay(patient).critical !== 'dying') notNow('not-dying', `${patient.name} is not dying.`);
    const helper = turn.caller.role === 'gm' ? turn.acting : turn.actor();
    if (helper) takeAction(turn, helper);
    if (helper) unmaskAll(turn, [helper], [patient]);
    patient.critical = 'stable';
    const aside = `${helper && isKnown(helper) ? `Thanks to ${helper.name}. ` : ''}Up again after a rest`;
    announce(turn, patient, 'is stable', { moment: 'healing', tone: 'good', aside });
  },
});

export const douse = command({
  name: 'douse',
  about: 'Put out the fire on yourself or on someone named, or wash off acid. In a fight it is an action.',
  who: 'anyone',
  parts: { who: one(anyone, { label: 'Whom' }) },
  run(turn, { who = doer(turn) }) {
    if (!mustBeInPlay(who).ongoing.length) notNow('not-burning', `Nothing is burning ${who.name}.`);
    const helper = turn.caller.role === 'gm' ? turn.acting : turn.actor();
    if (helper) takeAction(turn, helper);
    endOngoing(turn, who);
  },
});

/** What stims add stays on top of all that can be healed. */
const ceilingOf = ({ max, temporaryDex }: Character, ability: Ability): number =>
  max[ability] + (ability === 'dex' ? temporaryDex : 0);

export const heal = command({
  name: 'heal',
  about: 'Medicine or magic restores abilities: all three in full, or one, or so many points.',
  who: 'gm',
  bareInChat: true,
  parts: { who: patients, ability, amount: amount({ min: 1, max: 99 }) },
  run(turn, { who, ability, amount = 99 }) {
    for (const character of inPlay(who)) {
      const { name, id } = character;
      if (isDeprived(character) && who.length === 1)
        notNow('deprived', `${name} is deprived, and regains nothing. End that first.`);
      const mended = (ability ? [ability] : ABILITIES).filter(
        (each) => !isDeprived(character) && character[each] < ceilingOf(character, each),
      );
      for (const each of mended) character[each] = Math.min(ceilingOf(character, each), character[each] + amount);
      if (!mended.length) turn.note(`${name} regains nothing.`, { subject: id });
      else
        announce(turn, character, 'mends', {
          moment: 'healing',
          tone: 'good',
          aside: dotted(...mended.map((each) => `${upper(each)} ${character[each]}`)),
        });
    }
  },
});

export const deprive = command({
  name: 'deprive',
  about: 'Someone lacks food, sleep or the like: they regain nothing, and gain fatigue each day. "end" lifts it.',
  who: 'gm',
  parts: { who: patients, end: flag() },
  run(turn, { who, end }) {
    for (const character of inPlay(who)) {
      if (end) endDeprivation(character);
      else character.deprived = true;
    }
    turn.note(`${namesOf(who)} ${who.length > 1 ? 'are' : 'is'} ${end ? 'no longer ' : ''}deprived.`);
  },
});

export const fatigue = command({
  name: 'fatigue',
  about: "Fatigue, which fills a slot until a safe night's rest.",
  who: 'gm',
  parts: { who: patients, amount: amount({ min: 1, max: 10 }) },
  run(turn, { who, amount }) {
    for (const character of inPlay(who)) tire(turn, character, amount);
  },
});

export const wait = command({
  name: 'wait',
  about:
    'Time passes: an hour or several, a day with no safe rest, a safe night, or a week of rest and care. The untreated die.',
  who: 'gm',
  parts: {
    hours: amount({ min: 1, max: HOURS_A_DAY }),
    span: required(
      word<Span>('span', SPANS, { spellings: { hours: 'hour' } }),
      'How long? Write: wait hour, 6 hours, day, night or week.',
    ),
  },
  run(turn, { hours = 1, span }) {
    if (hours > 1 && span !== 'hour') notUnderstood('bad-number', `Wait one ${span} at a time.`);
    passTime(turn, span, hours);
  },
});

export const HARM_COMMANDS = [hurt, stress, suffer, rest, aid, douse, heal, deprive, fatigue, wait];
