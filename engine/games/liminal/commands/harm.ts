import { doer } from '../../../cast.ts';
import { amount, word } from '../../../commands/params/bare.ts';
import { one } from '../../../commands/params/names.ts';
import { required } from '../../../commands/params/param.ts';
import { flag, label } from '../../../commands/params/values.ts';
import { answering } from '../../../prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../refusal.ts';
import { calledSo, dotted, fold, namesOf } from '../../../text.ts';
import { characters, command } from '../kit.ts';
import { takeAction } from '../rules/attack.ts';
import { mustBeInPlay, upper } from '../rules/body.ts';
import { suffer } from '../rules/harm.ts';
import { tire } from '../rules/inventory.ts';
import { passTime, restBar, SPANS, takeRest } from '../rules/recovery.ts';
import { announce } from '../rules/showing.ts';
import { ABILITIES } from '../state.ts';
import { WARDEN } from '../tables.ts';
import { ability, anyOrAll, diceOf, HOW_MUCH, inPlay, party } from './parts.ts';

const victims = required(anyOrAll, 'Whom? Name them, or write all.');
const patients = required(party, 'Whom? Name them, or write all.');

const hurt = command({
  name: 'hurt',
  about: 'Damage, as a number or dice: through armour, then HP, then STR. With an ability, it comes straight off that.',
  who: 'gm',
  bareInChat: true,
  params: { who: victims, ...HOW_MUCH, ability, label: label() },
  run(turn, args) {
    const dice = diceOf(args) ?? notUnderstood('missing-part', 'How much? Write it like: hurt Ada 5, or hurt Ada d6.');
    if (fold(args.label) === 'stress')
      notUnderstood('wrong-command', `This deals damage. For stress, write: stress Name ${dice}`);
    suffer(turn, inPlay(args.who), { kind: args.ability ?? 'damage', dice }, args.label);
  },
});

const stress = command({
  name: 'stress',
  about: 'Stress, as a number, dice or a grade (glimpse, contact, exposure, catastrophe, doom): through HP, then CTRL.',
  who: 'gm',
  bareInChat: true,
  params: {
    who: victims,
    ...HOW_MUCH,
    grade: word(
      'grade',
      WARDEN.grades.map(({ name }) => name),
    ),
    label: label(),
  },
  run(turn, args) {
    const dice =
      diceOf(args, calledSo(WARDEN.grades, args.grade ?? '')?.dice) ??
      notUnderstood('missing-part', `How much? Give a number, dice, or one of: ${namesOf(WARDEN.grades, 'or')}.`);
    if (fold(args.label) === 'ctrl')
      notUnderstood('wrong-command', `Stress takes HP first. To take CTRL itself, write: hurt Name ${dice} ctrl`);
    suffer(turn, inPlay(args.who), { kind: 'stress', dice }, dotted(args.grade, args.label));
  },
});

const sufferPrompt = command({
  name: 'suffer',
  about: 'Answer the prompt to roll damage or stress against yourself.',
  who: 'anyone',
  params: {},
  run(turn) {
    const { harm, label } = answering(turn, 'harm', 'damage or stress');
    suffer(turn, [doer(turn)], harm, label);
  },
});

const rest = command({
  name: 'rest',
  about: 'A few quiet moments: HP comes back, and whoever has had aid gets up. The GM may name who rests.',
  who: 'anyone',
  params: { who: party },
  run(turn, { who = [turn.actor()] }) {
    if (turn.caller.role !== 'gm') {
      if (who.some((each) => each !== turn.acting)) notYours('gm-only', 'Only the GM may have others rest.');
      if (turn.state.round) notNow('in-a-fight', 'There is no rest in a fight, unless the Warden grants one.');
    }
    const [only, second] = inPlay(who);
    const bar = only && !second && only.critical !== 'stable' && restBar(only);
    if (bar) notNow('no-rest', `${only.name} ${bar}.`);
    for (const character of who) takeRest(turn, character);
  },
});

const aid = command({
  name: 'aid',
  about: 'Tend someone who is dying of critical damage. After a rest they can stand.',
  who: 'anyone',
  params: { patient: required(one(characters), 'Aid whom?') },
  run(turn, { patient }) {
    if (mustBeInPlay(patient).critical !== 'dying') notNow('not-dying', `${patient.name} is not dying.`);
    const helper = turn.caller.role === 'gm' ? turn.acting : turn.actor();
    if (helper) takeAction(turn, helper);
    patient.critical = 'stable';
    const aside = `${helper ? `Thanks to ${helper.name}. ` : ''}Up again after a rest`;
    announce(turn, patient, 'is stable', { moment: 'healing', tone: 'good', aside });
  },
});

const heal = command({
  name: 'heal',
  about: 'Medicine or magic restores abilities: all three in full, or one, or so many points.',
  who: 'gm',
  bareInChat: true,
  params: { who: patients, ability, points: amount({ min: 1, max: 99 }) },
  run(turn, { who, ability, points = 99 }) {
    for (const character of inPlay(who)) {
      const { name, max, id } = character;
      if (character.deprived && who.length === 1)
        notNow('deprived', `${name} is deprived, and regains nothing. End that first.`);
      const mended = (ability ? [ability] : ABILITIES).filter(
        (each) => !character.deprived && character[each] < max[each],
      );
      for (const each of mended) character[each] = Math.min(max[each], character[each] + points);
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

const deprive = command({
  name: 'deprive',
  about: 'Someone lacks food, sleep or the like: they regain nothing, and gain fatigue each day. "end" lifts it.',
  who: 'gm',
  params: { who: patients, end: flag() },
  run(turn, { who, end }) {
    for (const character of inPlay(who)) character.deprived = !end;
    turn.note(`${namesOf(who)} ${who.length > 1 ? 'are' : 'is'} ${end ? 'no longer ' : ''}deprived.`);
  },
});

const fatigue = command({
  name: 'fatigue',
  about: "Fatigue, which fills a slot until a safe night's rest.",
  who: 'gm',
  params: { who: patients, count: amount({ min: 1, max: 10 }) },
  run(turn, { who, count }) {
    for (const character of inPlay(who)) tire(turn, character, count);
  },
});

const wait = command({
  name: 'wait',
  about: 'Time passes: an hour, a day with no safe rest, a safe night, or a week of rest and care. The untreated die.',
  who: 'gm',
  params: { span: required(word('span', SPANS), 'How long? Write: wait hour, day, night or week.') },
  run: (turn, { span }) => passTime(turn, span),
});

export const HARM_COMMANDS = [hurt, stress, sufferPrompt, rest, aid, heal, deprive, fatigue, wait];
