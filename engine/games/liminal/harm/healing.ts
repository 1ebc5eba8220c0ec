import { amount, offer, one, required } from '../../../parts/index.ts';
import { notNow, notYours } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { dotted, sentence } from '../../../text.ts';
import { actionCost, awakeActor, takeAction, unmaskAll } from '../common/acting.ts';
import { ability, costing, inPlay, party, patients, pickingOffer } from '../common/parts.ts';
import { announce } from '../common/showing.ts';
import { isDeprived, isKnown, isLaden, mustBeInPlay, upper } from '../common/status.ts';
import { growthOf } from '../common/tables.ts';
import { triggerFallouts } from '../fallout/growth.ts';
import { ABILITIES, type Ability, type Character, type State } from '../state.ts';
import { characters, command, type LiminalTurn } from '../types.ts';
import { endRounds, endStims } from './conditions.ts';

/** Says why a rest would bring back no HP, if it would not. */
export function whyNoRest(character: Character): string | undefined {
  if (character.critical === 'dying') return 'is dying, and needs aid first';
  if (isDeprived(character)) return 'is deprived, and regains nothing';
  return isLaden(character) ? 'has all ten slots full, and stays at 0 HP' : undefined;
}

export function takeRest(turn: LiminalTurn, character: Character): void {
  const { name, id: subject } = character;
  const bar = whyNoRest(character);
  if (!bar) character.hp = character.max.hp;
  turn.note(bar ? `${name} ${bar}.` : `${name} rests, and has ${character.hp} HP.`, {
    subject,
    moment: bar ? undefined : 'healing',
  });
  if (character.critical === 'dying') return;
  if (character.critical === 'stable') turn.note(`${name} can stand again.`, { subject });
  character.critical = 'no';
  endRounds(turn, character);
  endStims(turn, character);
  triggerFallouts(turn, character, 'rest');
}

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
    const bar = only && !second && only.critical !== 'stable' && whyNoRest(only);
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
    const aside = `${helper && isKnown(helper) ? `${sentence(`Thanks to ${helper.name}`)} ` : ''}Up again after a rest`;
    announce(turn, patient, 'is stable', { moment: 'healing', tone: 'good', aside });
  },
});

/** What stims add stays on top of all that can be healed. */
const ceilingOf = ({ max, temporaryDex }: Character, ability: Ability): number =>
  max[ability] + (ability === 'dex' ? temporaryDex : 0);

const heal = command({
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

export const HEALING_COMMANDS = [rest, aid, heal];

export function gainsByRest(character: Character): boolean {
  const { critical, hp, max, ongoing, stunned, blinded, fallouts } = character;
  if (critical === 'stable') return true;
  const isDue = fallouts.some(({ pending, number }) => pending && growthOf(number)?.when === 'rest');
  return !whyNoRest(character) && (hp < max.hp || ongoing.length + stunned + blinded > 0 || isDue);
}

export const restOffer = ({ round }: State, character: Character): Offer | false =>
  !round &&
  gainsByRest(character) &&
  offer(rest, {
    label: 'Rest',
    verb: costing('Rest', character.temporaryDex > 0 && 'the stims wear off'),
    note: 'A few moments, exposed, to regain all HP',
  });

export function giveAidOffer(state: State, others: Character[]): Offer | false {
  const dying = others.filter(({ critical }) => critical === 'dying');
  return pickingOffer(aid, 'who', dying, {
    label: 'Give aid',
    verb: costing('Give aid', actionCost(state)),
    tone: 'good',
  });
}

export function healOffer(character: Character): Offer | false {
  const hurt = ABILITIES.filter((each) => character[each] < ceilingOf(character, each));
  const options = [{ label: 'All', value: null }, ...hurt.map((value) => ({ label: upper(value), value }))];
  return (
    hurt.length > 0 &&
    !isDeprived(character) &&
    offer(heal, {
      label: 'Heal abilities',
      args: { who: [character.id] },
      fields: [{ part: 'ability', label: 'Which', options, first: true }],
    })
  );
}
